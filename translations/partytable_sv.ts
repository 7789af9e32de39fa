<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv">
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
    <name>List</name>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} och {last}</translation>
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
