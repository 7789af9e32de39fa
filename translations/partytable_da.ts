<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="da">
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
    <name>List</name>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} og {last}</translation>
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
