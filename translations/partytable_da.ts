<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="da">
<context>
    <name>Bat</name>
    <message>
        <source>A point to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point to everyone but {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point to everyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point to {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three, one side larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three, sides equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bats and one other kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beast or Bird? Bluff, and end up on the winning side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beasts and Bats score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beasts and Birds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beasts and Birds are evenly matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beasts and Birds score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beasts outnumber Birds {more} to {fewer}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bird</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Birds and Bats score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Birds outnumber Beasts {more} to {fewer}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal out all the cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter scores the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone cannot lose: some side always scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the number of cards each, and the match ends by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most points wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No point to {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One kind only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One round to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one kind is on the table, so there is no fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That side and the Bats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Beasts score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Birds score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight is a draw, so the Bats have no winner to join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is made for 4 to 7, but you decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger side; both if equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then enter the turned cards with ← ↓ →, or the losers by number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no fight to hide behind, so the Bats are found out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What did {name} play?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round {number} of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{majority}, and the Bats side with the winners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no card in this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} lays the first card.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n repeated card(s) kept once.</source>
        <translation>
            <numerusform>%n gentaget kort er kun taget med én gang.</numerusform>
            <numerusform>%n gentagne kort er kun taget med én gang.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Et anførselstegn bliver aldrig lukket.</translation>
    </message>
    <message>
        <source>All above the dashes ({place}) was taken for answer cards, and left out.</source>
        <translation>Alt over stregerne ({place}) blev læst som svarkort og er udeladt.</translation>
    </message>
    <message>
        <source>It has too many cards: the limit is {limit}.</source>
        <translation>Der er for mange kort: grænsen er {limit}.</translation>
    </message>
    <message>
        <source>It has too many cells: the limit is {limit}.</source>
        <translation>Der er for mange celler: grænsen er {limit}.</translation>
    </message>
    <message>
        <source>It has too many rows: the limit is {limit}.</source>
        <translation>Der er for mange rækker: grænsen er {limit}.</translation>
    </message>
    <message>
        <source>It is nested too deeply: the limit is {limit} levels.</source>
        <translation>Indholdet er for dybt indlejret: grænsen er {limit} niveauer.</translation>
    </message>
    <message>
        <source>It is too large: the limit is {limit} MB.</source>
        <translation>Indholdet er for stort: grænsen er {limit} MB.</translation>
    </message>
    <message>
        <source>It is unclear what the column “{value}” holds. It was not used.</source>
        <translation>Det er uklart, hvad kolonnen ”{value}” indeholder. Den blev ikke brugt.</translation>
    </message>
    <message>
        <source>Left out {place}: {cause}</source>
        <translation>Sprang over {place}: {cause}</translation>
    </message>
    <message>
        <source>No card has a blank or asks a question. Are these answer cards?</source>
        <translation>Ingen kort har et tomt felt eller stiller et spørgsmål. Er det svarkort?</translation>
    </message>
    <message>
        <source>No cards were found.</source>
        <translation>Der blev ikke fundet nogen kort.</translation>
    </message>
    <message>
        <source>No known header was found, so the columns were guessed. The text is from column {value}.</source>
        <translation>Der blev ikke fundet nogen kendte overskrifter, så kolonnerne er gættet. Teksten er fra kolonne {value}.</translation>
    </message>
    <message>
        <source>The JSON is damaged or cut short at line {value}.</source>
        <translation>JSON-teksten er beskadiget eller afbrudt i linje {value}.</translation>
    </message>
    <message>
        <source>The answer order “{value}” does not fit the blanks.</source>
        <translation>Svarrækkefølgen ”{value}” passer ikke til de tomme felter.</translation>
    </message>
    <message>
        <source>The card has no text.</source>
        <translation>Kortet har ingen tekst.</translation>
    </message>
    <message>
        <source>The encoding was guessed to be {value}. If letters look wrong, save the file as UTF-8.</source>
        <translation>Tegnsættet er gættet til at være {value}. Gem filen som UTF-8, hvis bogstaverne ser forkerte ud.</translation>
    </message>
    <message>
        <source>The file cannot be read: {value}.</source>
        <translation>Filen kan ikke læses: {value}.</translation>
    </message>
    <message>
        <source>The file mixes UTF-8 and Windows-1252. Check its letters.</source>
        <translation>Filen blander UTF-8 og Windows-1252. Tjek bogstaverne.</translation>
    </message>
    <message>
        <source>The pack lists card “{value}”, which the file does not have.</source>
        <translation>Pakken henviser til kort ”{value}”, som ikke findes i filen.</translation>
    </message>
    <message>
        <source>The sheet “{value}” seems to hold no point cards. It was not used.</source>
        <translation>Arket ”{value}” ser ikke ud til at indeholde pointkort. Det blev ikke brugt.</translation>
    </message>
    <message>
        <source>The spreadsheet saved the error {value} in place of the text.</source>
        <translation>Regnearket gemte fejlen {value} i stedet for teksten.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Save it again, as .xlsx or CSV.</source>
        <translation>Projektmappen er beskadiget. Gem den igen som .xlsx eller CSV.</translation>
    </message>
    <message>
        <source>The workbook is too large: the limit is {limit} MB unpacked.</source>
        <translation>Projektmappen er for stor: grænsen er {limit} MB udpakket.</translation>
    </message>
    <message>
        <source>There are more cells than headings. Put quotation marks round the text.</source>
        <translation>Der er flere celler end overskrifter. Sæt anførselstegn om teksten.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Filen findes ikke.</translation>
    </message>
    <message>
        <source>There is nothing to import: it is empty.</source>
        <translation>Der er intet at importere: indholdet er tomt.</translation>
    </message>
    <message>
        <source>This is a PDF, not a deck. Copy its text and paste that.</source>
        <translation>Det er en PDF, ikke et kortsæt. Kopiér teksten, og indsæt den.</translation>
    </message>
    <message>
        <source>This is a document, a web page or an archive, not a deck. Paste the cards as text.</source>
        <translation>Det er et dokument, en webside eller et arkiv, ikke et kortsæt. Indsæt kortene som tekst.</translation>
    </message>
    <message>
        <source>This is a picture, not a deck.</source>
        <translation>Det er et billede, ikke et kortsæt.</translation>
    </message>
    <message>
        <source>This is a program, not a deck.</source>
        <translation>Det er et program, ikke et kortsæt.</translation>
    </message>
    <message>
        <source>This is a saved match, not a deck.</source>
        <translation>Det er et gemt spil, ikke et kortsæt.</translation>
    </message>
    <message>
        <source>This is neither text nor a workbook, so it is not a deck.</source>
        <translation>Det er hverken tekst eller en projektmappe og altså ikke et kortsæt.</translation>
    </message>
    <message>
        <source>This is not a deck in any JSON format that Partytable knows.</source>
        <translation>Det er ikke et kortsæt i noget JSON-format, som Partytable kender.</translation>
    </message>
    <message>
        <source>This kind of office file cannot be read. Save it as .xlsx or CSV, with no password.</source>
        <translation>Denne slags Office-fil kan ikke læses. Gem den som .xlsx eller CSV uden adgangskode.</translation>
    </message>
    <message>
        <source>card {number}</source>
        <translation>kort {number}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>linje {number}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>række {number}</translation>
    </message>
    <message>
        <source>{place} of “{name}”</source>
        <translation>{place} i ”{name}”</translation>
    </message>
    <message>
        <source>“{value}” ({place}) comes again with another bonus or number. The first stands.</source>
        <translation>”{value}” ({place}) kommer igen med en anden bonus eller et andet antal svar. Det første gælder.</translation>
    </message>
    <message>
        <source>“{value}” ({place}) does not have as many blanks as answers. The file&apos;s number stands.</source>
        <translation>”{value}” ({place}) har ikke lige så mange tomme felter som svar. Filens antal gælder.</translation>
    </message>
    <message>
        <source>“{value}” ({place}) may be a title, but was kept as a card.</source>
        <translation>”{value}” ({place}) er måske en overskrift, men er taget med som et kort.</translation>
    </message>
    <message>
        <source>“{value}” ({place}) was taken for a heading, not a card.</source>
        <translation>”{value}” ({place}) blev læst som en overskrift, ikke som et kort.</translation>
    </message>
    <message>
        <source>“{value}” is longer than {length} characters.</source>
        <translation>”{value}” er længere end {length} tegn.</translation>
    </message>
    <message>
        <source>“{value}” is not a number of answers from 1 to {answers}.</source>
        <translation>”{value}” er ikke et antal svar fra 1 til {answers}.</translation>
    </message>
    <message>
        <source>“{value}” is not one of the three bonuses.</source>
        <translation>”{value}” er ikke en af de tre bonusser.</translation>
    </message>
    <message>
        <source>“{value}” means neither a point card nor an answer card.</source>
        <translation>”{value}” betyder hverken pointkort eller svarkort.</translation>
    </message>
</context>
<context>
    <name>Dialects</name>
    <message>
        <source>A cheerful tune that rises at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rolling tune, a thick l, and endings in -e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double vowels: “sten” becomes “stain”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn-out, wide-open vowels; r like w</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick and nasal, with ä close to e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R drops out: “kort” becomes “kott”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R far back in the throat, and vowels that glide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow, with a thick l and clipped endings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Final</name>
    <message>
        <source>Count the words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Police: approve the words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles + approved words. The highest total wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the hourglass starts, everyone turns their tiles up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write words from your own tiles. A tile can be used again in the next word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} reached {target}, but nobody has won yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: how many approved words?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>Each letter touches the one before. ★ is any letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pens down!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pens ready!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read out your lists, and count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tiles are covered until you go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write as many words as you can!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Hourglass</name>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the hourglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} og {last}</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>An earlier round was corrected. The scores stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrected: {changes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Secret Guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match ends here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table changed its rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn goes to {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} joins as seat {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} now sits after {other}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} sits out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{old} is now called {name}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>The last line was cut short, and has been set aside.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A match has at most {limit} seats. Join a team instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match needs {least} to {limit} seats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After this change, move {number} no longer fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least two seats must stay in play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either “{field}” or “{other}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has enough letters for the final.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The changes go back over more than {limit} moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk reports: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than {limit} lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than {limit} MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is damaged: it is not a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match has format version {number}, and this Partytable reads up to {limit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is already over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target has been reached, so only the final is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game called {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no move {number} to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no seat {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no move called {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Partytable match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no chair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is already playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is sitting out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{field}” cannot be {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{field}” cannot change during a match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{field}” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{field}” is past its limit of {limit}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>Give the size as in 1920x1080, each side from {least} to {limit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture would overwrite the match.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>The final is next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won by {names}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Selskab</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A blank goes “biiiiip”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bankruptcy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bankruptcy! {name} is left with 1 point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal 13 answer cards to each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone: draw back up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone: draw or discard to the hand shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the sentence. The judge picks the best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First to {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a sleeve, the first answer&apos;s back showing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is stolen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One card for each blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a player who wins a Pickpocket may steal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pickpocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Play to {target} instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the victim&apos;s number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the winner&apos;s number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the worst answer&apos;s number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stake a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stake in last round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stakes go back on a Bankruptcy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steal nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap-Swap Merchant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Guest can go bankrupt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Guest cannot use bonuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Secret Guest plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The WORST answer is picked. Its player is left with 1 point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best-dressed player is the first judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card, with _ for each blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stakes go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stakes leave the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner may steal a point from a neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner may swap up to five cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three is thin company: invite the Secret Guest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which neighbour is robbed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who had staked a point in the last round?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who stakes a point on a second answer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With more than seven, it is quicker in pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With two, the judge has no choice to make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>can be robbed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stakes 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top of the pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cannot be robbed: it must be a neighbour who has a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cannot stake: the judge and the Guest never do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no point to stake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is the judge and cannot win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} judges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} may swap up to five cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} steals a point from {victim}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} wins the round and %n stake(s) from {rivals}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the round and keeps the stake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins the round and steals a point from {victim}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, draw a point card and read it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: draw up to {cards}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: keep {cards} in hand.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Another game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone shares the victory!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the hourglass away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sits out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} share the victory!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Built-in voice</source>
        <translation>Indbygget stemme</translation>
    </message>
    <message>
        <source>Cannot save {path}: {cause}</source>
        <translation>{path} kan ikke gemmes: {cause}</translation>
    </message>
    <message>
        <source>No sound device was found. The game plays on.</source>
        <translation>Der blev ikke fundet nogen lydenhed. Spillet fortsætter uden lyd.</translation>
    </message>
    <message>
        <source>Sound is not working on this computer. The game plays on.</source>
        <translation>Lyden virker ikke på denne computer. Spillet fortsætter alligevel.</translation>
    </message>
    <message>
        <source>The text has nothing to read aloud.</source>
        <translation>Der er intet at læse op i teksten.</translation>
    </message>
    <message>
        <source>The text is too long: the limit is {limit} characters.</source>
        <translation>Teksten er for lang: grænsen er {limit} tegn.</translation>
    </message>
    <message>
        <source>There is no voice for this language ({language}). Reinstalling Partytable brings it back.</source>
        <translation>Der er ingen stemme til dette sprog ({language}). Geninstaller Partytable for at få den tilbage.</translation>
    </message>
</context>
<context>
    <name>Spraket</name>
    <message>
        <source>Corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deputy Police</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dialects, duels and words against the hourglass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Final at %n letter(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Guess the Dialect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the Occupation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language Police</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters to the final</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No letter, so no fine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody found a word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody guessed the word from {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody recognised the dialect from {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody recognised the occupation from {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Police: give {gains}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Duel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The duel between {name} and {others} is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The final</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The final&apos;s words have been counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The letters&apos; language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The oldest starts. The Language Police plays too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles + approved words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles in the bag, 8 Duel cards in each holder, pieces on a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which square did the piece land on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With more than four, it is livelier in teams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word Creator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word Stress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} to the final</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{loser}: give {winner} a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} failed the exam.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has the turn, and cannot be the opponent or a guesser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is not in the duel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} moves %n step(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} passed the exam.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} refused the dialect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} rests in a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} said part of the word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} won the duel against {others}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, roll the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: put {count} back in the bag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{others} found the most words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{others} guessed the word from {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{others} recognised the dialect from {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{others} recognised the occupation from {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{others} won the duel against {name}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>1 letter for a right answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 letter for a right guess. The reader gets 1, or 2 if several are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 letter for the most words, and to each in a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 letter to the first right guess, and 1 to the creator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convey the word with made-up or compound words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did {name} answer right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand out letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sentences, and no part of the word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody found a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody was right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read that sentence in its dialect. Optional: any but your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read that text the way someone in the job would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuses: costs 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Said part of it: costs 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns to read a word for the other to explain. {name} reads first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loser gives the winner 1 letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others write a guess from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others write a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner&apos;s number, then Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words get harder. The first wrong answer loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their number, then Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their numbers, then Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who found the most words?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who guessed it first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who guessed right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whom does {name} challenge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} against {opponent}: who wins?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} picks a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} picks an opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} says 1–5, then draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} says 1–6, then draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{next} draws a card, and says how many questions it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{next} reads the heading and the question.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Add 1 to a score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change chairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give someone the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sit out or come back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone joins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop: the leaders win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take 1 from a score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target and house rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What has happened at the table?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which rule changes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who changes chairs?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who gets 1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who gets a new name?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who loses 1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who sits out, or comes back?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose turn is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} sits after whom, clockwise?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>A grid has {limit} tiles, not {count}.</source>
        <translation>Et gitter har {limit} brikker, ikke {count}.</translation>
    </message>
    <message>
        <source>A word has at least two letters</source>
        <translation>Et ord har mindst to bogstaver</translation>
    </message>
    <message>
        <source>Already on this list</source>
        <translation>Står allerede på listen</translation>
    </message>
    <message>
        <source>Cancelled: someone else has it too</source>
        <translation>Tæller ikke: en anden har samme ord</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>dansk</translation>
    </message>
    <message>
        <source>English</source>
        <translation>engelsk</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Godkendt</translation>
    </message>
    <message>
        <source>Good: accepted by the Language Police</source>
        <translation>Godkendt af Sprogpolitiet</translation>
    </message>
    <message>
        <source>In the grid, but not in our list</source>
        <translation>Findes i gitteret, men ikke i vores ordliste</translation>
    </message>
    <message>
        <source>Not in the grid: no {letter} after {start}</source>
        <translation>Findes ikke i gitteret: intet {letter} efter {start}</translation>
    </message>
    <message>
        <source>Not in the grid: there is no {letter}</source>
        <translation>Findes ikke i gitteret: {letter} mangler</translation>
    </message>
    <message>
        <source>Not on the tiles: no tile left for {letter}</source>
        <translation>Kan ikke lægges: der mangler et {letter}</translation>
    </message>
    <message>
        <source>On the tiles, but not in our list</source>
        <translation>Kan lægges, men findes ikke i vores ordliste</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) that did not hold one playable word.</source>
        <translation>
            <numerusform>Sprang over %n linje, der ikke bestod af ét brugbart ord.</numerusform>
            <numerusform>Sprang over %n linjer, der ikke bestod af ét brugbart ord.</numerusform>
        </translation>
    </message>
    <message>
        <source>Struck by the Language Police</source>
        <translation>Streget af Sprogpolitiet</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>svensk</translation>
    </message>
    <message>
        <source>The built-in word list {file} is missing or damaged. Install Partytable again.</source>
        <translation>Den indbyggede ordliste {file} mangler eller er beskadiget. Installer Partytable igen.</translation>
    </message>
    <message numerus="yes">
        <source>The joker(s) stand(s) for {letters}</source>
        <translation>
            <numerusform>Jokeren står for {letters}</numerusform>
            <numerusform>Jokerne står for {letters}</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of grids must be from 0 to {limit}.</source>
        <translation>Antallet af gitre skal være fra 0 til {limit}.</translation>
    </message>
    <message>
        <source>The word list {file} cannot be read: {cause}.</source>
        <translation>Ordlisten {file} kan ikke læses: {cause}.</translation>
    </message>
    <message>
        <source>The word list {file} does not exist.</source>
        <translation>Ordlisten {file} findes ikke.</translation>
    </message>
    <message>
        <source>The word list {file} has more than {limit} lines.</source>
        <translation>Ordlisten {file} har mere end {limit} linjer.</translation>
    </message>
    <message>
        <source>The word list {file} is larger than {limit} MB.</source>
        <translation>Ordlisten {file} er større end {limit} MB.</translation>
    </message>
    <message>
        <source>There can be at most {limit} jokers, not {count}.</source>
        <translation>Der må højst være {limit} jokere, ikke {count}.</translation>
    </message>
    <message>
        <source>There can be at most {limit} tiles, not {count}.</source>
        <translation>Der må højst være {limit} brikker, ikke {count}.</translation>
    </message>
    <message>
        <source>Type at least one tile.</source>
        <translation>Skriv mindst én brik.</translation>
    </message>
    <message>
        <source>line {number} is longer than {limit} characters.</source>
        <translation>linje {number} er længere end {limit} tegn.</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <translation>linje {number}: {cause}</translation>
    </message>
    <message>
        <source>{file} has no words in {language}. A word list has one word on each line.</source>
        <translation>{file} indeholder ingen ord på {language}. En ordliste har ét ord på hver linje.</translation>
    </message>
    <message>
        <source>{file} is not plain text. Save the list as text, with one word on each line.</source>
        <translation>{file} er ikke ren tekst. Gem listen som tekst med ét ord på hver linje.</translation>
    </message>
    <message>
        <source>“{letter}” is not a letter in {language}. Type ? for a joker.</source>
        <translation>”{letter}” er ikke et bogstav på {language}. Skriv ? for en joker.</translation>
    </message>
</context>
</TS>
