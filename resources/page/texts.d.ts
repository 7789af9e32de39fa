// The server makes this module: see partytable/phones/files.py.
declare const texts: Record<string, Record<string, string>>;
export default texts;
