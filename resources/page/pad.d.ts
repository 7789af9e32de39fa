// What partytable/phones/wire.py sends.

export interface Offer {
  id: string;
  label: string;
  place: "lead" | "choice" | "bar" | "toolbar" | "hidden" | "seen";
  enabled: boolean;
  chosen: boolean;
  main: boolean;
  quick: boolean;
  closes: boolean;
  seat: { number: number; colour: string; emblem: string } | null;
  art: string;
  note: string;
  group: string;
  link: string;
  field: {
    limit: number;
    digits: boolean;
    text: string;
    photo: "" | "card" | "whole";
    known: string[];
    prompt: string;
  } | null;
}

export interface Writing {
  alphabet: string;
  shortest: number;
  tiles: string;
  is_grid: boolean;
}

export interface Hourglass {
  seconds: number;
  held: number | null;
  deadline: number | null;
}

export interface Filling {
  parts: [text: string, isAnswer: boolean][];
  heading: string;
  takes_taps: boolean;
}

export interface Picture {
  id: string;
  name: string;
  text: string;
}

export interface Pad {
  language: string;
  palette: { accent: string; glow: string; edge: string };
  emblem: string;
  art: string;
  picture: Picture | null;
  title: string;
  detail: string;
  status: string;
  crib: string[];
  standings: [name: string, score: number | null, seat: Offer["seat"]][];
  slip: { heading: string; text: string; hint: string; is_card: boolean } | null;
  filling: Filling | null;
  covered: boolean;
  awaited: boolean;
  words: [text: string, colour: string][];
  writing: Writing | null;
  hourglass: Hourglass | null;
  offers: Offer[];
}
