<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv">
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
            <numerusform>%n upprepat kort togs bara med en gång.</numerusform>
            <numerusform>%n upprepade kort togs bara med en gång.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Ett citattecken avslutas aldrig.</translation>
    </message>
    <message>
        <source>All above the dashes ({place}) was taken for answer cards, and left out.</source>
        <translation>Allt ovanför strecken ({place}) tolkades som svarskort och togs inte med.</translation>
    </message>
    <message>
        <source>It has too many cards: the limit is {limit}.</source>
        <translation>Det är för många kort: gränsen är {limit}.</translation>
    </message>
    <message>
        <source>It has too many cells: the limit is {limit}.</source>
        <translation>Det är för många celler: gränsen är {limit}.</translation>
    </message>
    <message>
        <source>It has too many rows: the limit is {limit}.</source>
        <translation>Det är för många rader: gränsen är {limit}.</translation>
    </message>
    <message>
        <source>It is nested too deeply: the limit is {limit} levels.</source>
        <translation>Innehållet är för djupt nästlat: gränsen är {limit} nivåer.</translation>
    </message>
    <message>
        <source>It is too large: the limit is {limit} MB.</source>
        <translation>Innehållet är för stort: gränsen är {limit} MB.</translation>
    </message>
    <message>
        <source>It is unclear what the column “{value}” holds. It was not used.</source>
        <translation>Det är oklart vad kolumnen ”{value}” innehåller. Den användes inte.</translation>
    </message>
    <message>
        <source>Left out {place}: {cause}</source>
        <translation>Hoppade över {place}: {cause}</translation>
    </message>
    <message>
        <source>No card has a blank or asks a question. Are these answer cards?</source>
        <translation>Inget kort har en lucka eller ställer en fråga. Är det här svarskort?</translation>
    </message>
    <message>
        <source>No cards were found.</source>
        <translation>Inga kort hittades.</translation>
    </message>
    <message>
        <source>No known header was found, so the columns were guessed. The text is from column {value}.</source>
        <translation>Ingen känd rubrikrad hittades, så kolumnerna fick gissas. Texten kommer från kolumn {value}.</translation>
    </message>
    <message>
        <source>The JSON is damaged or cut short at line {value}.</source>
        <translation>JSON-texten är skadad eller avbruten på rad {value}.</translation>
    </message>
    <message>
        <source>The answer order “{value}” does not fit the blanks.</source>
        <translation>Svarsordningen ”{value}” passar inte luckorna.</translation>
    </message>
    <message>
        <source>The card has no text.</source>
        <translation>Kortet saknar text.</translation>
    </message>
    <message>
        <source>The encoding was guessed to be {value}. If letters look wrong, save the file as UTF-8.</source>
        <translation>Teckenkodningen antogs vara {value}. Spara filen som UTF-8 om bokstäverna ser fel ut.</translation>
    </message>
    <message>
        <source>The file cannot be read: {value}.</source>
        <translation>Filen går inte att läsa: {value}.</translation>
    </message>
    <message>
        <source>The file mixes UTF-8 and Windows-1252. Check its letters.</source>
        <translation>Filen blandar UTF-8 och Windows-1252. Kontrollera bokstäverna.</translation>
    </message>
    <message>
        <source>The pack lists card “{value}”, which the file does not have.</source>
        <translation>Paketet hänvisar till kort ”{value}”, som inte finns i filen.</translation>
    </message>
    <message>
        <source>The sheet “{value}” seems to hold no point cards. It was not used.</source>
        <translation>Bladet ”{value}” verkar inte innehålla några poängkort. Det användes inte.</translation>
    </message>
    <message>
        <source>The spreadsheet saved the error {value} in place of the text.</source>
        <translation>Kalkylprogrammet sparade felet {value} i stället för texten.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Save it again, as .xlsx or CSV.</source>
        <translation>Arbetsboken är skadad. Spara den igen, som .xlsx eller CSV.</translation>
    </message>
    <message>
        <source>The workbook is too large: the limit is {limit} MB unpacked.</source>
        <translation>Arbetsboken är för stor: gränsen är {limit} MB uppackad.</translation>
    </message>
    <message>
        <source>There are more cells than headings. Put quotation marks round the text.</source>
        <translation>Det finns fler celler än rubriker. Sätt citattecken runt texten.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Filen finns inte.</translation>
    </message>
    <message>
        <source>There is nothing to import: it is empty.</source>
        <translation>Det finns inget att importera: innehållet är tomt.</translation>
    </message>
    <message>
        <source>This is a PDF, not a deck. Copy its text and paste that.</source>
        <translation>Det här är en PDF, inte en kortlek. Kopiera texten och klistra in den.</translation>
    </message>
    <message>
        <source>This is a document, a web page or an archive, not a deck. Paste the cards as text.</source>
        <translation>Det här är ett dokument, en webbsida eller ett arkiv, inte en kortlek. Klistra in korten som text.</translation>
    </message>
    <message>
        <source>This is a picture, not a deck.</source>
        <translation>Det här är en bild, inte en kortlek.</translation>
    </message>
    <message>
        <source>This is a program, not a deck.</source>
        <translation>Det här är ett program, inte en kortlek.</translation>
    </message>
    <message>
        <source>This is a saved match, not a deck.</source>
        <translation>Det här är en sparad match, inte en kortlek.</translation>
    </message>
    <message>
        <source>This is neither text nor a workbook, so it is not a deck.</source>
        <translation>Det här är varken text eller en arbetsbok, och alltså ingen kortlek.</translation>
    </message>
    <message>
        <source>This is not a deck in any JSON format that Partytable knows.</source>
        <translation>Det här är ingen kortlek i något JSON-format som Partytable känner till.</translation>
    </message>
    <message>
        <source>This kind of office file cannot be read. Save it as .xlsx or CSV, with no password.</source>
        <translation>Den här sortens Office-fil går inte att läsa. Spara den som .xlsx eller CSV, utan lösenord.</translation>
    </message>
    <message>
        <source>card {number}</source>
        <translation>kort {number}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>rad {number}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>rad {number}</translation>
    </message>
    <message>
        <source>{place} of “{name}”</source>
        <translation>{place} i ”{name}”</translation>
    </message>
    <message>
        <source>“{value}” ({place}) comes again with another bonus or number. The first stands.</source>
        <translation>”{value}” ({place}) återkommer med en annan bonus eller ett annat antal svar. Det första gäller.</translation>
    </message>
    <message>
        <source>“{value}” ({place}) does not have as many blanks as answers. The file&apos;s number stands.</source>
        <translation>”{value}” ({place}) har inte lika många luckor som svar. Filens antal gäller.</translation>
    </message>
    <message>
        <source>“{value}” ({place}) may be a title, but was kept as a card.</source>
        <translation>”{value}” ({place}) kan vara en rubrik, men togs med som ett kort.</translation>
    </message>
    <message>
        <source>“{value}” ({place}) was taken for a heading, not a card.</source>
        <translation>”{value}” ({place}) tolkades som en rubrik, inte som ett kort.</translation>
    </message>
    <message>
        <source>“{value}” is longer than {length} characters.</source>
        <translation>”{value}” är längre än {length} tecken.</translation>
    </message>
    <message>
        <source>“{value}” is not a number of answers from 1 to {answers}.</source>
        <translation>”{value}” är inte ett antal svar från 1 till {answers}.</translation>
    </message>
    <message>
        <source>“{value}” is not one of the three bonuses.</source>
        <translation>”{value}” är inte någon av de tre bonusarna.</translation>
    </message>
    <message>
        <source>“{value}” means neither a point card nor an answer card.</source>
        <translation>”{value}” betyder varken poängkort eller svarskort.</translation>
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
        <translation>{first} och {last}</translation>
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
        <translation>Inbyggd röst</translation>
    </message>
    <message>
        <source>Cannot save {path}: {cause}</source>
        <translation>Det går inte att spara {path}: {cause}</translation>
    </message>
    <message>
        <source>No sound device was found. The game plays on.</source>
        <translation>Ingen ljudenhet hittades. Spelet fortsätter utan ljud.</translation>
    </message>
    <message>
        <source>Sound is not working on this computer. The game plays on.</source>
        <translation>Ljudet fungerar inte på den här datorn. Spelet fortsätter ändå.</translation>
    </message>
    <message>
        <source>The text has nothing to read aloud.</source>
        <translation>Texten innehåller inget att läsa upp.</translation>
    </message>
    <message>
        <source>The text is too long: the limit is {limit} characters.</source>
        <translation>Texten är för lång: gränsen är {limit} tecken.</translation>
    </message>
    <message>
        <source>There is no voice for this language ({language}). Reinstalling Partytable brings it back.</source>
        <translation>Det finns ingen röst för det här språket ({language}). Installera om Partytable så kommer den tillbaka.</translation>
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
        <translation>Ett rutnät har {limit} brickor, inte {count}.</translation>
    </message>
    <message>
        <source>A word has at least two letters</source>
        <translation>Ett ord har minst två bokstäver</translation>
    </message>
    <message>
        <source>Already on this list</source>
        <translation>Står redan på listan</translation>
    </message>
    <message>
        <source>Cancelled: someone else has it too</source>
        <translation>Räknas inte: någon annan har samma ord</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>danska</translation>
    </message>
    <message>
        <source>English</source>
        <translation>engelska</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Godkänt</translation>
    </message>
    <message>
        <source>Good: accepted by the Language Police</source>
        <translation>Godkänt av Språkpolisen</translation>
    </message>
    <message>
        <source>In the grid, but not in our list</source>
        <translation>Finns i rutnätet, men inte i vår ordlista</translation>
    </message>
    <message>
        <source>Not in the grid: no {letter} after {start}</source>
        <translation>Finns inte i rutnätet: inget {letter} efter {start}</translation>
    </message>
    <message>
        <source>Not in the grid: there is no {letter}</source>
        <translation>Finns inte i rutnätet: {letter} saknas</translation>
    </message>
    <message>
        <source>Not on the tiles: no tile left for {letter}</source>
        <translation>Går inte att lägga: det fattas ett {letter}</translation>
    </message>
    <message>
        <source>On the tiles, but not in our list</source>
        <translation>Går att lägga, men finns inte i vår ordlista</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) that did not hold one playable word.</source>
        <translation>
            <numerusform>Hoppade över %n rad som inte bestod av ett spelbart ord.</numerusform>
            <numerusform>Hoppade över %n rader som inte bestod av ett spelbart ord.</numerusform>
        </translation>
    </message>
    <message>
        <source>Struck by the Language Police</source>
        <translation>Struket av Språkpolisen</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>svenska</translation>
    </message>
    <message>
        <source>The built-in word list {file} is missing or damaged. Install Partytable again.</source>
        <translation>Den inbyggda ordlistan {file} saknas eller är skadad. Installera om Partytable.</translation>
    </message>
    <message numerus="yes">
        <source>The joker(s) stand(s) for {letters}</source>
        <translation>
            <numerusform>Jokern står för {letters}</numerusform>
            <numerusform>Jokrarna står för {letters}</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of grids must be from 0 to {limit}.</source>
        <translation>Antalet rutnät måste vara från 0 till {limit}.</translation>
    </message>
    <message>
        <source>The word list {file} cannot be read: {cause}.</source>
        <translation>Ordlistan {file} går inte att läsa: {cause}.</translation>
    </message>
    <message>
        <source>The word list {file} does not exist.</source>
        <translation>Ordlistan {file} finns inte.</translation>
    </message>
    <message>
        <source>The word list {file} has more than {limit} lines.</source>
        <translation>Ordlistan {file} har fler än {limit} rader.</translation>
    </message>
    <message>
        <source>The word list {file} is larger than {limit} MB.</source>
        <translation>Ordlistan {file} är större än {limit} MB.</translation>
    </message>
    <message>
        <source>There can be at most {limit} jokers, not {count}.</source>
        <translation>Det får finnas högst {limit} jokrar, inte {count}.</translation>
    </message>
    <message>
        <source>There can be at most {limit} tiles, not {count}.</source>
        <translation>Det får finnas högst {limit} brickor, inte {count}.</translation>
    </message>
    <message>
        <source>Type at least one tile.</source>
        <translation>Skriv minst en bricka.</translation>
    </message>
    <message>
        <source>line {number} is longer than {limit} characters.</source>
        <translation>rad {number} är längre än {limit} tecken.</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <translation>rad {number}: {cause}</translation>
    </message>
    <message>
        <source>{file} has no words in {language}. A word list has one word on each line.</source>
        <translation>{file} innehåller inga ord på {language}. En ordlista har ett ord på varje rad.</translation>
    </message>
    <message>
        <source>{file} is not plain text. Save the list as text, with one word on each line.</source>
        <translation>{file} är inte ren text. Spara listan som text, med ett ord på varje rad.</translation>
    </message>
    <message>
        <source>“{letter}” is not a letter in {language}. Type ? for a joker.</source>
        <translation>”{letter}” är ingen bokstav på {language}. Skriv ? för en joker.</translation>
    </message>
</context>
</TS>
