<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv">
<context>
    <name>Awards</name>
    <message>
        <source>A mind of one&apos;s own</source>
        <translation>Går sin egen väg</translation>
    </message>
    <message>
        <source>Best mimic</source>
        <translation>Bästa imitatören</translation>
    </message>
    <message>
        <source>Boldest gambler</source>
        <translation>Kvällens våghals</translation>
    </message>
    <message>
        <source>Boldest liar</source>
        <translation>Fräckaste lögnaren</translation>
    </message>
    <message>
        <source>Born performer</source>
        <translation>Född för scenen</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>Lejonhjärta</translation>
    </message>
    <message numerus="yes">
        <source>Caught up from %n point(s) behind</source>
        <translation>
            <numerusform>Hämtade in %n poäng</numerusform>
            <numerusform>Hämtade in %n poäng</numerusform>
        </translation>
    </message>
    <message>
        <source>Duel champion</source>
        <translation>Duellmästaren</translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Rivstart</translation>
    </message>
    <message numerus="yes">
        <source>Fought %n duel(s)</source>
        <translation>
            <numerusform>Vågade sig in i en duell</numerusform>
            <numerusform>Utkämpade %n dueller</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n word(s) in the grid</source>
        <translation>
            <numerusform>Fiskade upp ett ord ur rutnätet</numerusform>
            <numerusform>Hittade %n ord i rutnätet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n word(s) that nobody else did</source>
        <translation>
            <numerusform>Hittade ett ord som ingen annan såg</numerusform>
            <numerusform>Hittade %n ord som ingen annan såg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found a word of %n letter(s)</source>
        <translation>
            <numerusform>Hittade ett ord på %n bokstav</numerusform>
            <numerusform>Hittade ett ord på %n bokstäver</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found the most words %n time(s)</source>
        <translation>
            <numerusform>Hittade flest ord innan sanden tog slut</numerusform>
            <numerusform>Hittade flest ord %n gånger</numerusform>
        </translation>
    </message>
    <message>
        <source>Free as a bird</source>
        <translation>Fri som en fågel</translation>
    </message>
    <message>
        <source>Friend of lost causes</source>
        <translation>De svagas vän</translation>
    </message>
    <message numerus="yes">
        <source>Gave the best answer %n time(s)</source>
        <translation>
            <numerusform>Hade svaret som domaren föll för</numerusform>
            <numerusform>Hade det bästa svaret %n gånger</numerusform>
        </translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Gott sällskap</translation>
    </message>
    <message numerus="yes">
        <source>Got %n word(s) across</source>
        <translation>
            <numerusform>Hittade på egna ord och blev förstådd</numerusform>
            <numerusform>Lyckades förklara %n ord</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n time(s)</source>
        <translation>
            <numerusform>Lyssnade noga och gissade rätt</numerusform>
            <numerusform>Gissade rätt %n gånger</numerusform>
        </translation>
    </message>
    <message>
        <source>Heart of the table</source>
        <translation>Bordets hjärta</translation>
    </message>
    <message numerus="yes">
        <source>Joined in %n match(es)</source>
        <translation>
            <numerusform>Förgyllde sällskapet</numerusform>
            <numerusform>Var med i %n matcher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Judged %n round(s)</source>
        <translation>
            <numerusform>Fick sista ordet i en runda</numerusform>
            <numerusform>Dömde %n rundor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Knew %n answer(s)</source>
        <translation>
            <numerusform>Gick upp i examen och klarade den</numerusform>
            <numerusform>Kunde %n svar</numerusform>
        </translation>
    </message>
    <message>
        <source>Lightest fingers</source>
        <translation>Mest långfingrad</translation>
    </message>
    <message>
        <source>Lightning strike</source>
        <translation>Blixtnedslag</translation>
    </message>
    <message>
        <source>Most bankrupt</source>
        <translation>Flest konkurser</translation>
    </message>
    <message>
        <source>Most cowardly bat</source>
        <translation>Fegaste fladdermusen</translation>
    </message>
    <message>
        <source>Never gives up</source>
        <translation>Ger aldrig upp</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>Glödhet</translation>
    </message>
    <message numerus="yes">
        <source>On the losing side %n time(s)</source>
        <translation>
            <numerusform>Stod kvar på den förlorande sidan</numerusform>
            <numerusform>På förlorarsidan %n gånger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n Bat(s)</source>
        <translation>
            <numerusform>Gömde sig bakom en fladdermus</numerusform>
            <numerusform>Lade %n fladdermöss</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n Beast(s)</source>
        <translation>
            <numerusform>Tog parti för djuren</numerusform>
            <numerusform>Lade %n djur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n Bird(s)</source>
        <translation>
            <numerusform>Tog parti för fåglarna</numerusform>
            <numerusform>Lade %n fåglar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played along for %n round(s)</source>
        <translation>
            <numerusform>Ställde upp och spelade med</numerusform>
            <numerusform>Kämpade på i %n rundor</numerusform>
        </translation>
    </message>
    <message>
        <source>Point hunter</source>
        <translation>Poängjägare</translation>
    </message>
    <message>
        <source>Quickest pen</source>
        <translation>Snabbaste pennan</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n round(s) in a row</source>
        <translation>
            <numerusform>Tog poäng %n runda i rad</numerusform>
            <numerusform>Tog poäng %n rundor i rad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored in %n closing round(s)</source>
        <translation>
            <numerusform>Tog poäng i sista stund</numerusform>
            <numerusform>Tog poäng i %n slutrundor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored in %n opening round(s)</source>
        <translation>
            <numerusform>Tog poäng direkt från start</numerusform>
            <numerusform>Tog poäng i %n öppningsrundor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored in %n round(s)</source>
        <translation>
            <numerusform>Tog sig in på poängtavlan</numerusform>
            <numerusform>Tog poäng i %n rundor</numerusform>
        </translation>
    </message>
    <message>
        <source>Sharp ears</source>
        <translation>Skarpa öron</translation>
    </message>
    <message>
        <source>Sharpest eyes</source>
        <translation>Skarpaste blicken</translation>
    </message>
    <message numerus="yes">
        <source>Staked %n point(s)</source>
        <translation>
            <numerusform>Vågade satsa en poäng</numerusform>
            <numerusform>Satsade %n poäng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stole %n point(s)</source>
        <translation>
            <numerusform>Smet i väg med någon annans poäng</numerusform>
            <numerusform>Stal %n poäng</numerusform>
        </translation>
    </message>
    <message>
        <source>Strong finish</source>
        <translation>Stark spurt</translation>
    </message>
    <message>
        <source>The judge&apos;s favourite</source>
        <translation>Domarens favorit</translation>
    </message>
    <message numerus="yes">
        <source>Told %n lie(s)</source>
        <translation>
            <numerusform>Ljög utan att blinka</numerusform>
            <numerusform>Ljög %n gånger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n point(s) in one round</source>
        <translation>
            <numerusform>Tog %n poäng på en runda</numerusform>
            <numerusform>Tog %n poäng på en runda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the stage %n time(s)</source>
        <translation>
            <numerusform>Vågade sig upp på scenen</numerusform>
            <numerusform>Intog scenen %n gånger</numerusform>
        </translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Bäst i klassen</translation>
    </message>
    <message numerus="yes">
        <source>Was best in %n round(s)</source>
        <translation>
            <numerusform>Var bäst av alla i en runda</numerusform>
            <numerusform>Var bäst i %n rundor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was recognised %n time(s)</source>
        <translation>
            <numerusform>Härmade så att det gick hem</numerusform>
            <numerusform>Kändes igen %n gånger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Went bankrupt %n time(s)</source>
        <translation>
            <numerusform>Gick i konkurs med flaggan i topp</numerusform>
            <numerusform>Gick i konkurs %n gånger</numerusform>
        </translation>
    </message>
    <message>
        <source>Wild at heart</source>
        <translation>Vild av naturen</translation>
    </message>
    <message>
        <source>Wise judge</source>
        <translation>Klok domare</translation>
    </message>
    <message numerus="yes">
        <source>Won %n duel(s)</source>
        <translation>
            <numerusform>Gick segrande ur en duell</numerusform>
            <numerusform>Vann %n dueller</numerusform>
        </translation>
    </message>
    <message>
        <source>Word collector</source>
        <translation>Ordsamlare</translation>
    </message>
    <message>
        <source>Word inventor</source>
        <translation>Orduppfinnare</translation>
    </message>
    <message>
        <source>Wordsmith</source>
        <translation>Ordkonstnär</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>%n file(s) of players, cards, photos or settings</source>
        <translation>
            <numerusform>%n fil med spelare, kort, foton eller inställningar</numerusform>
            <numerusform>%n filer med spelare, kort, foton eller inställningar</numerusform>
        </translation>
    </message>
    <message>
        <source>A backup can hold at most {files} files.</source>
        <translation>En säkerhetskopia rymmer högst {files} filer.</translation>
    </message>
    <message>
        <source>A backup can hold {total} MB besides its photos, and {each} MB in one file.</source>
        <translation>En säkerhetskopia rymmer {total} MB utöver fotona, och {each} MB i en fil.</translation>
    </message>
    <message numerus="yes">
        <source>Backed up %n file(s) to {name}.</source>
        <translation>
            <numerusform>%n fil har säkerhetskopierats till {name}.</numerusform>
            <numerusform>%n filer har säkerhetskopierats till {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything in the backup is here already.</source>
        <translation>Allt i säkerhetskopian finns redan här.</translation>
    </message>
    <message>
        <source>It is being finished now.</source>
        <translation>Den slutförs nu.</translation>
    </message>
    <message>
        <source>Kept beside yours, in the folder “{folder}”: {names}</source>
        <translation>Sparat vid sidan av era egna, i mappen ”{folder}”: {names}</translation>
    </message>
    <message>
        <source>Nothing was restored, as this does not belong in Partytable&apos;s folder: {detail}</source>
        <translation>Inget återställdes, eftersom det här inte hör hemma i Partytables mapp: {detail}</translation>
    </message>
    <message>
        <source>Partytable backup {date}</source>
        <translation>Partytable-säkerhetskopia {date}</translation>
    </message>
    <message>
        <source>Restore it again, under Menu › Files. Nothing will come twice.</source>
        <translation>Återställ den igen under Meny › Filer. Inget kommer med två gånger.</translation>
    </message>
    <message>
        <source>Restored: {what}.</source>
        <translation>Återställt: {what}.</translation>
    </message>
    <message>
        <source>The backup has format {detail}, and this Partytable reads up to {version}. Update the app.</source>
        <translation>Säkerhetskopian har format {detail}, och den här versionen av Partytable läser högst {version}. Uppdatera appen.</translation>
    </message>
    <message>
        <source>The file is damaged, so nothing was restored.</source>
        <translation>Filen är skadad, så inget återställdes.</translation>
    </message>
    <message>
        <source>The restore from {name} was cut short.</source>
        <translation>Återställningen från {name} avbröts.</translation>
    </message>
    <message>
        <source>This is not a backup from Partytable.</source>
        <translation>Det här är ingen säkerhetskopia från Partytable.</translation>
    </message>
</context>
<context>
    <name>Bat</name>
    <message>
        <source>&amp;Out of cards</source>
        <translation>&amp;Korten är slut</translation>
    </message>
    <message>
        <source>A draw, or no fight: all but the Bats score.</source>
        <translation>Oavgjort eller ingen strid: alla utom fladdermössen får poäng.</translation>
    </message>
    <message>
        <source>A draw: no winner to join</source>
        <translation>Oavgjort: ingen vinnare att hålla på</translation>
    </message>
    <message>
        <source>A point to everyone but {names}.</source>
        <translation>En poäng till alla utom {names}.</translation>
    </message>
    <message>
        <source>A point to everyone.</source>
        <translation>En poäng till alla.</translation>
    </message>
    <message>
        <source>A point to {names}.</source>
        <translation>En poäng till {names}.</translation>
    </message>
    <message>
        <source>A random card was laid for {name}.</source>
        <translation>Appen slumpade ett kort åt {name}.</translation>
    </message>
    <message>
        <source>Anyone else?</source>
        <translation>Någon mer?</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Fladdermus</translation>
    </message>
    <message>
        <source>Beast</source>
        <translation>Djur</translation>
    </message>
    <message>
        <source>Beast or Bird? Bluff, and end up on the winning side.</source>
        <translation>Djur eller fågel? Bluffa dig till den vinnande sidan.</translation>
    </message>
    <message>
        <source>Beasts and Bats score</source>
        <translation>Poäng till djur och fladdermöss</translation>
    </message>
    <message>
        <source>Beasts and Birds score</source>
        <translation>Poäng till djur och fåglar</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Fågel</translation>
    </message>
    <message>
        <source>Birds and Bats score</source>
        <translation>Poäng till fåglar och fladdermöss</translation>
    </message>
    <message>
        <source>Cards each</source>
        <translation>Kort per spelare</translation>
    </message>
    <message>
        <source>Cards on the table!</source>
        <translation>Korten på bordet!</translation>
    </message>
    <message>
        <source>Deal out all the cards.</source>
        <translation>Dela ut alla kort.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Oavgjort</translation>
    </message>
    <message numerus="yes">
        <source>Each phone is dealt %n card(s), from a deck of our own.</source>
        <translation>
            <numerusform>Varje mobil får %n kort ur appens egen kortlek.</numerusform>
            <numerusform>Varje mobil får %n kort ur appens egen kortlek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Evenly matched</source>
        <translation>Lika många</translation>
    </message>
    <message>
        <source>Everyone scores</source>
        <translation>Poäng till alla</translation>
    </message>
    <message>
        <source>Face down: “{call}!”</source>
        <translation>Dolt: ”{call}!”</translation>
    </message>
    <message>
        <source>Face up: “{call}!”</source>
        <translation>Öppet: ”{call}!”</translation>
    </message>
    <message>
        <source>Give the number of cards each, and the match ends by itself.</source>
        <translation>Ange hur många kort var och en har, så tar matchen slut av sig själv.</translation>
    </message>
    <message>
        <source>In round {number} I played: {kind}</source>
        <translation>I runda {number} lade jag: {kind}</translation>
    </message>
    <message>
        <source>Lay a random card for {name}</source>
        <translation>Slumpa ett kort åt {name}</translation>
    </message>
    <message>
        <source>Lie!</source>
        <translation>Lögn!</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Flest</translation>
    </message>
    <message>
        <source>Most points wins</source>
        <translation>Flest poäng vinner</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nästa runda</translation>
    </message>
    <message>
        <source>No fight</source>
        <translation>Ingen strid</translation>
    </message>
    <message>
        <source>No fight: the Bats are found out</source>
        <translation>Ingen strid: fladdermössen avslöjas</translation>
    </message>
    <message>
        <source>No more cards are played.</source>
        <translation>Inga fler kort spelas.</translation>
    </message>
    <message>
        <source>No point this time</source>
        <translation>Ingen poäng den här gången</translation>
    </message>
    <message>
        <source>No point to {names}.</source>
        <translation>Ingen poäng till {names}.</translation>
    </message>
    <message>
        <source>Not everyone can lose: some side always scores.</source>
        <translation>Alla kan inte förlora: någon sida får alltid poäng.</translation>
    </message>
    <message>
        <source>One kind only: everyone scores.</source>
        <translation>Bara en sort: alla får poäng.</translation>
    </message>
    <message>
        <source>Only one kind: no fight</source>
        <translation>Bara en sort: ingen strid</translation>
    </message>
    <message>
        <source>Round {number}. Tap it when the cards are turned.</source>
        <translation>Runda {number}. Tryck på det när korten har vänts.</translation>
    </message>
    <message>
        <source>Score the others</source>
        <translation>Poäng till de andra</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Visa vinnaren</translation>
    </message>
    <message>
        <source>Starting player</source>
        <translation>Startspelare</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Börjar</translation>
    </message>
    <message>
        <source>Tap your card on the phone</source>
        <translation>Tryck på ditt kort i mobilen</translation>
    </message>
    <message>
        <source>That card was not dealt to {name}.</source>
        <translation>{name} har inte fått det kortet.</translation>
    </message>
    <message>
        <source>The Beasts score</source>
        <translation>Poäng till djuren</translation>
    </message>
    <message>
        <source>The Birds score</source>
        <translation>Poäng till fåglarna</translation>
    </message>
    <message>
        <source>The app deals only in a match without the box.</source>
        <translation>Appen delar bara ut kort i en match utan lådan.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Korten är utdelade.</translation>
    </message>
    <message>
        <source>The deck: {cards}</source>
        <translation>Kortleken: {cards}</translation>
    </message>
    <message>
        <source>The game is made for 4 to 7 players, but you decide.</source>
        <translation>Spelet är gjort för 4–7 spelare, men ni bestämmer.</translation>
    </message>
    <message>
        <source>The host is entering this round.</source>
        <translation>Värden matar in den här rundan.</translation>
    </message>
    <message>
        <source>The larger side scores, and the Bats with it.</source>
        <translation>Största sidan och fladdermössen får poäng.</translation>
    </message>
    <message>
        <source>This is what the deck holds.</source>
        <translation>De här korten är med.</translation>
    </message>
    <message>
        <source>Tie-&amp;break</source>
        <translation>&amp;Avgörande runda</translation>
    </message>
    <message>
        <source>What did {name} play?</source>
        <translation>Vad lade {name}?</translation>
    </message>
    <message>
        <source>What do you call it? You may lie.</source>
        <translation>Vad säger du att det är? Du får ljuga.</translation>
    </message>
    <message>
        <source>When the cards are turned, pick the losers, or each card.</source>
        <translation>När korten har vänts: välj förlorarna, eller varje kort.</translation>
    </message>
    <message>
        <source>Which card did you put down?</source>
        <translation>Vilket kort lade du?</translation>
    </message>
    <message>
        <source>Wrong card in round {number}?</source>
        <translation>Fel kort i runda {number}?</translation>
    </message>
    <message>
        <source>You get a point!</source>
        <translation>Du får en poäng!</translation>
    </message>
    <message>
        <source>Your card: {kind}</source>
        <translation>Ditt kort: {kind}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Din tur, {name}</translation>
    </message>
    <message>
        <source>Your turn: pick a card</source>
        <translation>Din tur: välj ett kort</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>som vanligt</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>runda {number}</translation>
    </message>
    <message>
        <source>round {number} of {total}</source>
        <translation>runda {number} av {total}</translation>
    </message>
    <message>
        <source>{more} against {fewer}</source>
        <translation>{more} mot {fewer}</translation>
    </message>
    <message>
        <source>{more} against {fewer}, and the Bats join the winners</source>
        <translation>{more} mot {fewer}, och fladdermössen håller på vinnarna</translation>
    </message>
    <message>
        <source>{name} has no card in this round.</source>
        <translation>{name} saknar kort i den här rundan.</translation>
    </message>
    <message>
        <source>{name} lied!</source>
        <translation>{name} ljög!</translation>
    </message>
    <message>
        <source>{name} loses</source>
        <translation>{name} förlorar</translation>
    </message>
    <message>
        <source>{name} told the truth</source>
        <translation>{name} talade sanning</translation>
    </message>
</context>
<context>
    <name>Calls</name>
    <message numerus="yes">
        <source>%n players share the lead</source>
        <translation>
            <numerusform>%n spelare leder</numerusform>
            <numerusform>%n spelare delar ledningen</numerusform>
        </translation>
    </message>
    <message>
        <source>A first one for {name}!</source>
        <translation>Där kom den första, {name}!</translation>
    </message>
    <message>
        <source>A new leader: {name}!</source>
        <translation>Ny ledare: {name}!</translation>
    </message>
    <message>
        <source>All level</source>
        <translation>Helt jämnt</translation>
    </message>
    <message>
        <source>Back to 1, {name}!</source>
        <translation>Tillbaka till 1, {name}!</translation>
    </message>
    <message>
        <source>Bankrupt: {name}!</source>
        <translation>Konkurs: {name}!</translation>
    </message>
    <message>
        <source>Daylight robbery by {name}!</source>
        <translation>Fräck kupp av {name}!</translation>
    </message>
    <message>
        <source>From {number} behind: {name}!</source>
        <translation>{name} har hämtat in {number}!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Sista rundan!</translation>
    </message>
    <message>
        <source>Make way for {name}!</source>
        <translation>Ur vägen för {name}!</translation>
    </message>
    <message>
        <source>Match point for {name}!</source>
        <translation>Matchboll för {name}!</translation>
    </message>
    <message>
        <source>Match point! {name} needs one more.</source>
        <translation>Matchboll! {name} behöver en till.</translation>
    </message>
    <message>
        <source>Match point, {name}!</source>
        <translation>Matchboll, {name}!</translation>
    </message>
    <message>
        <source>Mind your pockets near {name}!</source>
        <translation>Håll i plånboken nära {name}!</translation>
    </message>
    <message>
        <source>Neck and neck: {names}</source>
        <translation>Jämnt skägg: {names}</translation>
    </message>
    <message>
        <source>Never count out {name}!</source>
        <translation>Räkna aldrig bort {name}!</translation>
    </message>
    <message>
        <source>Now or never!</source>
        <translation>Nu eller aldrig!</translation>
    </message>
    <message>
        <source>One more for {name}, and it is the final!</source>
        <translation>En till för {name}, så blir det final!</translation>
    </message>
    <message>
        <source>One round to go!</source>
        <translation>En runda kvar!</translation>
    </message>
    <message>
        <source>Stop, thief! It is {name}!</source>
        <translation>Ta fast tjuven! Det är {name}!</translation>
    </message>
    <message>
        <source>The bailiffs come for {name}!</source>
        <translation>Kronofogden knackar på hos {name}!</translation>
    </message>
    <message>
        <source>Tie-break!</source>
        <translation>Avgörande runda!</translation>
    </message>
    <message>
        <source>Welcome to the race, {name}!</source>
        <translation>Nu är {name} med i leken!</translation>
    </message>
    <message>
        <source>What a comeback, {name}!</source>
        <translation>Vilken upphämtning, {name}!</translation>
    </message>
    <message>
        <source>{name} can smell the final!</source>
        <translation>{name} vädrar final!</translation>
    </message>
    <message>
        <source>{name} goes bankrupt!</source>
        <translation>{name} går i konkurs!</translation>
    </message>
    <message>
        <source>{name} is off the mark!</source>
        <translation>{name} spräcker nollan!</translation>
    </message>
    <message>
        <source>{name} is on fire: {number} straight!</source>
        <translation>{name} är stekhet: {number} raka!</translation>
    </message>
    <message>
        <source>{name} is one letter from the final!</source>
        <translation>{name} är en bokstav från finalen!</translation>
    </message>
    <message>
        <source>{name} leads by {number}</source>
        <translation>{name} leder med {number}</translation>
    </message>
    <message>
        <source>{name} robs {victim}!</source>
        <translation>{name} rånar {victim}!</translation>
    </message>
    <message>
        <source>{name} takes the lead!</source>
        <translation>{name} tar ledningen!</translation>
    </message>
    <message>
        <source>{number} in a row for {name}!</source>
        <translation>{number} i rad för {name}!</translation>
    </message>
    <message>
        <source>{number} running. Can anyone stop {name}?</source>
        <translation>{number} raka. Vem stoppar {name}?</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Another &amp;card</source>
        <translation>&amp;Annat kort</translation>
    </message>
    <message>
        <source>Any on the list but your own. Write it down first.</source>
        <translation>Vilken som helst på listan utom din egen. Skriv ner den först.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändra</translation>
    </message>
    <message>
        <source>Everyone but {name}, close your eyes!</source>
        <translation>Alla utom {name}: blunda!</translation>
    </message>
    <message>
        <source>Hold {key} through the countdown: only {name} may look.</source>
        <translation>Håll ner {key} hela nedräkningen: bara {name} får titta.</translation>
    </message>
    <message>
        <source>Hold: the &amp;secret</source>
        <translation>&amp;Håll ner: hemligheten</translation>
    </message>
    <message>
        <source>Keep the key down through the countdown.</source>
        <translation>Håll ner tangenten under hela nedräkningen.</translation>
    </message>
    <message>
        <source>Let go when {name} is ready, and tell the others.</source>
        <translation>Släpp när {name} är klar, och säg till de andra.</translation>
    </message>
    <message>
        <source>New cards</source>
        <translation>Nya kort</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Nästa ord</translation>
    </message>
    <message>
        <source>Nobody failed!</source>
        <translation>Ingen svarade fel!</translation>
    </message>
    <message>
        <source>Open your eyes!</source>
        <translation>Nu får ni titta!</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Valfri</translation>
    </message>
    <message>
        <source>Pass the laptop to {name}, who holds {key}.</source>
        <translation>Ge datorn till {name}, som håller ner {key}.</translation>
    </message>
    <message>
        <source>Pick any dialect but your own.</source>
        <translation>Välj vilken dialekt som helst utom din egen.</translation>
    </message>
    <message>
        <source>Read it aloud, like this:</source>
        <translation>Läs högt, så här:</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Visa svaret</translation>
    </message>
    <message>
        <source>Show the meaning</source>
        <translation>Visa betydelsen</translation>
    </message>
    <message>
        <source>That&apos;s right!</source>
        <translation>Rätt!</translation>
    </message>
    <message>
        <source>The dialect</source>
        <translation>Dialekten</translation>
    </message>
    <message>
        <source>The occupation</source>
        <translation>Yrket</translation>
    </message>
    <message>
        <source>The word</source>
        <translation>Ordet</translation>
    </message>
    <message>
        <source>Those cards were used up, and have been shuffled again.</source>
        <translation>De korten var slut och har blandats om.</translation>
    </message>
    <message>
        <source>Use the &amp;app&apos;s card</source>
        <translation>Ta &amp;appens kort</translation>
    </message>
    <message>
        <source>Use the &amp;box&apos;s card</source>
        <translation>Ta &amp;lådans kort</translation>
    </message>
    <message>
        <source>Was that right?</source>
        <translation>Var det rätt?</translation>
    </message>
    <message>
        <source>Was {name} right?</source>
        <translation>Hade {name} rätt?</translation>
    </message>
    <message>
        <source>What does it mean?</source>
        <translation>Vad betyder det?</translation>
    </message>
    <message>
        <source>Which dialect does {name} speak?</source>
        <translation>Vilken dialekt pratar {name}?</translation>
    </message>
    <message>
        <source>Which dialect is on your card?</source>
        <translation>Vilken dialekt står på ditt kort?</translation>
    </message>
    <message>
        <source>Which job does {name} have?</source>
        <translation>Vilket yrke har {name}?</translation>
    </message>
    <message>
        <source>Which one was it?</source>
        <translation>Vad var rätt svar?</translation>
    </message>
    <message>
        <source>You were right!</source>
        <translation>Du gissade rätt!</translation>
    </message>
    <message>
        <source>Your guess: {guess}</source>
        <translation>Din gissning: {guess}</translation>
    </message>
    <message>
        <source>explains</source>
        <translation>förklarar</translation>
    </message>
    <message>
        <source>{name} is looking at the laptop</source>
        <translation>{name} tittar på datorn</translation>
    </message>
    <message>
        <source>{name} looks at the secret first.</source>
        <translation>Först tittar {name} på hemligheten.</translation>
    </message>
    <message>
        <source>{name} spoke {answer}!</source>
        <translation>{name} pratade {answer}!</translation>
    </message>
    <message>
        <source>{name} was the {answer}!</source>
        <translation>{name} var {answer}!</translation>
    </message>
</context>
<context>
    <name>Damage</name>
    <message>
        <source>Could not be read in full: {names}. The app does without, and nothing is deleted: see {folder}</source>
        <translation>Gick inte att läsa helt: {names}. Appen klarar sig utan, och inget raderas: se {folder}</translation>
    </message>
    <message>
        <source>a deck</source>
        <translation>en kortlek</translation>
    </message>
    <message>
        <source>a match of {game}</source>
        <translation>en match i {game}</translation>
    </message>
    <message>
        <source>the cards sent from phones</source>
        <translation>korten som skickats från mobiler</translation>
    </message>
    <message>
        <source>the choice of decks</source>
        <translation>valet av kortlekar</translation>
    </message>
    <message>
        <source>the deck “{name}”</source>
        <translation>kortleken ”{name}”</translation>
    </message>
    <message>
        <source>the list of dealt cards</source>
        <translation>listan över dragna kort</translation>
    </message>
    <message>
        <source>the list of finished matches</source>
        <translation>listan över avslutade matcher</translation>
    </message>
    <message>
        <source>the list of phones</source>
        <translation>listan över mobiler</translation>
    </message>
    <message>
        <source>the list of players</source>
        <translation>listan över spelare</translation>
    </message>
    <message>
        <source>the note of an unfinished restore</source>
        <translation>noteringen om en avbruten återställning</translation>
    </message>
    <message>
        <source>the quote book</source>
        <translation>citatboken</translation>
    </message>
    <message>
        <source>the settings</source>
        <translation>inställningarna</translation>
    </message>
    <message>
        <source>the sound settings</source>
        <translation>ljudinställningarna</translation>
    </message>
    <message>
        <source>the window&apos;s layout</source>
        <translation>fönstrets layout</translation>
    </message>
    <message>
        <source>what your set-ups remember</source>
        <translation>era senaste val före matcherna</translation>
    </message>
    <message>
        <source>your cards for {game}</source>
        <translation>era kort till {game}</translation>
    </message>
    <message>
        <source>your own words</source>
        <translation>era egna ord</translation>
    </message>
</context>
<context>
    <name>Dealing</name>
    <message>
        <source>Deal</source>
        <translation>Dela ut</translation>
    </message>
    <message>
        <source>Deal: they will borrow</source>
        <translation>Dela ut: de får låna</translation>
    </message>
    <message>
        <source>No phone? Join a team, or borrow one.</source>
        <translation>Ingen mobil? Gå med i ett lag eller låna en.</translation>
    </message>
    <message>
        <source>Ready to deal</source>
        <translation>Dags att dela ut</translation>
    </message>
    <message>
        <source>The box</source>
        <translation>Lådan</translation>
    </message>
    <message>
        <source>Turn on &amp;phones</source>
        <translation>Anslut &amp;mobiler</translation>
    </message>
    <message>
        <source>Without the box, it takes at least one phone.</source>
        <translation>Utan lådan behövs minst en mobil.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>saknas</translation>
    </message>
    <message>
        <source>we have it</source>
        <translation>har vi</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n answer card(s).</source>
        <translation>
            <numerusform>%n svarskort.</numerusform>
            <numerusform>%n svarskort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) may be dealt again.</source>
        <translation>
            <numerusform>%n kort kan dras igen.</numerusform>
            <numerusform>%n kort kan dras igen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) will never be dealt.</source>
        <translation>
            <numerusform>%n kort kommer aldrig att dras.</numerusform>
            <numerusform>%n kort kommer aldrig att dras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point card(s) in play, {fresh} not yet dealt.</source>
        <translation>
            <numerusform>%n poängkort i spel, {fresh} ännu inte draget.</numerusform>
            <numerusform>%n poängkort i spel, {fresh} ännu inte dragna.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n secret card(s) from phones to come.</source>
        <translation>
            <numerusform>%n hemligt kort från mobilerna väntar.</numerusform>
            <numerusform>%n hemliga kort från mobilerna väntar.</numerusform>
        </translation>
    </message>
    <message>
        <source>A blank</source>
        <translation>En lucka</translation>
    </message>
    <message>
        <source>A comment</source>
        <translation>En kommentar</translation>
    </message>
    <message>
        <source>A heading</source>
        <translation>En rubrik</translation>
    </message>
    <message>
        <source>A new deck. Give it a name and some cards.</source>
        <translation>En ny kortlek. Ge den ett namn och några kort.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Ett citattecken avslutas aldrig.</translation>
    </message>
    <message>
        <source>A ruled line or a total</source>
        <translation>En linje eller en summa</translation>
    </message>
    <message>
        <source>Add bonuses</source>
        <translation>Lägg till bonusar</translation>
    </message>
    <message>
        <source>Allow again</source>
        <translation>Tillåt igen</translation>
    </message>
    <message>
        <source>Answer cards</source>
        <translation>Svarskort</translation>
    </message>
    <message>
        <source>Answer order</source>
        <translation>Svarsordning</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>Are the cards marked ? of the right kind? If not, move them.</source>
        <translation>Är korten med ? av rätt sort? Flytta dem annars.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Cards in</source>
        <translation>Kortens språk</translation>
    </message>
    <message>
        <source>Check what was left out, and any notes.</source>
        <translation>Kolla vad som utelämnades, och eventuella anmärkningar.</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Kolumn {number}</translation>
    </message>
    <message>
        <source>Copy of {name}</source>
        <translation>Kopia av {name}</translation>
    </message>
    <message>
        <source>Copy some cards first: one a line, or a spreadsheet&apos;s rows.</source>
        <translation>Kopiera några kort först: ett per rad, eller rader ur ett kalkylblad.</translation>
    </message>
    <message>
        <source>Copy to edit</source>
        <translation>Kopiera och redigera</translation>
    </message>
    <message>
        <source>Deal it next</source>
        <translation>Dela ut det härnäst</translation>
    </message>
    <message>
        <source>Deal your own cards often</source>
        <translation>Dela ut era egna kort ofta</translation>
    </message>
    <message>
        <source>Decks and packs</source>
        <translation>Kortlekar och paket</translation>
    </message>
    <message>
        <source>Decks for Det Dårlige Selskab</source>
        <translation>Kortlekar till Det Dårlige Selskab</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Delete the deck</source>
        <translation>Ta bort kortleken</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>Ta bort paketet</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n card(s).</source>
        <translation>
            <numerusform>%n kort togs bort.</numerusform>
            <numerusform>%n kort togs bort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “{name}”.</source>
        <translation>”{name}” togs bort.</translation>
    </message>
    <message>
        <source>Drop or paste a list, a spreadsheet or a document here.</source>
        <translation>Släpp eller klistra in en lista, ett kalkylblad eller ett dokument här.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Redigera</translation>
    </message>
    <message>
        <source>Edit the card</source>
        <translation>Redigera kortet</translation>
    </message>
    <message>
        <source>Enter starts the next card.</source>
        <translation>Enter påbörjar nästa kort.</translation>
    </message>
    <message>
        <source>Everything was read.</source>
        <translation>Allt gick att läsa.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportera…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importera</translation>
    </message>
    <message numerus="yes">
        <source>Import %n card(s)</source>
        <translation>
            <numerusform>Importera %n kort</numerusform>
            <numerusform>Importera %n kort</numerusform>
        </translation>
    </message>
    <message>
        <source>Import cards</source>
        <translation>Importera kort</translation>
    </message>
    <message>
        <source>Imported “{name}”. It is in play.</source>
        <translation>”{name}” är importerad och med i spelet.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importera…</translation>
    </message>
    <message numerus="yes">
        <source>It has %n answer card(s), which --json prints.</source>
        <translation>
            <numerusform>Den har %n svarskort, som --json skriver ut.</numerusform>
            <numerusform>Den har %n svarskort, som --json skriver ut.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no bonuses: give one card in six a bonus</source>
        <translation>Bonusar saknas: ge vart sjätte kort en bonus</translation>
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
        <source>It is too large: the limit is {limit} MB unpacked.</source>
        <translation>Filen är för stor: gränsen är {limit} MB uppackad.</translation>
    </message>
    <message>
        <source>It is too large: the limit is {limit} MB.</source>
        <translation>Innehållet är för stort: gränsen är {limit} MB.</translation>
    </message>
    <message>
        <source>It takes too long to read: the limit is {limit} seconds.</source>
        <translation>Den tar för lång tid att läsa: gränsen är {limit} sekunder.</translation>
    </message>
    <message>
        <source>Kind of card</source>
        <translation>Korttyp</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Utelämnat</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n cell(s), such as “{value}”: {cause}</source>
        <translation>
            <numerusform>Utelämnade %n cell, ”{value}”: {cause}</numerusform>
            <numerusform>Utelämnade %n celler, till exempel ”{value}”: {cause}</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out {place}: {cause}</source>
        <translation>Utelämnade {place}: {cause}</translation>
    </message>
    <message>
        <source>Mixed cards</source>
        <translation>Blandade kort</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Flytta till</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nytt kort</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Ny kortlek</translation>
    </message>
    <message>
        <source>No card has those words.</source>
        <translation>Inget kort innehåller de orden.</translation>
    </message>
    <message>
        <source>No cards were found.</source>
        <translation>Inga kort hittades.</translation>
    </message>
    <message>
        <source>No cards yet. Write one with New card.</source>
        <translation>Inga kort än. Skriv ett med Nytt kort.</translation>
    </message>
    <message>
        <source>No language given</source>
        <translation>Inget språk angivet</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Används inte</translation>
    </message>
    <message>
        <source>Nothing says which kind of card “{value}” is.</source>
        <translation>Det framgår inte vilken sorts kort ”{value}” är.</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Inget importerades</translation>
    </message>
    <message>
        <source>Number of answers</source>
        <translation>Antal svar</translation>
    </message>
    <message>
        <source>One card in six has a bonus now.</source>
        <translation>Nu har vart sjätte kort en bonus.</translation>
    </message>
    <message>
        <source>Only your own cards</source>
        <translation>Bara era egna kort</translation>
    </message>
    <message>
        <source>Other cards</source>
        <translation>Övriga kort</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Klistra in</translation>
    </message>
    <message>
        <source>Pasted cards</source>
        <translation>Inklistrade kort</translation>
    </message>
    <message>
        <source>Point cards</source>
        <translation>Poängkort</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Läser…</translation>
    </message>
    <message>
        <source>Rows that were left out, and notes</source>
        <translation>Utelämnade rader och anmärkningar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>Saved “{text}”.</source>
        <translation>”{text}” har sparats.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Sök</translation>
    </message>
    <message>
        <source>Someone at the table</source>
        <translation>Någon vid bordet</translation>
    </message>
    <message>
        <source>Someone’s</source>
        <translation>Någons</translation>
    </message>
    <message>
        <source>Template…</source>
        <translation>Mall…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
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
        <source>The app&apos;s language</source>
        <translation>Appens språk</translation>
    </message>
    <message>
        <source>The card has no text.</source>
        <translation>Kortet saknar text.</translation>
    </message>
    <message>
        <source>The cards&apos; language is now set to {language}.</source>
        <translation>Kortens språk är nu inställt på {language}.</translation>
    </message>
    <message>
        <source>The copy is yours to change.</source>
        <translation>Kopian kan du ändra som du vill.</translation>
    </message>
    <message>
        <source>The deck has a new name.</source>
        <translation>Kortleken har fått ett nytt namn.</translation>
    </message>
    <message>
        <source>The deck&apos;s language</source>
        <translation>Kortlekens språk</translation>
    </message>
    <message>
        <source>The deck&apos;s language has been changed.</source>
        <translation>Kortlekens språk har ändrats.</translation>
    </message>
    <message>
        <source>The deck&apos;s name</source>
        <translation>Kortlekens namn</translation>
    </message>
    <message>
        <source>The file is damaged. Save it again, or paste its text.</source>
        <translation>Filen är skadad. Spara den igen, eller klistra in texten.</translation>
    </message>
    <message>
        <source>The spreadsheet saved the error {value} in place of the text.</source>
        <translation>Kalkylprogrammet sparade felet {value} i stället för texten.</translation>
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
        <source>There is room for {limit} cards of your own in each language.</source>
        <translation>Det finns plats för {limit} egna kort på varje språk.</translation>
    </message>
    <message>
        <source>This is a picture. Only a .jpg or .png of a point card or an answer card can be read.</source>
        <translation>Det här är en bild. Bara en .jpg eller .png av ett poängkort eller svarskort kan läsas.</translation>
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
        <source>This is no text that can be read. If it is a deck, save it as UTF-8.</source>
        <translation>Det här går inte att läsa som text. Spara filen som UTF-8 om det är en kortlek.</translation>
    </message>
    <message>
        <source>This is {value}, which cannot be read. Paste the cards as text.</source>
        <translation>Det här är {value}, som inte går att läsa. Klistra in korten som text.</translation>
    </message>
    <message>
        <source>This kind of office file cannot be read. Save it as CSV or .docx, with no password.</source>
        <translation>Den här sortens Office-fil går inte att läsa. Spara den som CSV eller .docx, utan lösenord.</translation>
    </message>
    <message>
        <source>Tick what to deal from</source>
        <translation>Kryssa i det ni vill spela med</translation>
    </message>
    <message>
        <source>Unnamed deck</source>
        <translation>Namnlös kortlek</translation>
    </message>
    <message numerus="yes">
        <source>Unsure: %n card(s) put under {kind}, such as “{value}”.</source>
        <translation>
            <numerusform>Osäkert: %n kort lades under {kind}, ”{value}”.</numerusform>
            <numerusform>Osäkert: %n kort lades under {kind}, till exempel ”{value}”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsure: the column with “{value}” was left out. Does it hold cards?</source>
        <translation>Osäkert: kolumnen med ”{value}” utelämnades. Innehåller den kort?</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>Vad kolumnerna innehåller</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Var</translation>
    </message>
    <message>
        <source>Which column holds the cards?</source>
        <translation>I vilken kolumn står korten?</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Varför</translation>
    </message>
    <message>
        <source>Your box</source>
        <translation>Er låda</translation>
    </message>
    <message>
        <source>Your own cards</source>
        <translation>Era egna kort</translation>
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
        <source>“{value}” ({place}) comes again with other details. The first stands.</source>
        <translation>”{value}” ({place}) återkommer med andra uppgifter. Det första gäller.</translation>
    </message>
    <message>
        <source>“{value}” ({place}) does not have as many blanks as answers. The file&apos;s number stands.</source>
        <translation>”{value}” ({place}) har inte lika många luckor som svar. Filens antal gäller.</translation>
    </message>
    <message>
        <source>“{value}” is longer than {length} characters.</source>
        <translation>”{value}” är längre än {length} tecken.</translation>
    </message>
    <message>
        <source>“{value}” is not a level from 1 to {length}.</source>
        <translation>”{value}” är inte en nivå från 1 till {length}.</translation>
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
        <source>“{value}” needs an answer.</source>
        <translation>”{value}” behöver ett svar.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more.</source>
        <translation>
            <numerusform>… och %n till.</numerusform>
            <numerusform>… och %n till.</numerusform>
        </translation>
    </message>
    <message>
        <source>‹name’s›</source>
        <translation>‹namns›</translation>
    </message>
    <message>
        <source>‹name›</source>
        <translation>‹namn›</translation>
    </message>
</context>
<context>
    <name>Dialects</name>
    <message>
        <source>A cheerful tune that rises at the end</source>
        <translation>Glad melodi som går upp på slutet</translation>
    </message>
    <message>
        <source>A throaty R, and vowels that glide</source>
        <translation>Skorrande R och vokaler som glider</translation>
    </message>
    <message>
        <source>Diphthongs: “sten” becomes “stain”</source>
        <translation>Diftonger: ”sten” blir ”stain”</translation>
    </message>
    <message>
        <source>Drawn-out, wide-open vowels; r like w</source>
        <translation>Utdragna, vidöppna vokaler; r som w</translation>
    </message>
    <message>
        <source>Quick and nasal, with ä close to e</source>
        <translation>Snabbt och nasalt, med ä nära e</translation>
    </message>
    <message>
        <source>R drops out: “kort” becomes “kott”</source>
        <translation>R försvinner: ”kort” blir ”kott”</translation>
    </message>
    <message>
        <source>Rolling, a thick L, e-endings</source>
        <translation>Böljande melodi, tjockt L, e-ändelser</translation>
    </message>
    <message>
        <source>Slow, a thick L, clipped endings</source>
        <translation>Lugnt, tjockt L, kapade ändelser</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n ord</numerusform>
            <numerusform>%n ord</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Guessed right</source>
        <translation>Gissade rätt</translation>
    </message>
    <message>
        <source>Judged by {name}.</source>
        <translation>{name} dömde.</translation>
    </message>
    <message>
        <source>Most words</source>
        <translation>Flest ord</translation>
    </message>
    <message>
        <source>No point</source>
        <translation>Ingen poäng</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Motståndare</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Vägrade</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Rätt svar</translation>
    </message>
    <message>
        <source>Robbed</source>
        <translation>Bestulen</translation>
    </message>
    <message>
        <source>Said part of the word</source>
        <translation>Sa en del av ordet</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Insatser</translation>
    </message>
    <message>
        <source>Take it away</source>
        <translation>Ta bort det</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>Skriv in det</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vinnare</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Fel svar</translation>
    </message>
    <message>
        <source>{name} had the turn.</source>
        <translation>Det var {name} som spelade.</translation>
    </message>
</context>
<context>
    <name>Emblems</name>
    <message>
        <source>anchor</source>
        <translation>ankare</translation>
    </message>
    <message>
        <source>bolt</source>
        <translation>blixt</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>katt</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>fisk</translation>
    </message>
    <message>
        <source>flame</source>
        <translation>låga</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>räv</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>hjärta</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>löv</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>måne</translation>
    </message>
    <message>
        <source>note</source>
        <translation>not</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>raket</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>sol</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong in the app. The score stands, so play on. Details: {path}</source>
        <translation>Något gick fel i appen. Ställningen står kvar, så spela vidare. Detaljer: {path}</translation>
    </message>
</context>
<context>
    <name>Evening</name>
    <message>
        <source>The moves before it stand, and the file is kept.</source>
        <translation>De tidigare dragen gäller, och filen finns kvar.</translation>
    </message>
</context>
<context>
    <name>Feats</name>
    <message>
        <source>A clear win</source>
        <translation>Klar seger</translation>
    </message>
    <message>
        <source>A photo finish</source>
        <translation>Målfoto</translation>
    </message>
    <message>
        <source>Fought bravely</source>
        <translation>Kämpade tappert</translation>
    </message>
    <message>
        <source>From {points} points to 1</source>
        <translation>Från {points} poäng till 1</translation>
    </message>
    <message>
        <source>Had the last word</source>
        <translation>Fick sista ordet</translation>
    </message>
    <message>
        <source>Said Beast, played a Bat</source>
        <translation>Sa djur, lade en fladdermus</translation>
    </message>
    <message>
        <source>Said Beast, played a Bird</source>
        <translation>Sa djur, lade en fågel</translation>
    </message>
    <message>
        <source>Said Bird, played a Bat</source>
        <translation>Sa fågel, lade en fladdermus</translation>
    </message>
    <message>
        <source>Said Bird, played a Beast</source>
        <translation>Sa fågel, lade ett djur</translation>
    </message>
    <message>
        <source>Spot on</source>
        <translation>På pricken</translation>
    </message>
    <message>
        <source>Stole a point</source>
        <translation>Stal en poäng</translation>
    </message>
    <message>
        <source>Stop, thief!</source>
        <translation>Ta fast tjuven!</translation>
    </message>
    <message>
        <source>The big lie</source>
        <translation>Den stora lögnen</translation>
    </message>
    <message>
        <source>The comeback</source>
        <translation>Upphämtningen</translation>
    </message>
    <message>
        <source>The duel</source>
        <translation>Duellen</translation>
    </message>
    <message>
        <source>The great crash</source>
        <translation>Den stora kraschen</translation>
    </message>
    <message>
        <source>The jackpot</source>
        <translation>Storvinsten</translation>
    </message>
    <message numerus="yes">
        <source>Took %n stake(s)</source>
        <translation>
            <numerusform>Tog hem %n insats</numerusform>
            <numerusform>Tog hem %n insatser</numerusform>
        </translation>
    </message>
    <message>
        <source>Was robbed</source>
        <translation>Blev bestulen</translation>
    </message>
    <message numerus="yes">
        <source>Won by %n point(s)</source>
        <translation>
            <numerusform>Vann med %n poängs marginal</numerusform>
            <numerusform>Vann med %n poängs marginal</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} guessed right</source>
        <translation>{count} gissade rätt</translation>
    </message>
</context>
<context>
    <name>Final</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n bricka</numerusform>
            <numerusform>%n brickor</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the tiles</source>
        <translation>Ändra brickorna</translation>
    </message>
    <message>
        <source>How many tiles do you have?</source>
        <translation>Hur många brickor har du?</translation>
    </message>
    <message>
        <source>Reveal the totals</source>
        <translation>Avslöja resultatet</translation>
    </message>
    <message>
        <source>Start the hourglass first.</source>
        <translation>Starta timglaset först.</translation>
    </message>
    <message>
        <source>The final! Count your tiles</source>
        <translation>Final! Räkna era brickor</translation>
    </message>
    <message>
        <source>The final: words from your own tiles!</source>
        <translation>Final: bilda ord av dina brickor!</translation>
    </message>
    <message>
        <source>Tiles + words: the most wins.</source>
        <translation>Brickor + ord: flest vinner.</translation>
    </message>
    <message>
        <source>Tiles: {name}</source>
        <translation>Brickor: {name}</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>&amp;Another alphabet</source>
        <translation>&amp;Annat alfabet</translation>
    </message>
    <message>
        <source>&amp;Fresh tiles</source>
        <translation>&amp;Nya brickor</translation>
    </message>
    <message>
        <source>Another grid</source>
        <translation>Nytt rutnät</translation>
    </message>
    <message>
        <source>Covered until you go on.</source>
        <translation>Dolda tills ni fortsätter.</translation>
    </message>
    <message>
        <source>Each letter touches the one before. ★ is any letter.</source>
        <translation>Bokstäverna ska hänga ihop. ★ är valfri bokstav.</translation>
    </message>
    <message>
        <source>Everyone ready?</source>
        <translation>Är alla redo?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Lämna</translation>
    </message>
    <message>
        <source>Leave this grid? It is not kept.</source>
        <translation>Lämna rutnätet? Det sparas inte.</translation>
    </message>
    <message>
        <source>Letter grid</source>
        <translation>Ordjakten</translation>
    </message>
    <message>
        <source>Letters: {language}</source>
        <translation>Bokstäver: {language}</translation>
    </message>
    <message>
        <source>No peeking!</source>
        <translation>Inte tjuvkika!</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausat</translation>
    </message>
    <message>
        <source>Pens down!</source>
        <translation>Ner med pennorna!</translation>
    </message>
    <message>
        <source>Play with the tiles on the board.</source>
        <translation>Spela med brickorna på spelplanen.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spelare {number}</translation>
    </message>
    <message>
        <source>✓ Counted</source>
        <translation>✓ Räknat</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>&amp;Keep it after all</source>
        <translation>&amp;Behåll den ändå</translation>
    </message>
    <message>
        <source>&amp;Keep the rest of it</source>
        <translation>Behåll rest&amp;en</translation>
    </message>
    <message>
        <source>&amp;Remove it</source>
        <translation>T&amp;a bort den</translation>
    </message>
    <message>
        <source>&amp;Remove: {round}</source>
        <translation>T&amp;a bort: {round}</translation>
    </message>
    <message>
        <source>A correction</source>
        <translation>En rättelse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Choose what really happened.</source>
        <translation>Välj vad som egentligen hände.</translation>
    </message>
    <message>
        <source>Earlier rounds…</source>
        <translation>Tidigare rundor…</translation>
    </message>
    <message>
        <source>Make the change</source>
        <translation>Gör ändringen</translation>
    </message>
    <message>
        <source>No longer fits: {round}.</source>
        <translation>Stämmer inte längre: {round}.</translation>
    </message>
    <message>
        <source>Put r&amp;ight</source>
        <translation>&amp;Rätta till</translation>
    </message>
    <message>
        <source>Remove &amp;all {count} that do not fit</source>
        <translation>Ta bort a&amp;lla {count} som inte stämmer</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runda {number}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundor</translation>
    </message>
    <message>
        <source>The match goes on.</source>
        <translation>Matchen fortsätter.</translation>
    </message>
    <message>
        <source>The scores</source>
        <translation>Poängen</translation>
    </message>
    <message>
        <source>This will be removed. The later rounds stay.</source>
        <translation>Den här tas bort. De senare rundorna står kvar.</translation>
    </message>
    <message>
        <source>{round} With the change, that gives {name} {now}, not {was}.</source>
        <translation>{round} Med ändringen ger det {name} {now}, inte {was}.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>&amp;All time</source>
        <translation>&amp;Genom tiderna</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>M&amp;obiler</translation>
    </message>
    <message>
        <source>&amp;Quote book</source>
        <translation>&amp;Citatboken</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Visa mig</translation>
    </message>
    <message>
        <source>&amp;Tonight</source>
        <translation>I &amp;kväll</translation>
    </message>
    <message>
        <source>Bring the box. We keep score.</source>
        <translation>Ta fram spelet. Vi håller räkningen.</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Pågår</translation>
    </message>
    <message>
        <source>Last time: {game}, with {names}.</source>
        <translation>Förra gången: {game}, med {names}.</translation>
    </message>
    <message>
        <source>Latest result</source>
        <translation>Senaste resultatet</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Återuppta</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Samma igen</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <translation>Vänd på det</translation>
    </message>
    <message>
        <source>Welcome back!</source>
        <translation>Välkomna tillbaka!</translation>
    </message>
    <message>
        <source>Welcome back! The cup is with {names}.</source>
        <translation>Välkomna tillbaka! Pokalen står hos {names}.</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>Vad ska vi spela?</translation>
    </message>
    <message>
        <source>With a phone: {names}.</source>
        <translation>Med mobil: {names}.</translation>
    </message>
</context>
<context>
    <name>Hourglass</name>
    <message>
        <source>&amp;Another length</source>
        <translation>&amp;Annan tid</translation>
    </message>
    <message>
        <source>&amp;Hourglass</source>
        <translation>&amp;Timglas</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Less time</source>
        <translation>Kortare tid</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Längre tid</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausat</translation>
    </message>
    <message>
        <source>Restart the &amp;hourglass</source>
        <translation>Starta om &amp;timglaset</translation>
    </message>
    <message>
        <source>Start the hourglass</source>
        <translation>Starta timglaset</translation>
    </message>
    <message>
        <source>Time!</source>
        <translation>Stopp!</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} min</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>&amp;Full screen on or off</source>
        <translation>&amp;Helskärm på eller av</translation>
    </message>
    <message>
        <source>&amp;Menu</source>
        <translation>&amp;Meny</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Mer</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>&amp;Startskärm</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellanslag</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>&amp;All the rules</source>
        <translation>&amp;Alla regler</translation>
    </message>
    <message>
        <source>1 for each word. Or by length: 1 up to four letters, then 2, 3, 5 and 11.</source>
        <translation>1 för varje ord. Eller efter längd: 1 upp till fyra bokstäver, sedan 2, 3, 5 och 11.</translation>
    </message>
    <message>
        <source>A blank goes “biiiiip”. Everyone has 13 secret answer cards.</source>
        <translation>En lucka läses ”biiiiip”. Alla har 13 hemliga svarskort.</translation>
    </message>
    <message>
        <source>A damp clown</source>
        <translation>En fuktig clown</translation>
    </message>
    <message>
        <source>A draw leaves the Bats out</source>
        <translation>Vid oavgjort blir fladdermössen utan</translation>
    </message>
    <message>
        <source>Alone, one against one, or all at once. The Language Police settles any dispute.</source>
        <translation>På egen hand, i duell eller alla samtidigt. Språkpolisen avgör alla tvister.</translation>
    </message>
    <message>
        <source>Beasts fight Birds, and the Bats join the winners. With one kind only, everyone scores.</source>
        <translation>Djur slåss mot fåglar, och fladdermössen håller på vinnarna. Med bara en sort får alla poäng.</translation>
    </message>
    <message>
        <source>Beasts, Birds and Bats</source>
        <translation>Djur, fåglar och fladdermöss</translation>
    </message>
    <message>
        <source>Collect letters</source>
        <translation>Samla bokstäver</translation>
    </message>
    <message>
        <source>Crying on the bus</source>
        <translation>Att gråta på bussen</translation>
    </message>
    <message>
        <source>Deal out all the cards. When they run out, most points wins.</source>
        <translation>Dela ut alla kort. När de är slut vinner den som har flest poäng.</translation>
    </message>
    <message>
        <source>Describe a secret word with made-up words. You and the first to guess it get 1 letter each.</source>
        <translation>Beskriv ett hemligt ord med påhittade ord. Du och den som gissar det först får 1 bokstav var.</translation>
    </message>
    <message>
        <source>Each tile touches the one before</source>
        <translation>Varje bricka nuddar den förra</translation>
    </message>
    <message>
        <source>Everyone finds words in which each tile touches the one before. Most words gets 1 letter.</source>
        <translation>Alla letar ord där varje bricka nuddar den förra. Flest ord ger 1 bokstav.</translation>
    </message>
    <message>
        <source>Everyone makes words from their own tiles until the sand is out. Most tiles + words wins.</source>
        <translation>Alla bildar ord av sina egna brickor tills sanden runnit ut. Högst summa av brickor och ord vinner.</translation>
    </message>
    <message>
        <source>Everyone searches at once</source>
        <translation>Alla letar samtidigt</translation>
    </message>
    <message>
        <source>Explain ever harder words in turn. The first to fail gives the other 1 letter.</source>
        <translation>Turas om att förklara allt svårare ord. Den som missar först ger den andra 1 bokstav.</translation>
    </message>
    <message>
        <source>Grandma&apos;s secret</source>
        <translation>Mormors hemlighet</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Så spelar ni</translation>
    </message>
    <message>
        <source>Inflected words count. Names and abbreviations do not. The Language Police decides.</source>
        <translation>Böjda ord räknas, men inte namn och förkortningar. Språkpolisen avgör.</translation>
    </message>
    <message>
        <source>Keep them face down. When someone has enough of them, the final begins.</source>
        <translation>Håll dem dolda. När någon har tillräckligt många börjar finalen.</translation>
    </message>
    <message>
        <source>Know your words</source>
        <translation>Kan du dina ord?</translation>
    </message>
    <message>
        <source>No fight, nowhere to hide</source>
        <translation>Ingen strid, inget gömställe</translation>
    </message>
    <message>
        <source>No party is complete without ____.</source>
        <translation>Det blir ingen fest utan ____.</translation>
    </message>
    <message>
        <source>One card for each blank, face down. The judge shuffles them and reads them out.</source>
        <translation>Ett dolt kort för varje lucka. Domaren blandar dem och läser upp dem.</translation>
    </message>
    <message>
        <source>Perform</source>
        <translation>Spela teater</translation>
    </message>
    <message>
        <source>Pick the square on the screen, and it tells you what to do. You play for letters.</source>
        <translation>Välj rutan på skärmen, så får ni veta vad ni ska göra. Ni spelar om bokstäver.</translation>
    </message>
    <message>
        <source>Play a card, or write your own. Only the winner is ever named.</source>
        <translation>Spela ett kort eller skriv ett eget. Bara vinnaren avslöjas.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spela vidare</translation>
    </message>
    <message>
        <source>Put down a card, and bluff</source>
        <translation>Lägg ett kort och bluffa</translation>
    </message>
    <message>
        <source>Read a sentence in a secret dialect. Right guesses give letters to both sides.</source>
        <translation>Läs en mening på en hemlig dialekt. Rätt gissning ger bokstäver åt båda.</translation>
    </message>
    <message>
        <source>Read a text as someone in a secret job. Right guesses give letters to both sides.</source>
        <translation>Läs en text som någon med ett hemligt yrke. Rätt gissning ger bokstäver åt båda.</translation>
    </message>
    <message>
        <source>Refill until hand and points make 13. The next player judges. First to the target wins.</source>
        <translation>Fyll på tills kort och poäng blir 13. Nästa spelare dömer. Först till målet vinner.</translation>
    </message>
    <message>
        <source>Roll, move, and do the square</source>
        <translation>Slå, flytta och gör som rutan säger</translation>
    </message>
    <message>
        <source>Sideways, up, down or diagonally. A tile is used once in a word.</source>
        <translation>Åt sidan, uppåt, nedåt eller diagonalt. En bricka används en gång per ord.</translation>
    </message>
    <message>
        <source>Some cards have a bonus</source>
        <translation>Vissa kort har en bonus</translation>
    </message>
    <message>
        <source>Stake a point on a second answer</source>
        <translation>Satsa en poäng på ett svar till</translation>
    </message>
    <message>
        <source>Take turns, face up or down. Call it a Beast or a Bird: you may lie. Then reveal them all.</source>
        <translation>Lägg ett kort var, öppet eller dolt. Säg djur eller fågel: du får ljuga. Vänd sedan alla kort.</translation>
    </message>
    <message>
        <source>The best answer takes the point</source>
        <translation>Bästa svaret tar poängen</translation>
    </message>
    <message>
        <source>The judge reads a point card</source>
        <translation>Domaren läser ett poängkort</translation>
    </message>
    <message>
        <source>The larger side scores</source>
        <translation>Den större sidan får poäng</translation>
    </message>
    <message>
        <source>The next player reads a question. A right answer gets 1 letter.</source>
        <translation>Nästa spelare läser en fråga. Rätt svar ger 1 bokstav.</translation>
    </message>
    <message>
        <source>The others answer</source>
        <translation>De andra svarar</translation>
    </message>
    <message>
        <source>The points add up over the rounds. A child gets double points, and may use shorter words.</source>
        <translation>Poängen läggs ihop över rundorna. Barn får dubbla poäng och får använda kortare ord.</translation>
    </message>
    <message>
        <source>The round&apos;s winner takes every stake.</source>
        <translation>Rundans vinnare tar alla insatser.</translation>
    </message>
    <message>
        <source>The star is any letter</source>
        <translation>Stjärnan är valfri bokstav</translation>
    </message>
    <message>
        <source>The winner swaps cards or robs a neighbour, or the worst answer is left with 1 point.</source>
        <translation>Vinnaren byter kort eller rånar en granne, eller så har det sämsta svaret bara 1 poäng kvar.</translation>
    </message>
    <message>
        <source>Two Beasts and two Birds to each Bat. In turn, lay one from your phone, and call it.</source>
        <translation>Två djur och två fåglar per fladdermus. Lägg i tur och ordning från mobilen, och säg vad det är.</translation>
    </message>
    <message>
        <source>WORD</source>
        <translation>ORD</translation>
    </message>
    <message>
        <source>With Bats and just one other kind, that kind scores, however few they are.</source>
        <translation>Finns det bara fladdermöss och en sort till, förlorar fladdermössen, även om de är flest.</translation>
    </message>
    <message>
        <source>With as many Beasts as Birds, both score, and the Bats get nothing.</source>
        <translation>Med lika många djur som fåglar får båda poäng, och fladdermössen blir utan.</translation>
    </message>
    <message>
        <source>Without the box: our own deck</source>
        <translation>Utan lådan: appens egen kortlek</translation>
    </message>
    <message>
        <source>Without the box: your hand is on your phone</source>
        <translation>Utan lådan: korten finns i mobilen</translation>
    </message>
    <message>
        <source>Words give points</source>
        <translation>Ord ger poäng</translation>
    </message>
    <message>
        <source>Write down all the words you can find before the sand is out, on paper or a phone.</source>
        <translation>Skriv ner alla ord du hittar innan sanden har runnit ut, på papper eller i mobilen.</translation>
    </message>
    <message>
        <source>You have a secret, and the others guess it. Both sides get letters for a right guess.</source>
        <translation>Du har en hemlighet som de andra gissar. Rätt gissning ger bokstäver åt båda.</translation>
    </message>
</context>
<context>
    <name>LetterGrid</name>
    <message>
        <source>1 point for each word.</source>
        <translation>1 poäng per ord.</translation>
    </message>
    <message>
        <source>2 letters will do.</source>
        <translation>2 bokstäver räcker.</translation>
    </message>
    <message>
        <source>A child&apos;s points count double</source>
        <translation>Barn får dubbla poäng</translation>
    </message>
    <message>
        <source>A fine word</source>
        <translation>Snyggt ord</translation>
    </message>
    <message numerus="yes">
        <source>At least %n letter(s).</source>
        <translation>
            <numerusform>Minst %n bokstav.</numerusform>
            <numerusform>Minst %n bokstäver.</numerusform>
        </translation>
    </message>
    <message>
        <source>At least {count} letters, or 2 for {names}.</source>
        <translation>Minst {count} bokstäver, eller 2 för {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Best in the round: {names}, with %n point(s).</source>
        <translation>
            <numerusform>Bäst i rundan: {names}, med %n poäng.</numerusform>
            <numerusform>Bäst i rundan: {names}, med %n poäng.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone needs a pen and paper, or a phone.</source>
        <translation>Alla behöver papper och penna, eller en mobil.</translation>
    </message>
    <message>
        <source>Find the best words before the sand is out. No box needed.</source>
        <translation>Hitta de bästa orden innan sanden runnit ut. Ingen låda behövs.</translation>
    </message>
    <message>
        <source>Found by several</source>
        <translation>Hittat av flera</translation>
    </message>
    <message>
        <source>Good try, but it does not count</source>
        <translation>Bra försök, men det räknas inte</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Rutnät</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Bokstäver</translation>
    </message>
    <message>
        <source>Longer words score more.</source>
        <translation>Längre ord ger mer.</translation>
    </message>
    <message>
        <source>Nobody scored.</source>
        <translation>Ingen fick poäng.</translation>
    </message>
    <message>
        <source>Only {name} found</source>
        <translation>Bara {name} hittade</translation>
    </message>
    <message>
        <source>Pens or phones ready!</source>
        <translation>Fram med penna eller mobil!</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>Quick &amp;grid</source>
        <translation>&amp;Bara ett rutnät</translation>
    </message>
    <message>
        <source>Reveal the words</source>
        <translation>Avslöja orden</translation>
    </message>
    <message>
        <source>Shared words score nothing.</source>
        <translation>Ord som flera har ger inget.</translation>
    </message>
    <message>
        <source>Shortest word</source>
        <translation>Kortaste ord</translation>
    </message>
    <message>
        <source>Skip to the scores</source>
        <translation>Direkt till ställningen</translation>
    </message>
    <message>
        <source>The app doubles.</source>
        <translation>Appen dubblar.</translation>
    </message>
    <message>
        <source>The word of the round</source>
        <translation>Rundans ord</translation>
    </message>
    <message>
        <source>There is nothing more to take back in this round.</source>
        <translation>Det finns inget mer att ta tillbaka i den här rundan.</translation>
    </message>
    <message>
        <source>Well spotted, {name}!</source>
        <translation>Snyggt hittat, {name}!</translation>
    </message>
    <message>
        <source>Words in</source>
        <translation>Ord på</translation>
    </message>
    <message>
        <source>Words of two letters count for you.</source>
        <translation>För dig räcker två bokstäver.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n point(s)!</source>
        <translation>
            <numerusform>Du fick %n poäng!</numerusform>
            <numerusform>Du fick %n poäng!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your points count double!</source>
        <translation>Du får dubbla poäng!</translation>
    </message>
    <message>
        <source>by length</source>
        <translation>efter längd</translation>
    </message>
    <message>
        <source>double points</source>
        <translation>dubbla poäng</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>ingen gräns</translation>
    </message>
    <message>
        <source>per word</source>
        <translation>per ord</translation>
    </message>
    <message numerus="yes">
        <source>{count} letters: %n point(s)</source>
        <translation>
            <numerusform>{count} bokstäver: %n poäng</numerusform>
            <numerusform>{count} bokstäver: %n poäng</numerusform>
        </translation>
    </message>
    <message>
        <source>{count}+ letters</source>
        <translation>{count}+ bokst.</translation>
    </message>
    <message>
        <source>{name} counted on paper</source>
        <translation>{name} räknade på papper</translation>
    </message>
    <message>
        <source>{name} found</source>
        <translation>{name} hittade</translation>
    </message>
    <message>
        <source>{name} has the word of the round</source>
        <translation>{name} har rundans ord</translation>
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
    <name>Main</name>
    <message>
        <source>--phones takes one IPv4 address, and maybe a port, as in 192.168.1.20:8642. Not: {value}</source>
        <translation>--phones tar en IPv4-adress och eventuellt en port, som i 192.168.1.20:8642. Inte: {value}</translation>
    </message>
    <message>
        <source>Partytable cannot listen on port {port}: it is taken, or not allowed.</source>
        <translation>Partytable kan inte lyssna på port {port}: den är upptagen eller otillåten.</translation>
    </message>
    <message>
        <source>Partytable cannot start</source>
        <translation>Partytable kan inte starta</translation>
    </message>
    <message>
        <source>Partytable could not start. Start it again, and if that fails, install it again: your matches are kept. The cause is written in {path}: {cause}</source>
        <translation>Partytable kunde inte starta. Försök igen, och installera om appen om det inte hjälper: matcherna finns kvar. Orsaken står i {path}: {cause}</translation>
    </message>
    <message>
        <source>Partytable is already running, but does not answer.</source>
        <translation>Partytable är redan igång men svarar inte.</translation>
    </message>
    <message>
        <source>Partytable is already running. Turn its phones on there.</source>
        <translation>Partytable är redan igång. Slå på mobilstödet där.</translation>
    </message>
    <message>
        <source>Some system libraries are missing. On Debian or Ubuntu, run: {command}</source>
        <translation>Några systembibliotek saknas. Kör det här i Debian eller Ubuntu: {command}</translation>
    </message>
    <message>
        <source>The laptop is on no network that a phone could reach.</source>
        <translation>Datorn är inte på något nätverk som en mobil kan nå.</translation>
    </message>
    <message>
        <source>There is no screen to open a window on: DISPLAY is not set.</source>
        <translation>Det finns ingen skärm att öppna ett fönster på: DISPLAY är inte satt.</translation>
    </message>
    <message>
        <source>{address} is not one of this computer&apos;s addresses.</source>
        <translation>{address} är inte en av den här datorns adresser.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>A second screen is used as soon as it is plugged in</source>
        <translation>En andra skärm används så fort den ansluts</translation>
    </message>
    <message>
        <source>About Partytable</source>
        <translation>Om Partytable</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alla filer</translation>
    </message>
    <message>
        <source>Blank the TV</source>
        <translation>Släck tv-bilden</translation>
    </message>
    <message>
        <source>Cards and words</source>
        <translation>Kort och ord</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Filer</translation>
    </message>
    <message>
        <source>Float or dock this game</source>
        <translation>Lossa eller fäst det här spelet</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Mapp:</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Helskärm</translation>
    </message>
    <message>
        <source>Kind of file:</source>
        <translation>Filtyp:</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matcher</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
    <message>
        <source>No TV</source>
        <translation>Ingen tv</translation>
    </message>
    <message>
        <source>On the TV</source>
        <translation>Visas på tv</translation>
    </message>
    <message>
        <source>Open a match…</source>
        <translation>Öppna en match…</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneler</translation>
    </message>
    <message>
        <source>Partytable {version} is an unofficial companion. It is not made or endorsed by the games&apos; publishers.

Free software under the GNU GPL, version 3 or later. Your matches are in {folder}.</source>
        <translation>Partytable {version} är en inofficiell hjälpreda. Den är varken gjord eller godkänd av spelens utgivare.

Fri programvara under GNU GPL, version 3 eller senare. Era matcher ligger i {folder}.</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Återställ layouten</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Inställningar…</translation>
    </message>
    <message>
        <source>Sound: off</source>
        <translation>Ljud: av</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Startskärm</translation>
    </message>
    <message>
        <source>The TV is blank</source>
        <translation>Tv-bilden är släckt</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Den här skärmen</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>An earlier round was corrected. The scores stand.</source>
        <translation>En tidigare runda har rättats. Ställningen är densamma.</translation>
    </message>
    <message>
        <source>Corrected: {changes}.</source>
        <translation>Rättat: {changes}.</translation>
    </message>
    <message>
        <source>One more round, and then the leader wins.</source>
        <translation>En runda till, sedan vinner den som leder.</translation>
    </message>
    <message>
        <source>The Secret Guest</source>
        <translation>Hemliga gästen</translation>
    </message>
    <message>
        <source>The final is played now.</source>
        <translation>Nu blir det final.</translation>
    </message>
    <message>
        <source>The match ends here.</source>
        <translation>Matchen slutar här.</translation>
    </message>
    <message>
        <source>The rules have changed.</source>
        <translation>Reglerna har ändrats.</translation>
    </message>
    <message>
        <source>The turn goes to {name}.</source>
        <translation>Turen går till {name}.</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} är med igen.</translation>
    </message>
    <message>
        <source>{name} joins as seat {number}.</source>
        <translation>{name} hoppar in som nummer {number}.</translation>
    </message>
    <message>
        <source>{name} joins {team}.</source>
        <translation>{name} spelar nu ihop med {team}.</translation>
    </message>
    <message>
        <source>{name} leaves the team, and {team} plays on.</source>
        <translation>{name} lämnar laget, och {team} spelar vidare.</translation>
    </message>
    <message>
        <source>{name} now sits after {other}.</source>
        <translation>{name} sitter nu efter {other}.</translation>
    </message>
    <message>
        <source>{name} sits out.</source>
        <translation>{name} står över.</translation>
    </message>
    <message>
        <source>{old} is now called {name}.</source>
        <translation>{old} heter nu {name}.</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Dölj</translation>
    </message>
    <message>
        <source>Files were removed from {folder}. What was open is saved again. A backup brings back the rest.</source>
        <translation>Filer har tagits bort ur {folder}. Det som var öppet sparas igen. Resten kan återställas från en säkerhetskopia.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Inte sparat</translation>
    </message>
    <message>
        <source>Play on: everything is saved as soon as it can be.</source>
        <translation>Spela vidare: allt sparas så fort det går.</translation>
    </message>
</context>
<context>
    <name>OwnCards</name>
    <message>
        <source>Answer</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Vilken nivå som helst</translation>
    </message>
    <message>
        <source>Dialect, or empty for any</source>
        <translation>Dialekt, eller tomt för valfri</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rubrik</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivå</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Betydelse</translation>
    </message>
    <message>
        <source>Occupation</source>
        <translation>Yrke</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Fråga</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Mening</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>Your own cards for Värsta språket</source>
        <translation>Egna kort till Värsta språket</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poäng</numerusform>
            <numerusform>%n poäng</numerusform>
        </translation>
    </message>
    <message>
        <source>A word has at most {limit} letters.</source>
        <translation>Ett ord har högst {limit} bokstäver.</translation>
    </message>
    <message>
        <source>A word takes two tiles, so cheer the others on!</source>
        <translation>Ett ord kräver två brickor, så heja på de andra!</translation>
    </message>
    <message>
        <source>Eyes on the TV</source>
        <translation>Titta på tv:n</translation>
    </message>
    <message>
        <source>Find as many words as you can.</source>
        <translation>Hitta så många ord du kan.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Gör dig redo!</translation>
    </message>
    <message>
        <source>I found none</source>
        <translation>Jag hittade inga</translation>
    </message>
    <message>
        <source>I was not done</source>
        <translation>Jag var inte klar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>No word came from this phone.</source>
        <translation>Inga ord kom från den här mobilen.</translation>
    </message>
    <message>
        <source>Not in the word list. Appeal?</source>
        <translation>Inte i ordlistan. Överklaga?</translation>
    </message>
    <message>
        <source>Pick up to {count}, and the Police will have a look.</source>
        <translation>Välj upp till {count}, så tittar Polisen på dem.</translation>
    </message>
    <message>
        <source>Points on paper: how many?</source>
        <translation>Poäng på papper: hur många?</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Skicka</translation>
    </message>
    <message>
        <source>Take back {word}</source>
        <translation>Ångra {word}</translation>
    </message>
    <message>
        <source>The table decides aloud.</source>
        <translation>Bordet avgör tillsammans.</translation>
    </message>
    <message>
        <source>Those were tricky tiles!</source>
        <translation>Det var kluriga brickor!</translation>
    </message>
    <message>
        <source>Undo: {move}</source>
        <translation>Ångra: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more.</source>
        <translation>
            <numerusform>Väntar på %n till.</numerusform>
            <numerusform>Väntar på %n till.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {names}.</source>
        <translation>Väntar på {names}.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bra spelat!</translation>
    </message>
    <message>
        <source>Which tiles do you have?</source>
        <translation>Vilka brickor har du?</translation>
    </message>
    <message>
        <source>Which tiles were on the board?</source>
        <translation>Vilka brickor låg på spelplanen?</translation>
    </message>
    <message>
        <source>Words on paper: how many?</source>
        <translation>Ord på papper: hur många?</translation>
    </message>
    <message>
        <source>You are sitting out.</source>
        <translation>Du står över.</translation>
    </message>
    <message>
        <source>You are the Police.</source>
        <translation>Du är Polisen.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du vinner!</translation>
    </message>
    <message>
        <source>{word} (late)</source>
        <translation>{word} (sent)</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>A word</source>
        <translation>Ett ord</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Rensa</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Drag through a word</source>
        <translation>Dra fingret genom ett ord</translation>
    </message>
    <message>
        <source>Fetching the picture…</source>
        <translation>Hämtar bilden…</translation>
    </message>
    <message>
        <source>Go back once more to leave the game.</source>
        <translation>Gå bakåt en gång till för att lämna spelet.</translation>
    </message>
    <message>
        <source>Hold to see the secret</source>
        <translation>Håll ner för att se hemligheten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Gå med</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Gå med igen</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Looking for the laptop…</source>
        <translation>Letar efter datorn…</translation>
    </message>
    <message>
        <source>No answer from the laptop. The TV shows whether it counted.</source>
        <translation>Datorn svarar inte. Tv:n visar om det kom med.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Or press and hold it, to send it on.</source>
        <translation>Eller håll fingret på den för att dela.</translation>
    </message>
    <message>
        <source>Pick a photo</source>
        <translation>Välj ett foto</translation>
    </message>
    <message>
        <source>Remove {word}</source>
        <translation>Ta bort {word}</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Spara bilden</translation>
    </message>
    <message>
        <source>Sending the photo…</source>
        <translation>Skickar fotot…</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Skickat</translation>
    </message>
    <message>
        <source>Tap your tiles</source>
        <translation>Tryck på dina brickor</translation>
    </message>
    <message>
        <source>That is not the code on the TV.</source>
        <translation>Det är inte koden på tv:n.</translation>
    </message>
    <message>
        <source>That link is from another evening. Scan the TV again.</source>
        <translation>Länken är från en annan kväll. Skanna tv:n igen.</translation>
    </message>
    <message>
        <source>That text is too long.</source>
        <translation>Texten är för lång.</translation>
    </message>
    <message>
        <source>The laptop could not take that.</source>
        <translation>Datorn kunde inte ta emot det.</translation>
    </message>
    <message>
        <source>The laptop does not answer. If it lasts, check the Wi-Fi and scan the TV again.</source>
        <translation>Datorn svarar inte. Om det dröjer: kolla wifi och skanna tv:n igen.</translation>
    </message>
    <message>
        <source>There is no room for more phones. Remove one first.</source>
        <translation>Fler mobiler får inte plats. Ta bort en först.</translation>
    </message>
    <message>
        <source>This phone is no longer at the table.</source>
        <translation>Den här mobilen är inte längre med vid bordet.</translation>
    </message>
    <message>
        <source>To keep the screen on, lengthen Auto-Lock under Settings › Display.</source>
        <translation>Håll skärmen tänd: förläng Autolås under Inställningar › Skärm.</translation>
    </message>
    <message>
        <source>Too many tries. Wait a moment.</source>
        <translation>För många försök. Vänta en stund.</translation>
    </message>
    <message>
        <source>Too short: at least {count} letters.</source>
        <translation>För kort: minst {count} bokstäver.</translation>
    </message>
    <message>
        <source>Type instead</source>
        <translation>Skriv i stället</translation>
    </message>
    <message>
        <source>Type the code on the TV</source>
        <translation>Skriv koden som står på tv:n</translation>
    </message>
    <message>
        <source>Use the tiles</source>
        <translation>Använd brickorna</translation>
    </message>
    <message>
        <source>Which letter is the joker?</source>
        <translation>Vilken bokstav är jokern?</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message numerus="yes">
        <source>%n ask(s)</source>
        <translation>
            <numerusform>%n väntar</numerusform>
            <numerusform>%n väntar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>%n till väntar.</numerusform>
            <numerusform>%n till väntar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s)</source>
        <translation>
            <numerusform>%n mobil</numerusform>
            <numerusform>%n mobiler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s) waiting for a yes</source>
        <translation>
            <numerusform>%n mobil väntar på ett ja</numerusform>
            <numerusform>%n mobiler väntar på ett ja</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;List the phones</source>
        <translation>&amp;Visa mobilerna</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nej</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Throw away the %n card(s) not yet dealt</source>
        <translation>
            <numerusform>Släng %n &amp;inskickat kort</numerusform>
            <numerusform>Släng %n &amp;inskickade kort</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Throw away the %n thing(s) that it has sent</source>
        <translation>
            <numerusform>&amp;Släng det den har skickat (%n)</numerusform>
            <numerusform>&amp;Släng det den har skickat (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>A guest Wi-Fi may keep them apart. Then use a phone&apos;s hotspot.</source>
        <translation>Ett gästnätverk kan skilja dem åt. Dela då internet från en mobil.</translation>
    </message>
    <message>
        <source>A phone can send {limit} photos in an evening.</source>
        <translation>En mobil kan skicka {limit} foton på en kväll.</translation>
    </message>
    <message>
        <source>A remote or the laptop answers.</source>
        <translation>Svaret ges från en fjärrkontroll eller datorn.</translation>
    </message>
    <message>
        <source>A remote reaches tonight only.</source>
        <translation>En fjärrkontroll styr bara kvällens matcher.</translation>
    </message>
    <message>
        <source>Ask the host for a team, or wait for the next match.</source>
        <translation>Be värden om plats i ett lag, eller vänta till nästa match.</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>Be att få vara med</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>Byt namn</translation>
    </message>
    <message>
        <source>Connect the laptop to the phones&apos; Wi-Fi, or to a phone&apos;s hotspot.</source>
        <translation>Anslut datorn till mobilernas wifi, eller till en mobils internetdelning.</translation>
    </message>
    <message>
        <source>Every seat is taken</source>
        <translation>Alla platser är upptagna</translation>
    </message>
    <message>
        <source>Give the phone back</source>
        <translation>Lämna tillbaka mobilen</translation>
    </message>
    <message>
        <source>Has it died? Remove it, and {name} can borrow one.</source>
        <translation>Har den laddat ur? Ta bort den, så kan {name} låna en.</translation>
    </message>
    <message>
        <source>Hide the QR code</source>
        <translation>Dölj QR-koden</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <translation>Jag är någon annan</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Jag är {name}</translation>
    </message>
    <message>
        <source>If the laptop asks whether Partytable may use the network, allow it.</source>
        <translation>Svara ja om datorn frågar om Partytable får använda nätverket.</translation>
    </message>
    <message>
        <source>Is the phone on the same Wi-Fi, and any VPN off?</source>
        <translation>Är mobilen ansluten till samma wifi, och är VPN avstängt?</translation>
    </message>
    <message>
        <source>It would see their secret.</source>
        <translation>Då får mobilen se hemligheten.</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Gå med igen</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Lämna bordet</translation>
    </message>
    <message>
        <source>Lend the phone to {name}</source>
        <translation>Låna ut mobilen till {name}</translation>
    </message>
    <message>
        <source>Lend {name} a phone</source>
        <translation>Låna ut en mobil till {name}</translation>
    </message>
    <message>
        <source>Make it a &amp;remote</source>
        <translation>Gör till &amp;fjärrkontroll</translation>
    </message>
    <message>
        <source>May a phone play for {name}?</source>
        <translation>Får en mobil spela som {name}?</translation>
    </message>
    <message>
        <source>May a removed phone come back as {name}?</source>
        <translation>Får en borttagen mobil komma tillbaka som {name}?</translation>
    </message>
    <message>
        <source>May another phone take over for {name}?</source>
        <translation>Får en annan mobil ta över för {name}?</translation>
    </message>
    <message>
        <source>May {asker} be {name} instead?</source>
        <translation>Får {asker} vara {name} i stället?</translation>
    </message>
    <message>
        <source>May {name} join?</source>
        <translation>Får {name} vara med?</translation>
    </message>
    <message>
        <source>My pad</source>
        <translation>Mitt spel</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Strunt samma</translation>
    </message>
    <message>
        <source>New &amp;code</source>
        <translation>Ny &amp;kod</translation>
    </message>
    <message>
        <source>New address: scan again</source>
        <translation>Ny adress: skanna igen</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Ny kod</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Ny match</translation>
    </message>
    <message>
        <source>No camera? Type this in the phone&apos;s browser:</source>
        <translation>Ingen kamera? Skriv detta i mobilens webbläsare:</translation>
    </message>
    <message>
        <source>No longer a &amp;remote</source>
        <translation>Inte &amp;fjärrkontroll längre</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Inget nätverk</translation>
    </message>
    <message>
        <source>No network that phones reach</source>
        <translation>Inget nätverk som mobilerna når</translation>
    </message>
    <message>
        <source>No phone has got through</source>
        <translation>Ingen mobil har nått fram</translation>
    </message>
    <message>
        <source>No, I am another {name}</source>
        <translation>Nej, jag är en annan {name}</translation>
    </message>
    <message>
        <source>Nobody&apos;s</source>
        <translation>Ingens</translation>
    </message>
    <message>
        <source>Not saved: see the laptop.</source>
        <translation>Inte sparat: se på datorn.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Övriga namn</translation>
    </message>
    <message>
        <source>Pass the phone to {name}</source>
        <translation>Ge mobilen till {name}</translation>
    </message>
    <message>
        <source>Phone {number}</source>
        <translation>Mobil {number}</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Mobiler</translation>
    </message>
    <message>
        <source>Phones cannot be let in</source>
        <translation>Mobilerna kan inte ansluta</translation>
    </message>
    <message>
        <source>Play for {name}</source>
        <translation>Svara åt {name}</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>Fjärrkontroll</translation>
    </message>
    <message>
        <source>Remove the &amp;phone</source>
        <translation>&amp;Ta bort mobilen</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Skanna och var med</translation>
    </message>
    <message>
        <source>Scan with the Camera app</source>
        <translation>Skanna med appen Kamera</translation>
    </message>
    <message>
        <source>Show the QR code</source>
        <translation>Visa QR-koden</translation>
    </message>
    <message>
        <source>The TV shows an earlier evening</source>
        <translation>Tv:n visar en tidigare kväll</translation>
    </message>
    <message>
        <source>The answer was no.</source>
        <translation>Svaret blev nej.</translation>
    </message>
    <message>
        <source>The answer was no. Wait a little before you ask again.</source>
        <translation>Svaret blev nej. Vänta lite innan du frågar igen.</translation>
    </message>
    <message>
        <source>The hourglass waits until the QR code is closed.</source>
        <translation>Timglaset väntar tills QR-koden är stängd.</translation>
    </message>
    <message>
        <source>The laptop has only a VPN, WSL, Hyper-V or the like.</source>
        <translation>Datorn har bara VPN, WSL, Hyper-V eller liknande.</translation>
    </message>
    <message>
        <source>The system does not let Partytable listen on this network. It keeps trying.</source>
        <translation>Systemet låter inte Partytable lyssna på nätverket. Appen fortsätter försöka.</translation>
    </message>
    <message>
        <source>There is a chair for you in it.</source>
        <translation>Då får du vara med.</translation>
    </message>
    <message>
        <source>This match has no seat for you</source>
        <translation>Du har ingen plats i den här matchen</translation>
    </message>
    <message>
        <source>This match is from an earlier evening. May the phones play on in it?</source>
        <translation>Matchen är från en tidigare kväll. Får mobilerna spela vidare i den?</translation>
    </message>
    <message>
        <source>This phone</source>
        <translation>Den här mobilen</translation>
    </message>
    <message>
        <source>This phone was removed, and needs a yes to come back.</source>
        <translation>Mobilen har tagits bort och behöver ett ja för att komma tillbaka.</translation>
    </message>
    <message>
        <source>Tonight&apos;s standings</source>
        <translation>Kvällens ställning</translation>
    </message>
    <message>
        <source>Try another &amp;address</source>
        <translation>Prova en annan &amp;adress</translation>
    </message>
    <message>
        <source>Turn phones &amp;off</source>
        <translation>&amp;Stäng av mobilstödet</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>Skriv ett tal.</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Skriv ditt namn</translation>
    </message>
    <message>
        <source>Use the Camera app · same Wi-Fi</source>
        <translation>Använd appen Kamera · samma wifi</translation>
    </message>
    <message>
        <source>Use the Camera app, on the same Wi-Fi as the laptop. No internet is needed.</source>
        <translation>Använd appen Kamera, på samma wifi som datorn. Internet behövs inte.</translation>
    </message>
    <message>
        <source>Waiting for a yes</source>
        <translation>Väntar på ett ja</translation>
    </message>
    <message>
        <source>Waiting for the next match</source>
        <translation>Väntar på nästa match</translation>
    </message>
    <message>
        <source>We have a {name} already. Is that you?</source>
        <translation>Vi har redan en {name}. Är det du?</translation>
    </message>
    <message>
        <source>Which phone?</source>
        <translation>Vilken mobil?</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Vem är du?</translation>
    </message>
    <message>
        <source>Whose phone is the remote?</source>
        <translation>Vems mobil är fjärrkontroll?</translation>
    </message>
    <message>
        <source>Yes, I am leaving</source>
        <translation>Ja, jag går</translation>
    </message>
    <message>
        <source>Yes, that is me</source>
        <translation>Ja, det är jag</translation>
    </message>
    <message>
        <source>You came first!</source>
        <translation>Du kom etta!</translation>
    </message>
    <message>
        <source>You finished in place {place} of {count}</source>
        <translation>Du kom på plats {place} av {count}</translation>
    </message>
    <message>
        <source>You get a seat after this round</source>
        <translation>Du får en plats efter den här rundan</translation>
    </message>
    <message>
        <source>You have left the table</source>
        <translation>Du har lämnat bordet</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>i viloläge</translation>
    </message>
    <message>
        <source>no phone</source>
        <translation>ingen mobil</translation>
    </message>
    <message>
        <source>remote</source>
        <translation>fjärrkontroll</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>borttagen</translation>
    </message>
    <message>
        <source>{address}  ·  code {code}</source>
        <translation>{address}  ·  kod {code}</translation>
    </message>
    <message>
        <source>{lender} lends the phone to {name}</source>
        <translation>{lender} lånar ut mobilen till {name}</translation>
    </message>
    <message>
        <source>{name} now has a phone</source>
        <translation>{name} har nu en mobil</translation>
    </message>
</context>
<context>
    <name>Photos</name>
    <message>
        <source>&amp;Let the photo through</source>
        <translation>S&amp;läpp igenom fotot</translation>
    </message>
    <message>
        <source>No card&apos;s text was found in the photo.</source>
        <translation>Ingen korttext hittades på fotot.</translation>
    </message>
    <message>
        <source>Photos of cards work too.</source>
        <translation>Foton av kort går också bra.</translation>
    </message>
    <message numerus="yes">
        <source>Read %n card(s).</source>
        <translation>
            <numerusform>Läste %n kort.</numerusform>
            <numerusform>Läste %n kort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read “{text}”.</source>
        <translation>Läste ”{text}”.</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n photo(s)…</source>
        <translation>
            <numerusform>Läser %n foto…</numerusform>
            <numerusform>Läser %n foton…</numerusform>
        </translation>
    </message>
    <message>
        <source>The family filter holds the photo back.</source>
        <translation>Familjefiltret stoppar fotot.</translation>
    </message>
    <message>
        <source>The photo could not be read. Try again.</source>
        <translation>Fotot gick inte att läsa. Försök igen.</translation>
    </message>
    <message>
        <source>The photo is damaged or cut short.</source>
        <translation>Fotot är skadat eller ofullständigt.</translation>
    </message>
    <message>
        <source>The photo is too large: the limit is {pixels} megapixels.</source>
        <translation>Fotot är för stort: gränsen är {pixels} megapixlar.</translation>
    </message>
    <message>
        <source>The photo is too large: the limit is {size} MB.</source>
        <translation>Fotot är för stort: gränsen är {size} MB.</translation>
    </message>
    <message>
        <source>This computer cannot read text in photos. Type the card instead.</source>
        <translation>Den här datorn kan inte läsa text i foton. Skriv kortet i stället.</translation>
    </message>
    <message>
        <source>This is not a JPEG or PNG picture.</source>
        <translation>Det här är ingen JPEG- eller PNG-bild.</translation>
    </message>
    <message>
        <source>Unsure: check “{text}”.</source>
        <translation>Osäkert: kontrollera ”{text}”.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
    </message>
</context>
<context>
    <name>Quotes</name>
    <message>
        <source>&amp;Correct the text</source>
        <translation>&amp;Rätta texten</translation>
    </message>
    <message>
        <source>&amp;Delete the quote</source>
        <translation>&amp;Ta bort citatet</translation>
    </message>
    <message>
        <source>&amp;Nobody special</source>
        <translation>&amp;Ingen särskild</translation>
    </message>
    <message>
        <source>&amp;Yes, delete it for good</source>
        <translation>&amp;Ja, radera det för gott</translation>
    </message>
    <message>
        <source>A phone can keep {limit} quotes in an evening.</source>
        <translation>En mobil kan spara {limit} citat på en kväll.</translation>
    </message>
    <message>
        <source>After any round, keep what the room laughed at: on the laptop or a phone.</source>
        <translation>Spara det ni skrattade åt efter en runda, på datorn eller en mobil.</translation>
    </message>
    <message>
        <source>Delete the photo</source>
        <translation>Radera fotot</translation>
    </message>
    <message>
        <source>Earlier evening</source>
        <translation>Tidigare kväll</translation>
    </message>
    <message>
        <source>Everyone&apos;s</source>
        <translation>Allas</translation>
    </message>
    <message>
        <source>Give it a &amp;star</source>
        <translation>&amp;Stjärnmärk</translation>
    </message>
    <message>
        <source>Give some a star, and the ceremony shows those.</source>
        <translation>Ge de bästa en stjärna, så visas de vid prisutdelningen.</translation>
    </message>
    <message>
        <source>In the quote book: “{text}”</source>
        <translation>I citatboken: ”{text}”</translation>
    </message>
    <message>
        <source>It is in the quote book.</source>
        <translation>Nu står det i citatboken.</translation>
    </message>
    <message>
        <source>Keep a &amp;quote</source>
        <translation>Spara &amp;citat</translation>
    </message>
    <message>
        <source>Keep a photo</source>
        <translation>Spara foto</translation>
    </message>
    <message>
        <source>Later evening</source>
        <translation>Senare kväll</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Tomt än så länge</translation>
    </message>
    <message>
        <source>Quote book</source>
        <translation>Citatboken</translation>
    </message>
    <message>
        <source>Starred for the ceremony</source>
        <translation>Stjärnmärkt för prisutdelningen</translation>
    </message>
    <message>
        <source>Take the &amp;star off</source>
        <translation>Ta bort &amp;stjärnan</translation>
    </message>
    <message>
        <source>The photo could not be deleted.</source>
        <translation>Fotot gick inte att radera.</translation>
    </message>
    <message>
        <source>The photo is deleted.</source>
        <translation>Fotot är raderat.</translation>
    </message>
    <message>
        <source>The quote</source>
        <translation>Citatet</translation>
    </message>
    <message>
        <source>The quote is deleted.</source>
        <translation>Citatet är borttaget.</translation>
    </message>
    <message>
        <source>What was so funny?</source>
        <translation>Vad var så roligt?</translation>
    </message>
    <message>
        <source>Who said it?</source>
        <translation>Vem sa det?</translation>
    </message>
    <message>
        <source>Whose quotes?</source>
        <translation>Vems citat?</translation>
    </message>
    <message>
        <source>with a photo</source>
        <translation>med foto</translation>
    </message>
    <message>
        <source>{name} said it</source>
        <translation>{name} sa det</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>”{text}”</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>The file is damaged: the end of the match is missing.</source>
        <translation>Filen är skadad: slutet av matchen saknas.</translation>
    </message>
    <message>
        <source>The last line was cut short, and has been set aside.</source>
        <translation>Sista raden var avhuggen och har lagts åt sidan.</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message numerus="yes">
        <source>%n case(s) for the Police</source>
        <translation>
            <numerusform>%n fall för Polisen</numerusform>
            <numerusform>%n fall för Polisen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n bokstav</numerusform>
            <numerusform>%n bokstäver</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n ord</numerusform>
            <numerusform>%n ord</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Accept {word}</source>
        <translation>&amp;Godkänn {word}</translation>
    </message>
    <message>
        <source>&amp;Allow the late words</source>
        <translation>&amp;Godkänn de sena orden</translation>
    </message>
    <message>
        <source>&amp;Check a word</source>
        <translation>&amp;Kolla ett ord</translation>
    </message>
    <message>
        <source>&amp;Every word</source>
        <translation>&amp;Alla ord</translation>
    </message>
    <message>
        <source>&amp;Grid from the board</source>
        <translation>Rutnät från &amp;spelplanen</translation>
    </message>
    <message>
        <source>&amp;Pens down</source>
        <translation>Ner med &amp;pennorna</translation>
    </message>
    <message>
        <source>&amp;Refuse the late words</source>
        <translation>&amp;Stryk de sena orden</translation>
    </message>
    <message>
        <source>&amp;Strike {word}</source>
        <translation>&amp;Stryk {word}</translation>
    </message>
    <message>
        <source>&amp;What we missed</source>
        <translation>&amp;Det här missade vi</translation>
    </message>
    <message>
        <source>A list holds at most {limit} words.</source>
        <translation>En lista rymmer högst {limit} ord.</translation>
    </message>
    <message>
        <source>Add up your points.</source>
        <translation>Räkna ihop era poäng.</translation>
    </message>
    <message>
        <source>Best missed word</source>
        <translation>Bästa missade ordet</translation>
    </message>
    <message>
        <source>Came after the sand</source>
        <translation>Kom när tiden var ute</translation>
    </message>
    <message>
        <source>Change the tiles</source>
        <translation>Ändra brickorna</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kolla</translation>
    </message>
    <message>
        <source>Check a word</source>
        <translation>Kolla ett ord</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Räkna</translation>
    </message>
    <message>
        <source>Count your words.</source>
        <translation>Räkna era ord.</translation>
    </message>
    <message>
        <source>Everyone has counted.</source>
        <translation>Alla har räknat klart.</translation>
    </message>
    <message>
        <source>Good try, but not {word}.</source>
        <translation>Bra försök, men inte {word}.</translation>
    </message>
    <message>
        <source>Look it up in a &amp;dictionary</source>
        <translation>Slå upp i en &amp;ordbok</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Letar…</translation>
    </message>
    <message>
        <source>More words</source>
        <translation>Fler ord</translation>
    </message>
    <message>
        <source>Most words: {names}.</source>
        <translation>Flest ord: {names}.</translation>
    </message>
    <message>
        <source>New tiles are laid out.</source>
        <translation>Nya brickor ligger klara.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nästa</translation>
    </message>
    <message>
        <source>Nothing to add!</source>
        <translation>Inget att tillägga!</translation>
    </message>
    <message>
        <source>Opening the word list…</source>
        <translation>Öppnar ordlistan…</translation>
    </message>
    <message>
        <source>Pick a length, a tile or a word.</source>
        <translation>Välj en längd, en bricka eller ett ord.</translation>
    </message>
    <message>
        <source>Shared words cancel</source>
        <translation>Ord som flera har stryks</translation>
    </message>
    <message>
        <source>The app&apos;s word list is used instead.</source>
        <translation>Appens ordlista används i stället.</translation>
    </message>
    <message numerus="yes">
        <source>The grid held %n word(s).</source>
        <translation>
            <numerusform>Rutnätet rymde %n ord.</numerusform>
            <numerusform>Rutnätet rymde %n ord.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hourglass starts again.</source>
        <translation>Timglaset börjar om.</translation>
    </message>
    <message>
        <source>The longest</source>
        <translation>Det längsta</translation>
    </message>
    <message>
        <source>The {count} tiles, row by row</source>
        <translation>De {count} brickorna, rad för rad</translation>
    </message>
    <message>
        <source>Tiles typed: {typed}. Letters on the scoreboard: {won}.</source>
        <translation>Inskrivna brickor: {typed}. Bokstäver i ställningen: {won}.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Tiden är ute</translation>
    </message>
    <message>
        <source>Type ? for a joker.</source>
        <translation>Skriv ? för en joker.</translation>
    </message>
    <message>
        <source>Type a number, or the words.</source>
        <translation>Skriv ett tal, eller orden.</translation>
    </message>
    <message>
        <source>Type the tiles first.</source>
        <translation>Skriv in brickorna först.</translation>
    </message>
    <message>
        <source>What we missed</source>
        <translation>Det här missade vi</translation>
    </message>
    <message>
        <source>Which word?</source>
        <translation>Vilket ord?</translation>
    </message>
    <message>
        <source>Word lists…</source>
        <translation>Ordlistor…</translation>
    </message>
    <message>
        <source>You found {count}.</source>
        <translation>Ni hittade {count}.</translation>
    </message>
    <message>
        <source>now, or afterwards</source>
        <translation>nu eller efteråt</translation>
    </message>
    <message>
        <source>{name} decides.</source>
        <translation>{name} avgör.</translation>
    </message>
    <message>
        <source>{name}: how many, or which words?</source>
        <translation>{name}: hur många, eller vilka ord?</translation>
    </message>
    <message>
        <source>{name}: points, or the words?</source>
        <translation>{name}: poäng eller ord?</translation>
    </message>
    <message>
        <source>{name}: which tiles?</source>
        <translation>{name}: vilka brickor?</translation>
    </message>
    <message>
        <source>{word} counts!</source>
        <translation>{word} räknas!</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A match has at most {limit} seats. Join a team instead.</source>
        <translation>En match har högst {limit} platser. Gå med i ett lag i stället.</translation>
    </message>
    <message>
        <source>A match needs {least} to {limit} seats.</source>
        <translation>En match behöver {least}–{limit} platser.</translation>
    </message>
    <message>
        <source>A name needs a letter or a sign that can be seen.</source>
        <translation>Ett namn behöver en bokstav eller ett tecken som syns.</translation>
    </message>
    <message>
        <source>A team&apos;s names can have {limit} letters in all.</source>
        <translation>Namnen i ett lag får ha högst {limit} tecken totalt.</translation>
    </message>
    <message>
        <source>After this change, move {number} no longer fits.</source>
        <translation>Efter den här ändringen stämmer inte drag {number} längre.</translation>
    </message>
    <message>
        <source>At least two seats must stay in play.</source>
        <translation>Minst två måste vara kvar i spelet.</translation>
    </message>
    <message>
        <source>Give either “{field}” or “{other}”.</source>
        <translation>Ange antingen ”{field}” eller ”{other}”.</translation>
    </message>
    <message>
        <source>Nobody has enough letters for the final.</source>
        <translation>Ingen har tillräckligt många bokstäver för finalen.</translation>
    </message>
    <message>
        <source>Not now: {name} has a secret.</source>
        <translation>Inte nu: {name} har en hemlighet.</translation>
    </message>
    <message>
        <source>Only the final is left.</source>
        <translation>Bara finalen återstår.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>Det är en mapp, inte en fil.</translation>
    </message>
    <message>
        <source>That was on an earlier evening. Only the laptop can change it.</source>
        <translation>Det var en tidigare kväll. Det kan bara ändras på datorn.</translation>
    </message>
    <message>
        <source>The changes go back over more than {limit} moves.</source>
        <translation>Ändringarna sträcker sig över mer än {limit} drag.</translation>
    </message>
    <message>
        <source>The disk does not answer. Is it still plugged in?</source>
        <translation>Disken svarar inte. Är den fortfarande ansluten?</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disken är full.</translation>
    </message>
    <message>
        <source>The disk reports: {cause}.</source>
        <translation>Disken meddelar: {cause}.</translation>
    </message>
    <message>
        <source>The file has more than {limit} lines.</source>
        <translation>Filen har fler än {limit} rader.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Filen är tom.</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MiB.</source>
        <translation>Filen är större än {limit} MiB.</translation>
    </message>
    <message>
        <source>The file is open in another program, such as Excel, or protected. Close it there.</source>
        <translation>Filen är öppen i ett annat program, till exempel Excel, eller skyddad. Stäng den där.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>Filen eller mappen är skyddad.</translation>
    </message>
    <message>
        <source>The file&apos;s name is too long.</source>
        <translation>Filens namn är för långt.</translation>
    </message>
    <message>
        <source>The line is damaged: it is not a JSON object.</source>
        <translation>Raden är skadad: den är inte ett JSON-objekt.</translation>
    </message>
    <message>
        <source>The line is longer than {limit} characters.</source>
        <translation>Raden är längre än {limit} tecken.</translation>
    </message>
    <message>
        <source>The line is not Unicode text. Save the file as UTF-8.</source>
        <translation>Raden är inte Unicode-text. Spara filen som UTF-8.</translation>
    </message>
    <message>
        <source>The match has format version {number}, and this Partytable reads up to {limit}.</source>
        <translation>Matchen har formatversion {number}, och den här versionen av Partytable läser högst {limit}.</translation>
    </message>
    <message>
        <source>The match is already over.</source>
        <translation>Matchen är redan slut.</translation>
    </message>
    <message>
        <source>The name {value} is longer than {limit} characters.</source>
        <translation>Namnet {value} är längre än {limit} tecken.</translation>
    </message>
    <message>
        <source>The text {value} is longer than {limit} characters.</source>
        <translation>Texten {value} är längre än {limit} tecken.</translation>
    </message>
    <message>
        <source>There is no game called {value}.</source>
        <translation>Det finns inget spel som heter {value}.</translation>
    </message>
    <message>
        <source>There is no move {number} to change.</source>
        <translation>Det finns inget drag {number} att ändra.</translation>
    </message>
    <message>
        <source>There is no seat {number}.</source>
        <translation>Det finns ingen plats {number}.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Filen eller mappen finns inte.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Det finns inget att göra om.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Det finns inget att ångra.</translation>
    </message>
    <message>
        <source>There is room for {limit} people.</source>
        <translation>Det finns plats för {limit} personer.</translation>
    </message>
    <message>
        <source>This game has no move called {value}.</source>
        <translation>Spelet har inget drag som heter {value}.</translation>
    </message>
    <message>
        <source>This is not a Partytable match.</source>
        <translation>Det här är ingen Partytable-match.</translation>
    </message>
    <message>
        <source>Those who have a seat keep it until the match is over.</source>
        <translation>Den som har en plats behåller den matchen ut.</translation>
    </message>
    <message>
        <source>Two seats cannot both have the number {number}.</source>
        <translation>Två platser kan inte båda ha nummer {number}.</translation>
    </message>
    <message>
        <source>Type one name, with no “&amp;”. Teams are made at the table.</source>
        <translation>Skriv ett enda namn, utan ”&amp;”. Lagen gör ni vid bordet.</translation>
    </message>
    <message>
        <source>{name} has no chair.</source>
        <translation>{name} har ingen stol.</translation>
    </message>
    <message>
        <source>{name} is already playing.</source>
        <translation>{name} är redan med.</translation>
    </message>
    <message>
        <source>{name} is named twice.</source>
        <translation>{name} nämns två gånger.</translation>
    </message>
    <message>
        <source>{name} is sitting out.</source>
        <translation>{name} står över.</translation>
    </message>
    <message>
        <source>{name} would get another seat number.</source>
        <translation>{name} skulle få ett annat platsnummer.</translation>
    </message>
    <message>
        <source>“numbers” must have one number for each seat.</source>
        <translation>”numbers” måste ha ett nummer för varje plats.</translation>
    </message>
    <message>
        <source>“{field}” can be at most {limit}, not {value}.</source>
        <translation>”{field}” kan vara högst {limit}, inte {value}.</translation>
    </message>
    <message>
        <source>“{field}” cannot be {value}.</source>
        <translation>”{field}” kan inte vara {value}.</translation>
    </message>
    <message>
        <source>“{field}” cannot change during a match.</source>
        <translation>”{field}” kan inte ändras under en match.</translation>
    </message>
    <message>
        <source>“{field}” is given twice.</source>
        <translation>”{field}” anges två gånger.</translation>
    </message>
    <message>
        <source>“{field}” is missing.</source>
        <translation>”{field}” saknas.</translation>
    </message>
    <message>
        <source>“{field}” must be a whole number, not {value}.</source>
        <translation>”{field}” måste vara ett heltal, inte {value}.</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>Give the size as in 1920x1080, each side from {least} to {limit}.</source>
        <translation>Ange storleken som 1920x1080, med varje sida från {least} till {limit}.</translation>
    </message>
    <message>
        <source>The picture would overwrite the match.</source>
        <translation>Bilden skulle skriva över matchen.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>The final is next.</source>
        <translation>Nu väntar finalen.</translation>
    </message>
    <message>
        <source>Won by {names}.</source>
        <translation>Vinnare: {names}.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Contents</source>
        <translation>Innehåll</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Scores</source>
        <translation>Ställning</translation>
    </message>
</context>
<context>
    <name>Selskab</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n kort</numerusform>
            <numerusform>%n kort</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Bankruptcy</source>
        <translation>&amp;Konkurs</translation>
    </message>
    <message>
        <source>&amp;Mend the text</source>
        <translation>Rätta te&amp;xten</translation>
    </message>
    <message>
        <source>&amp;Never again</source>
        <translation>&amp;Aldrig mer</translation>
    </message>
    <message>
        <source>&amp;Pickpocket</source>
        <translation>&amp;Ficktjuven</translation>
    </message>
    <message>
        <source>&amp;Quote the winning answer</source>
        <translation>&amp;Citera vinnarsvaret</translation>
    </message>
    <message>
        <source>&amp;Read aloud</source>
        <translation>&amp;Läs upp</translation>
    </message>
    <message>
        <source>&amp;Stake a point</source>
        <translation>&amp;Satsa en poäng</translation>
    </message>
    <message>
        <source>&amp;Use {target} as the target</source>
        <translation>S&amp;pela till {target} i stället</translation>
    </message>
    <message>
        <source>A bonus in round {number}?</source>
        <translation>Bonus i runda {number}?</translation>
    </message>
    <message>
        <source>A card from the box</source>
        <translation>Ett kort ur lådan</translation>
    </message>
    <message>
        <source>A card needs some words beside its blanks.</source>
        <translation>Ett kort behöver några ord, inte bara luckor.</translation>
    </message>
    <message>
        <source>A card, with _ for each blank, or something funny</source>
        <translation>Ett kort, med _ för varje lucka, eller något kul</translation>
    </message>
    <message>
        <source>A guest&apos;s card comes when a judge asks the app for one.</source>
        <translation>Gästens kort kommer när en domare ber appen om ett.</translation>
    </message>
    <message>
        <source>A secret card waits for the app to deal it.</source>
        <translation>Ett hemligt kort väntar på att appen ska dela ut det.</translation>
    </message>
    <message>
        <source>A tie: the judge settles it.</source>
        <translation>Lika: domaren avgör.</translation>
    </message>
    <message>
        <source>All the answers are in.</source>
        <translation>Alla svar är inne.</translation>
    </message>
    <message>
        <source>Answer {number} of {total}</source>
        <translation>Svar {number} av {total}</translation>
    </message>
    <message>
        <source>Bankruptcy! You are left with 1 point.</source>
        <translation>Konkurs! Du har 1 poäng kvar.</translation>
    </message>
    <message>
        <source>Bankruptcy! {name} is left with 1 point.</source>
        <translation>Konkurs! {name} har nu 1 poäng.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Change my answer</source>
        <translation>Ändra mitt svar</translation>
    </message>
    <message>
        <source>Choose decks in the menu.</source>
        <translation>Välj kortlekar i menyn.</translation>
    </message>
    <message>
        <source>Deal 13 answer cards each.</source>
        <translation>Dela ut 13 svarskort var.</translation>
    </message>
    <message>
        <source>Deal 13 answer cards to each player or team.</source>
        <translation>Dela ut 13 svarskort till varje spelare eller lag.</translation>
    </message>
    <message>
        <source>Deal a card</source>
        <translation>Dra ett kort</translation>
    </message>
    <message>
        <source>Deal a guest&apos;s card</source>
        <translation>Dra ett gästkort</translation>
    </message>
    <message>
        <source>Deal them {cards} answer cards.</source>
        <translation>Dela ut {cards} svarskort.</translation>
    </message>
    <message>
        <source>Decks for Det Dårlige Selskab…</source>
        <translation>Kortlekar till Det Dårlige Selskab…</translation>
    </message>
    <message>
        <source>Draw a point card.</source>
        <translation>Dra ett poängkort.</translation>
    </message>
    <message>
        <source>Each phone is dealt 13 answer cards.</source>
        <translation>Varje mobil får 13 svarskort.</translation>
    </message>
    <message>
        <source>Every card has been dealt: they are shuffled anew.</source>
        <translation>Alla kort har dragits och blandas om.</translation>
    </message>
    <message>
        <source>Everyone: draw or discard to the hand shown.</source>
        <translation>Alla: dra eller släng till antalet som visas.</translation>
    </message>
    <message>
        <source>Everyone: refill your hand.</source>
        <translation>Alla: fyll på handen.</translation>
    </message>
    <message>
        <source>Finish the sentence. The judge picks the best.</source>
        <translation>Gör klart meningen. Domaren väljer det bästa svaret.</translation>
    </message>
    <message>
        <source>First choose an answer.</source>
        <translation>Välj ett svar först.</translation>
    </message>
    <message>
        <source>First judge</source>
        <translation>Första domare</translation>
    </message>
    <message>
        <source>First to {target}</source>
        <translation>Först till {target}</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Go on without the rest</source>
        <translation>Fortsätt utan resten</translation>
    </message>
    <message>
        <source>Hand in the old points.</source>
        <translation>Lämna in dina gamla poäng.</translation>
    </message>
    <message>
        <source>I did not stake in round {number}</source>
        <translation>Jag satsade inte i runda {number}</translation>
    </message>
    <message>
        <source>I staked in round {number}</source>
        <translation>Jag satsade i runda {number}</translation>
    </message>
    <message>
        <source>If the app deals: {names}</source>
        <translation>Om appen drar kort: {names}</translation>
    </message>
    <message>
        <source>It is for the next round</source>
        <translation>Det gäller nästa runda</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Domare</translation>
    </message>
    <message numerus="yes">
        <source>Keep %n card(s) on hand.</source>
        <translation>
            <numerusform>Ha %n kort på handen.</numerusform>
            <numerusform>Ha %n kort på handen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep my hand</source>
        <translation>Behåll mina kort</translation>
    </message>
    <message>
        <source>Keep the &amp;guest&apos;s card</source>
        <translation>Spara &amp;gästens kort</translation>
    </message>
    <message>
        <source>Lost stake: {names}.</source>
        <translation>Förlorad insats: {names}.</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>Matchboll!</translation>
    </message>
    <message>
        <source>Mind your pockets!</source>
        <translation>Håll i plånboken!</translation>
    </message>
    <message>
        <source>Never again</source>
        <translation>Aldrig mer</translation>
    </message>
    <message>
        <source>Never this card again</source>
        <translation>Aldrig mer det här kortet</translation>
    </message>
    <message>
        <source>New photo</source>
        <translation>Nytt foto</translation>
    </message>
    <message>
        <source>Next answer</source>
        <translation>Nästa svar</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Nästa kort</translation>
    </message>
    <message>
        <source>No box: players may write answers</source>
        <translation>Utan låda: egna svar är tillåtna</translation>
    </message>
    <message>
        <source>No box: the room votes</source>
        <translation>Utan låda: alla röstar</translation>
    </message>
    <message>
        <source>Nobody has played yet.</source>
        <translation>Ingen har spelat än.</translation>
    </message>
    <message>
        <source>Nobody who answers has a point to stake.</source>
        <translation>Ingen av dem som svarar har en poäng att satsa.</translation>
    </message>
    <message>
        <source>Nothing is stolen.</source>
        <translation>Inget blir stulet.</translation>
    </message>
    <message>
        <source>One card for each blank</source>
        <translation>Ett kort för varje lucka</translation>
    </message>
    <message>
        <source>Only a player who wins a Pickpocket may steal.</source>
        <translation>Bara en spelare som vinner Ficktjuven får stjäla.</translation>
    </message>
    <message>
        <source>Photograph the answer</source>
        <translation>Fota svaret</translation>
    </message>
    <message>
        <source>Photograph the card</source>
        <translation>Fota kortet</translation>
    </message>
    <message>
        <source>Photograph the judge&apos;s card</source>
        <translation>Fota domarens kort</translation>
    </message>
    <message>
        <source>Photograph the winning answer!</source>
        <translation>Fota det vinnande svaret!</translation>
    </message>
    <message>
        <source>Pick the next winner</source>
        <translation>Välj nästa vinnare</translation>
    </message>
    <message>
        <source>Pick the winner, or skip this card.</source>
        <translation>Välj vinnaren, eller hoppa över kortet.</translation>
    </message>
    <message>
        <source>Pick this answer</source>
        <translation>Välj det här svaret</translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s)</source>
        <translation>
            <numerusform>Spela %n kort</numerusform>
            <numerusform>Spela %n kort</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the card</source>
        <translation>Spela kortet</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Poäng för att vinna</translation>
    </message>
    <message>
        <source>Put the card away</source>
        <translation>Lägg undan kortet</translation>
    </message>
    <message>
        <source>Reading the card…</source>
        <translation>Läser kortet…</translation>
    </message>
    <message>
        <source>Refill your hands.</source>
        <translation>Fyll på handen.</translation>
    </message>
    <message>
        <source>Rob {name}</source>
        <translation>Stjäl från {name}</translation>
    </message>
    <message>
        <source>S&amp;kip</source>
        <translation>&amp;Hoppa över</translation>
    </message>
    <message>
        <source>S&amp;wap-Swap Merchant</source>
        <translation>B&amp;yteshandlaren</translation>
    </message>
    <message>
        <source>Show a card or a &amp;quote</source>
        <translation>Visa kort eller &amp;citat</translation>
    </message>
    <message>
        <source>Show them all</source>
        <translation>Visa alla</translation>
    </message>
    <message>
        <source>Show us your answer.</source>
        <translation>Visa ditt svar.</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Blandar…</translation>
    </message>
    <message>
        <source>Skip the card</source>
        <translation>Hoppa över kortet</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>Överhoppat.</translation>
    </message>
    <message>
        <source>Stakes go back on a Bankruptcy</source>
        <translation>Insatser går tillbaka vid Konkurs</translation>
    </message>
    <message>
        <source>Steal &amp;nothing</source>
        <translation>Stjäl &amp;inget</translation>
    </message>
    <message>
        <source>Steal nothing</source>
        <translation>Stjäl inget</translation>
    </message>
    <message numerus="yes">
        <source>Swap %n card(s)</source>
        <translation>
            <numerusform>Byt %n kort</numerusform>
            <numerusform>Byt %n kort</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap up to five cards.</source>
        <translation>Byt högst fem kort.</translation>
    </message>
    <message>
        <source>Take the skip back</source>
        <translation>Ta tillbaka förra kortet</translation>
    </message>
    <message>
        <source>Take the stake back</source>
        <translation>Ta tillbaka insatsen</translation>
    </message>
    <message>
        <source>That card will never come again.</source>
        <translation>Det kortet kommer aldrig igen.</translation>
    </message>
    <message>
        <source>That player can no longer win. Pick another answer.</source>
        <translation>Den spelaren kan inte vinna längre. Välj ett annat svar.</translation>
    </message>
    <message>
        <source>The Guest can go bankrupt</source>
        <translation>Gästen kan gå i konkurs</translation>
    </message>
    <message>
        <source>The Guest cannot use bonuses.</source>
        <translation>Gästen kan inte använda bonusar.</translation>
    </message>
    <message>
        <source>The Secret Guest plays</source>
        <translation>Hemliga gästen är med</translation>
    </message>
    <message>
        <source>The app deals only in a match without the box.</source>
        <translation>Appen delar bara ut kort i en match utan lådan.</translation>
    </message>
    <message>
        <source>The best-dressed player is the first judge.</source>
        <translation>Den bäst klädda är första domare.</translation>
    </message>
    <message>
        <source>The card is back.</source>
        <translation>Kortet är tillbaka.</translation>
    </message>
    <message>
        <source>The card is now one of your own.</source>
        <translation>Kortet är nu ett av era egna.</translation>
    </message>
    <message>
        <source>The card, with _ for each blank</source>
        <translation>Kortet, med _ för varje lucka</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Korten är utdelade.</translation>
    </message>
    <message>
        <source>The family filter stops that card.</source>
        <translation>Familjefiltret stoppar det kortet.</translation>
    </message>
    <message>
        <source>The sound is off. Turn it on under Settings.</source>
        <translation>Ljudet är av. Slå på det under Inställningar.</translation>
    </message>
    <message>
        <source>The stakes go back.</source>
        <translation>Insatserna går tillbaka.</translation>
    </message>
    <message>
        <source>The stakes leave the game.</source>
        <translation>Insatserna går ur spelet.</translation>
    </message>
    <message>
        <source>The winner judges next</source>
        <translation>Vinnaren blir nästa domare</translation>
    </message>
    <message>
        <source>The winner may rob a neighbour.</source>
        <translation>Vinnaren får stjäla från en granne.</translation>
    </message>
    <message>
        <source>The winner may swap up to five cards.</source>
        <translation>Vinnaren får byta högst fem kort.</translation>
    </message>
    <message>
        <source>The winning answer</source>
        <translation>Det vinnande svaret</translation>
    </message>
    <message>
        <source>The winning answer is saved.</source>
        <translation>Det vinnande svaret är sparat.</translation>
    </message>
    <message>
        <source>The winning answers, with / between them</source>
        <translation>Vinnarsvaren, med / emellan</translation>
    </message>
    <message>
        <source>The worst answer loses its old points.</source>
        <translation>Sämsta svaret förlorar sina gamla poäng.</translation>
    </message>
    <message>
        <source>Then pick the winner.</source>
        <translation>Välj sedan vinnaren.</translation>
    </message>
    <message>
        <source>There is no card to deal.</source>
        <translation>Det finns inget kort att dra.</translation>
    </message>
    <message>
        <source>Three is a bit few: invite the Secret Guest.</source>
        <translation>Tre är i minsta laget: bjud in Hemliga gästen.</translation>
    </message>
    <message>
        <source>Turn the first answer</source>
        <translation>Vänd första svaret</translation>
    </message>
    <message>
        <source>Type the answer</source>
        <translation>Skriv svaret</translation>
    </message>
    <message>
        <source>Unsure of the text. Mend it, or just play on.</source>
        <translation>Texten kan vara fel. Rätta den, eller spela vidare.</translation>
    </message>
    <message>
        <source>Use the app&apos;s cards</source>
        <translation>Använd appens kort</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Rösta</translation>
    </message>
    <message>
        <source>Which is the best?</source>
        <translation>Vilket är bäst?</translation>
    </message>
    <message>
        <source>Which is the worst?</source>
        <translation>Vilket är sämst?</translation>
    </message>
    <message>
        <source>Who staked a point in round {number}?</source>
        <translation>Vem satsade en poäng i runda {number}?</translation>
    </message>
    <message>
        <source>Who stakes a point on a second answer?</source>
        <translation>Vem satsar en poäng på ett extra svar?</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Vem vann?</translation>
    </message>
    <message>
        <source>With / between them</source>
        <translation>Med / mellan svaren</translation>
    </message>
    <message>
        <source>With two, the judge has no choice to make.</source>
        <translation>Med två spelare har domaren inget att välja på.</translation>
    </message>
    <message>
        <source>Write a card</source>
        <translation>Skriv ett kort</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>Skriv ett eget svar</translation>
    </message>
    <message>
        <source>You judge.</source>
        <translation>Du dömer.</translation>
    </message>
    <message>
        <source>You judge. Who played the best answer?</source>
        <translation>Du dömer. Vem lade det bästa svaret?</translation>
    </message>
    <message>
        <source>You judge. Who played the worst answer?</source>
        <translation>Du dömer. Vem lade det sämsta svaret?</translation>
    </message>
    <message>
        <source>You lose your stake.</source>
        <translation>Du förlorar din insats.</translation>
    </message>
    <message>
        <source>You win! Which neighbour do you rob?</source>
        <translation>Du vinner! Vilken granne stjäl du från?</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du vann!</translation>
    </message>
    <message>
        <source>Your second answer</source>
        <translation>Ditt andra svar</translation>
    </message>
    <message>
        <source>none</source>
        <translation>inga</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>runda {number}</translation>
    </message>
    <message>
        <source>stakes 1</source>
        <translation>satsar 1</translation>
    </message>
    <message>
        <source>{answers}, or the next card with its _</source>
        <translation>{answers}, eller nästa kort med _</translation>
    </message>
    <message>
        <source>{bonus} for {name}</source>
        <translation>{bonus} för {name}</translation>
    </message>
    <message>
        <source>{bonus}: in round {number}, or the next?</source>
        <translation>{bonus}: i runda {number} eller nästa?</translation>
    </message>
    <message>
        <source>{limit} of your cards are already waiting to be dealt.</source>
        <translation>{limit} av dina kort väntar redan på att dras.</translation>
    </message>
    <message>
        <source>{name} cannot be robbed: it must be a neighbour who has a point.</source>
        <translation>Det går inte att stjäla från {name}: det måste vara en granne som har poäng.</translation>
    </message>
    <message>
        <source>{name} cannot stake: the judge and the Guest never do.</source>
        <translation>{name} kan inte satsa: det gör aldrig domaren eller gästen.</translation>
    </message>
    <message>
        <source>{name} goes bankrupt</source>
        <translation>{name} går i konkurs</translation>
    </message>
    <message>
        <source>{name} has no point to stake.</source>
        <translation>{name} har ingen poäng att satsa.</translation>
    </message>
    <message>
        <source>{name} is the judge and cannot win.</source>
        <translation>{name} är domare och kan inte vinna.</translation>
    </message>
    <message>
        <source>{name} judges</source>
        <translation>{name} dömer</translation>
    </message>
    <message>
        <source>{name} robs you!</source>
        <translation>{name} stjäl från dig!</translation>
    </message>
    <message>
        <source>{name} staked</source>
        <translation>{name} satsade</translation>
    </message>
    <message>
        <source>{name} stakes</source>
        <translation>{name} satsar</translation>
    </message>
    <message>
        <source>{name} steals a point from {victim}.</source>
        <translation>{name} stjäl en poäng från {victim}.</translation>
    </message>
    <message>
        <source>{name} swaps cards.</source>
        <translation>{name} byter kort.</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} vinner</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins the round and %n stake(s) from {rivals}.</source>
        <translation>
            <numerusform>{name} vinner rundan och %n insats från {rivals}.</numerusform>
            <numerusform>{name} vinner rundan och %n insatser från {rivals}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the round and keeps the stake.</source>
        <translation>{name} vinner rundan och behåller insatsen.</translation>
    </message>
    <message>
        <source>{name} wins the round and steals a point from {victim}.</source>
        <translation>{name} vinner rundan och stjäl en poäng från {victim}.</translation>
    </message>
    <message>
        <source>{name} wins the round.</source>
        <translation>{name} vinner rundan.</translation>
    </message>
    <message>
        <source>{name}, which neighbour do you rob?</source>
        <translation>{name}, vilken granne stjäl du från?</translation>
    </message>
    <message>
        <source>{name}: draw up to {cards}.</source>
        <translation>{name}: fyll på till {cards}.</translation>
    </message>
    <message>
        <source>{name}: keep {cards} in hand.</source>
        <translation>{name} ska ha {cards} kort.</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>&amp;Closing ceremony</source>
        <translation>&amp;Prisutdelning</translation>
    </message>
    <message>
        <source>A sample: nothing is saved</source>
        <translation>Exempel: inget sparas</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Ett annat spel</translation>
    </message>
    <message>
        <source>Change &amp;players</source>
        <translation>Byt &amp;spelare</translation>
    </message>
    <message>
        <source>Everyone shares the victory!</source>
        <translation>Alla delar på segern!</translation>
    </message>
    <message>
        <source>Go on without {count} answers</source>
        <translation>Fortsätt utan {count} svar</translation>
    </message>
    <message>
        <source>Go on without {names}</source>
        <translation>Fortsätt utan {names}</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Timglas</translation>
    </message>
    <message>
        <source>Leave the sample</source>
        <translation>Lämna exemplet</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>Nästa exempel</translation>
    </message>
    <message>
        <source>Put the hourglass away</source>
        <translation>Ställ undan timglaset</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gör om</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revansch</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>That cannot be done right now.</source>
        <translation>Det går inte just nu.</translation>
    </message>
    <message>
        <source>Too late: the table has moved on.</source>
        <translation>För sent: spelet har gått vidare.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Ångrat: {move}</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>står över</translation>
    </message>
    <message>
        <source>{name} share the victory!</source>
        <translation>{name} delar på segern!</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} vinner!</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Family filter: keep crude quotes and words off the TV</source>
        <translation>Familjefilter: inga grova citat eller ord på tv:n</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Större text</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Animationer</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ljud av</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>På skärmen</translation>
    </message>
    <message>
        <source>Read point cards aloud as they are dealt</source>
        <translation>Läs upp poängkorten när de dras</translation>
    </message>
    <message>
        <source>Reading speed</source>
        <translation>Läshastighet</translation>
    </message>
    <message>
        <source>Seconds in the hourglass</source>
        <translation>Sekunder i timglaset</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Sound and voice</source>
        <translation>Ljud och röst</translation>
    </message>
    <message>
        <source>Test the sound</source>
        <translation>Testa ljudet</translation>
    </message>
    <message>
        <source>Then start Partytable again.</source>
        <translation>Starta sedan om Partytable.</translation>
    </message>
    <message>
        <source>This computer has no natural voice for {languages}.</source>
        <translation>Datorn saknar en naturlig röst för {languages}.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volym</translation>
    </message>
    <message>
        <source>Wider margin, for a TV that crops</source>
        <translation>Bredare marginal, om tv:n beskär bilden</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message numerus="yes">
        <source>%n seats have no phone: scan, team up or borrow.</source>
        <translation>
            <numerusform>%n plats saknar mobil: skanna, bilda lag eller låna.</numerusform>
            <numerusform>%n platser saknar mobil: skanna, bilda lag eller låna.</numerusform>
        </translation>
    </message>
    <message>
        <source>A colour and an emblem for {name}</source>
        <translation>Färg och märke för {name}</translation>
    </message>
    <message>
        <source>A free chair</source>
        <translation>Ledig stol</translation>
    </message>
    <message>
        <source>About {minutes} min at your pace</source>
        <translation>Cirka {minutes} min i er takt</translation>
    </message>
    <message>
        <source>About {minutes} minutes</source>
        <translation>Cirka {minutes} minuter</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lägg till</translation>
    </message>
    <message>
        <source>Another colour</source>
        <translation>Annan färg</translation>
    </message>
    <message>
        <source>Another emblem</source>
        <translation>Annat märke</translation>
    </message>
    <message>
        <source>Click to mark children.</source>
        <translation>Markera barn: klicka på namnet.</translation>
    </message>
    <message>
        <source>Make pairs</source>
        <translation>Bilda par</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Ny spelare</translation>
    </message>
    <message>
        <source>No phone for {names}: scan, team up or borrow.</source>
        <translation>{names} saknar mobil: skanna, bilda lag eller låna.</translation>
    </message>
    <message>
        <source>Others…</source>
        <translation>Fler…</translation>
    </message>
    <message>
        <source>Pairs make it quicker.</source>
        <translation>Det går fortare i par.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Starta matchen</translation>
    </message>
    <message>
        <source>The hands are dealt to phones. Turn them on under Phones.</source>
        <translation>Korten delas ut till mobilerna. Anslut dem under Mobiler.</translation>
    </message>
    <message>
        <source>The lot falls on {name}!</source>
        <translation>Lotten faller på {name}!</translation>
    </message>
    <message>
        <source>There is room for {limit} seats. Make teams.</source>
        <translation>Det finns bara {limit} platser. Bilda lag.</translation>
    </message>
    <message>
        <source>Type a name below, or tap one that is here.</source>
        <translation>Skriv ett namn nedanför, eller klicka på ett som står här.</translation>
    </message>
    <message>
        <source>Type at least two names, in clockwise order.</source>
        <translation>Skriv minst två namn, i ordning medsols.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Vilka är med?</translation>
    </message>
    <message>
        <source>Who starts? Draw lots</source>
        <translation>Lotta vem som börjar</translation>
    </message>
    <message>
        <source>You are in!</source>
        <translation>Du är med!</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Built-in voice</source>
        <translation>Inbyggd röst</translation>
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
    <name>Spinner</name>
    <message>
        <source>Another square</source>
        <translation>En annan ruta</translation>
    </message>
    <message>
        <source>Play {square}</source>
        <translation>Spela {square}</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Snurra</translation>
    </message>
</context>
<context>
    <name>Spraket</name>
    <message>
        <source>&amp;Corner</source>
        <translation>&amp;Hörnruta</translation>
    </message>
    <message>
        <source>&amp;Word Stress</source>
        <translation>&amp;Ordstress</translation>
    </message>
    <message>
        <source>Call up a square</source>
        <translation>Ta fram en ruta</translation>
    </message>
    <message>
        <source>Close the square</source>
        <translation>Stäng rutan</translation>
    </message>
    <message>
        <source>Dialects, duels and words against the hourglass.</source>
        <translation>Dialekter, dueller och ord i kapp med timglaset.</translation>
    </message>
    <message>
        <source>Everyone recognised the dialect that {name} imitated.</source>
        <translation>Alla kände igen dialekten som {name} härmade.</translation>
    </message>
    <message>
        <source>Everyone recognised the occupation that {name} imitated.</source>
        <translation>Alla kände igen yrket som {name} härmade.</translation>
    </message>
    <message numerus="yes">
        <source>Final at %n letter(s)</source>
        <translation>
            <numerusform>Final vid %n bokstav</numerusform>
            <numerusform>Final vid %n bokstäver</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess the &amp;Dialect</source>
        <translation>Gissa &amp;dialekten</translation>
    </message>
    <message>
        <source>Guess the &amp;Occupation</source>
        <translation>Gissa &amp;yrket</translation>
    </message>
    <message>
        <source>How much of the box?</source>
        <translation>Hur mycket av lådan?</translation>
    </message>
    <message>
        <source>Keep your own turns and tiles, and call up a square when you want it.</source>
        <translation>Håll själva reda på turer och brickor, och ta fram en ruta när ni vill.</translation>
    </message>
    <message>
        <source>Language Police</source>
        <translation>Språkpolis</translation>
    </message>
    <message>
        <source>Letters and cards in</source>
        <translation>Bokstäver och kort på</translation>
    </message>
    <message>
        <source>Letters to the final</source>
        <translation>Bokstäver till finalen</translation>
    </message>
    <message>
        <source>Letters: {changes}.</source>
        <translation>Bokstäver: {changes}.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n step(s).</source>
        <translation>
            <numerusform>Gå %n steg.</numerusform>
            <numerusform>Gå %n steg.</numerusform>
        </translation>
    </message>
    <message>
        <source>No letter, so no fine.</source>
        <translation>Inga bokstäver, så inga böter.</translation>
    </message>
    <message>
        <source>Nobody found a word.</source>
        <translation>Ingen hittade något ord.</translation>
    </message>
    <message>
        <source>Nobody guessed the word that {name} described.</source>
        <translation>Ingen gissade ordet som {name} beskrev.</translation>
    </message>
    <message>
        <source>Nobody recognised the dialect that {name} imitated.</source>
        <translation>Ingen kände igen dialekten som {name} härmade.</translation>
    </message>
    <message>
        <source>Nobody recognised the occupation that {name} imitated.</source>
        <translation>Ingen kände igen yrket som {name} härmade.</translation>
    </message>
    <message>
        <source>Police</source>
        <translation>Språkpolis</translation>
    </message>
    <message>
        <source>Police: hand out the letters.</source>
        <translation>Polisen delar ut bokstäverna.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Slå tärningen</translation>
    </message>
    <message>
        <source>That was a tricky one!</source>
        <translation>Den var klurig!</translation>
    </message>
    <message>
        <source>The D&amp;uel</source>
        <translation>D&amp;uellen</translation>
    </message>
    <message>
        <source>The app has the cards, the letters and a spinner. Bring pens and paper.</source>
        <translation>Appen har korten, bokstäverna och ett lyckohjul. Ta fram papper och pennor.</translation>
    </message>
    <message>
        <source>The duel between {name} and {others} is a draw.</source>
        <translation>Duellen mellan {name} och {others} slutar oavgjort.</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>Finalen</translation>
    </message>
    <message>
        <source>The final: tiles + approved words.</source>
        <translation>Finalen: brickor + godkända ord.</translation>
    </message>
    <message>
        <source>The letters&apos; language</source>
        <translation>Bokstävernas språk</translation>
    </message>
    <message>
        <source>The oldest starts. The Language Police plays too.</source>
        <translation>Den äldsta börjar. Språkpolisen spelar också.</translation>
    </message>
    <message>
        <source>Tiles + approved words</source>
        <translation>Brickor + godkända ord</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Spelar nu</translation>
    </message>
    <message>
        <source>Well done, {name}!</source>
        <translation>Snyggt, {name}!</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Vem börjar</translation>
    </message>
    <message>
        <source>Whose square is it?</source>
        <translation>Vem står på rutan?</translation>
    </message>
    <message>
        <source>With the box: tiles in the bag, 8 Duel cards in each holder, pieces on a corner.</source>
        <translation>Med lådan: brickorna i påsen, 8 duellkort i varje hållare, pjäserna på en hörnruta.</translation>
    </message>
    <message>
        <source>Word C&amp;reator</source>
        <translation>Ord&amp;skaparen</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Din tur!</translation>
    </message>
    <message>
        <source>Your turn! Where did you land?</source>
        <translation>Din tur! Var hamnade du?</translation>
    </message>
    <message>
        <source>Your turn, {name}!</source>
        <translation>Din tur, {name}!</translation>
    </message>
    <message>
        <source>all but the cards</source>
        <translation>allt utom korten</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>allt</translation>
    </message>
    <message>
        <source>all, app as needed</source>
        <translation>allt, appen vid behov</translation>
    </message>
    <message>
        <source>none of it</source>
        <translation>ingenting</translation>
    </message>
    <message>
        <source>turn {number}</source>
        <translation>tur {number}</translation>
    </message>
    <message>
        <source>{name} got a tricky question.</source>
        <translation>{name} fick en klurig fråga.</translation>
    </message>
    <message>
        <source>{name} has the turn, and cannot be the opponent or a guesser.</source>
        <translation>{name} spelar den här turen och kan varken vara motståndare eller gissa.</translation>
    </message>
    <message>
        <source>{name} has the turn.</source>
        <translation>{name} spelar nu.</translation>
    </message>
    <message>
        <source>{name} is not in the duel.</source>
        <translation>{name} är inte med i duellen.</translation>
    </message>
    <message numerus="yes">
        <source>{name} moves %n step(s).</source>
        <translation>
            <numerusform>{name} flyttar %n steg.</numerusform>
            <numerusform>{name} flyttar %n steg.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} passed the exam.</source>
        <translation>{name} klarade examen.</translation>
    </message>
    <message>
        <source>{name} refused the dialect.</source>
        <translation>{name} vägrade härma dialekten.</translation>
    </message>
    <message>
        <source>{name} rests in a corner.</source>
        <translation>{name} vilar på en hörnruta.</translation>
    </message>
    <message>
        <source>{name} said part of the word.</source>
        <translation>{name} sa en del av ordet.</translation>
    </message>
    <message>
        <source>{name} wins the Duel!</source>
        <translation>{name} vinner duellen!</translation>
    </message>
    <message>
        <source>{name} won the duel against {others}.</source>
        <translation>{name} vann duellen mot {others}.</translation>
    </message>
    <message>
        <source>{name}: put {count} back in the bag.</source>
        <translation>{name}: lägg tillbaka {count} i påsen.</translation>
    </message>
    <message>
        <source>{name}: take {count} from the bag.</source>
        <translation>{name}: ta {count} ur påsen.</translation>
    </message>
    <message>
        <source>{others} found the most words.</source>
        <translation>{others} hittade flest ord.</translation>
    </message>
    <message>
        <source>{others} guessed the word that {name} described.</source>
        <translation>{others} gissade ordet som {name} beskrev.</translation>
    </message>
    <message>
        <source>{others} recognised the dialect that {name} imitated.</source>
        <translation>{others} kände igen dialekten som {name} härmade.</translation>
    </message>
    <message>
        <source>{others} recognised the occupation that {name} imitated.</source>
        <translation>{others} kände igen yrket som {name} härmade.</translation>
    </message>
    <message>
        <source>{others} won the duel against {name}.</source>
        <translation>{others} vann duellen mot {name}.</translation>
    </message>
</context>
<context>
    <name>Spreadsheet</name>
    <message>
        <source>Evening</source>
        <translation>Kväll</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Avslutad</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Placering</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Points for placing</source>
        <translation>Placeringspoäng</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundor</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Plats</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Startad</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vann</translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>&amp;No, wrong</source>
        <translation>&amp;Nej, fel</translation>
    </message>
    <message>
        <source>&amp;Nobody found a word</source>
        <translation>&amp;Ingen hittade något ord</translation>
    </message>
    <message>
        <source>&amp;Nobody was right</source>
        <translation>&amp;Ingen hade rätt</translation>
    </message>
    <message>
        <source>&amp;Nobody wins</source>
        <translation>&amp;Oavgjort</translation>
    </message>
    <message>
        <source>&amp;Refuses: costs 1</source>
        <translation>&amp;Vägrar: kostar 1</translation>
    </message>
    <message>
        <source>&amp;Yes, right</source>
        <translation>&amp;Ja, rätt</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Oavgjort</translation>
    </message>
    <message>
        <source>A letter for the most words.</source>
        <translation>Flest ord ger en bokstav.</translation>
    </message>
    <message>
        <source>A question for {name}</source>
        <translation>En fråga till {name}</translation>
    </message>
    <message>
        <source>Challenge {name}</source>
        <translation>Utmana {name}</translation>
    </message>
    <message>
        <source>Describe the word with made-up or compound words.</source>
        <translation>Beskriv ordet med påhittade eller sammansatta ord.</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>Svarade {name} rätt?</translation>
    </message>
    <message>
        <source>Draw a card, and read the question.</source>
        <translation>Dra ett kort och läs frågan.</translation>
    </message>
    <message>
        <source>Explain ever harder words.</source>
        <translation>Förklara allt svårare ord.</translation>
    </message>
    <message>
        <source>Guess the word aloud!</source>
        <translation>Gissa ordet högt!</translation>
    </message>
    <message>
        <source>Hand out letters</source>
        <translation>Dela ut bokstäver</translation>
    </message>
    <message>
        <source>Listen, and write down your guess.</source>
        <translation>Lyssna och skriv ner din gissning.</translation>
    </message>
    <message>
        <source>No sentences, and no part of the word.</source>
        <translation>Inga meningar, och ingen del av ordet.</translation>
    </message>
    <message>
        <source>Pick a question by its number.</source>
        <translation>Välj fråga: säg ett nummer.</translation>
    </message>
    <message>
        <source>Right: +1</source>
        <translation>Rätt: +1</translation>
    </message>
    <message>
        <source>Said &amp;part of it: costs 1</source>
        <translation>&amp;Del av ordet: kostar 1</translation>
    </message>
    <message>
        <source>Say a number from 1 to 6, and draw a card.</source>
        <translation>Säg ett tal från 1 till 6 och dra ett kort.</translation>
    </message>
    <message>
        <source>The loser gives the winner 1 letter.</source>
        <translation>Förloraren ger vinnaren 1 bokstav.</translation>
    </message>
    <message>
        <source>The winner takes 1 letter</source>
        <translation>Vinnaren tar 1 bokstav</translation>
    </message>
    <message>
        <source>Which word does {name} mean?</source>
        <translation>Vilket ord menar {name}?</translation>
    </message>
    <message>
        <source>Who found the most words?</source>
        <translation>Vem hittade flest ord?</translation>
    </message>
    <message>
        <source>Who guessed it first?</source>
        <translation>Vem gissade rätt först?</translation>
    </message>
    <message>
        <source>Who guessed right?</source>
        <translation>Vilka gissade rätt?</translation>
    </message>
    <message>
        <source>Who wins the Duel?</source>
        <translation>Vem vinner Duellen?</translation>
    </message>
    <message>
        <source>Whom do you challenge?</source>
        <translation>Vem utmanar du?</translation>
    </message>
    <message>
        <source>Whom does {name} challenge?</source>
        <translation>Vem vill {name} utmana?</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>svarar</translation>
    </message>
    <message>
        <source>explains first</source>
        <translation>förklarar först</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>läser</translation>
    </message>
    <message>
        <source>{name} decides.</source>
        <translation>{name} avgör.</translation>
    </message>
    <message>
        <source>{name} found most</source>
        <translation>{name} hittade flest</translation>
    </message>
    <message>
        <source>{name} was first</source>
        <translation>{name} var först</translation>
    </message>
    <message>
        <source>{name} was right</source>
        <translation>{name} hade rätt</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matcher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n till</numerusform>
            <numerusform>%n till</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n spelare</numerusform>
            <numerusform>%n spelare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poäng</numerusform>
            <numerusform>%n poäng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n runda</numerusform>
            <numerusform>%n rundor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished match(es) will not count for the cup.</source>
        <translation>
            <numerusform>%n oavslutad match räknas inte i kampen om pokalen.</numerusform>
            <numerusform>%n oavslutade matcher räknas inte i kampen om pokalen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n röst</numerusform>
            <numerusform>%n röster</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n seger</numerusform>
            <numerusform>%n segrar</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Delete the match</source>
        <translation>&amp;Ta bort matchen</translation>
    </message>
    <message>
        <source>&amp;Evenings</source>
        <translation>&amp;Kvällar</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>&amp;Fortsätt</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ppna</translation>
    </message>
    <message>
        <source>&amp;Skipped matches</source>
        <translation>Över&amp;hoppade matcher</translation>
    </message>
    <message>
        <source>&amp;Star some quotes</source>
        <translation>&amp;Stjärnmärk citat</translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation>&amp;Vänta</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Dött lopp!</translation>
    </message>
    <message>
        <source>A match counts here once it is finished.</source>
        <translation>En match räknas här när den är avslutad.</translation>
    </message>
    <message>
        <source>A photo</source>
        <translation>Ett foto</translation>
    </message>
    <message>
        <source>A quote as a picture</source>
        <translation>Ett citat som bild</translation>
    </message>
    <message>
        <source>A tie, so lots were drawn.</source>
        <translation>Lika, så lotten avgjorde.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Genom tiderna</translation>
    </message>
    <message>
        <source>An earlier evening</source>
        <translation>En tidigare kväll</translation>
    </message>
    <message>
        <source>And the cup goes to…</source>
        <translation>Och pokalen går till…</translation>
    </message>
    <message>
        <source>Back everything up…</source>
        <translation>Säkerhetskopiera allt…</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Längsta svit</translation>
    </message>
    <message>
        <source>Brought back: {name}.</source>
        <translation>Tillbaka igen: {name}.</translation>
    </message>
    <message>
        <source>Champion of the evening</source>
        <translation>Kvällens mästare</translation>
    </message>
    <message>
        <source>Champions of the evening</source>
        <translation>Kvällens mästare</translation>
    </message>
    <message>
        <source>Closing ceremony</source>
        <translation>Prisutdelning</translation>
    </message>
    <message>
        <source>Delete a player</source>
        <translation>Ta bort en spelare</translation>
    </message>
    <message>
        <source>Deleted player</source>
        <translation>Borttagen spelare</translation>
    </message>
    <message>
        <source>Deleted: {name}.</source>
        <translation>Borttaget: {name}.</translation>
    </message>
    <message>
        <source>Every finished match is counted here.</source>
        <translation>Varje avslutad match räknas här.</translation>
    </message>
    <message>
        <source>Everyone shared the victory</source>
        <translation>Alla delade segern</translation>
    </message>
    <message>
        <source>Everyone&apos;s picture is on the phones.</source>
        <translation>Allas bilder finns i mobilerna.</translation>
    </message>
    <message>
        <source>First place gets {0} points, then {1}, {2} and {3}. A tie goes to the most wins.</source>
        <translation>Ettan får {0} poäng, sedan {1}, {2} och {3}. Vid lika poäng avgör antalet segrar.</translation>
    </message>
    <message>
        <source>Joke of the evening</source>
        <translation>Kvällens skämt</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matcher</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nästa</translation>
    </message>
    <message>
        <source>No finished match yet.</source>
        <translation>Ingen avslutad match än.</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Inte avslutad</translation>
    </message>
    <message>
        <source>One moment: the last file is not done yet.</source>
        <translation>Ett ögonblick: den förra filen är inte klar än.</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Sida {number} av {count}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausat</translation>
    </message>
    <message>
        <source>Pick an evening to see its matches.</source>
        <translation>Välj en kväll för att se matcherna.</translation>
    </message>
    <message>
        <source>Pick it by its number.</source>
        <translation>Ange vinnarens nummer.</translation>
    </message>
    <message>
        <source>Play &amp;on</source>
        <translation>Spela &amp;vidare</translation>
    </message>
    <message>
        <source>Play a match, and the story of the evening starts here.</source>
        <translation>Spela en match, så börjar kvällens historia här.</translation>
    </message>
    <message>
        <source>Play for it: {game}</source>
        <translation>Spela om den: {game}</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Föregående</translation>
    </message>
    <message>
        <source>Reading your matches</source>
        <translation>Läser era matcher</translation>
    </message>
    <message>
        <source>Restore from a backup…</source>
        <translation>Återställ från en säkerhetskopia…</translation>
    </message>
    <message>
        <source>Said tonight</source>
        <translation>Sagt i kväll</translation>
    </message>
    <message>
        <source>Save a &amp;picture</source>
        <translation>Spara en &amp;bild</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Spara en bild</translation>
    </message>
    <message>
        <source>Save the matches as CSV…</source>
        <translation>Spara matcherna som CSV…</translation>
    </message>
    <message>
        <source>Save the result as a picture…</source>
        <translation>Spara resultatet som bild…</translation>
    </message>
    <message>
        <source>Saved: {name}</source>
        <translation>Sparat: {name}</translation>
    </message>
    <message>
        <source>Share the cup</source>
        <translation>Dela pokalen</translation>
    </message>
    <message>
        <source>Share the cup, or play for it?</source>
        <translation>Dela pokalen eller spela om den?</translation>
    </message>
    <message>
        <source>Skipped matches</source>
        <translation>Överhoppade matcher</translation>
    </message>
    <message>
        <source>Skipped, as it cannot be read: {name}</source>
        <translation>Går inte att läsa och hoppas över: {name}</translation>
    </message>
    <message>
        <source>Someone else&apos;s</source>
        <translation>Någon annans</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Ställning</translation>
    </message>
    <message>
        <source>Streak now</source>
        <translation>Svit just nu</translation>
    </message>
    <message>
        <source>Thanks for tonight, {name}</source>
        <translation>Tack för i kväll, {name}</translation>
    </message>
    <message>
        <source>The awards</source>
        <translation>Utmärkelserna</translation>
    </message>
    <message>
        <source>The best words</source>
        <translation>De bästa orden</translation>
    </message>
    <message>
        <source>The cup goes to {name}</source>
        <translation>Pokalen går till {name}</translation>
    </message>
    <message>
        <source>The cup is waiting</source>
        <translation>Pokalen väntar</translation>
    </message>
    <message>
        <source>The loudest laugh wins.</source>
        <translation>Största skrattet vinner.</translation>
    </message>
    <message>
        <source>The story of the evening</source>
        <translation>Kvällens historia</translation>
    </message>
    <message>
        <source>They are not counted, and their files are left as they are.</source>
        <translation>De räknas inte, och filerna lämnas som de är.</translation>
    </message>
    <message>
        <source>This one is yours!</source>
        <translation>Priset är ditt!</translation>
    </message>
    <message>
        <source>To &amp;BG Stats</source>
        <translation>Till B&amp;G Stats</translation>
    </message>
    <message>
        <source>To the &amp;champion</source>
        <translation>&amp;Till mästaren</translation>
    </message>
    <message>
        <source>To the champion</source>
        <translation>Till mästaren</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>I kväll</translation>
    </message>
    <message>
        <source>Vote as {name}</source>
        <translation>Rösta som {name}</translation>
    </message>
    <message>
        <source>Vote on any phone.</source>
        <translation>Rösta i valfri mobil.</translation>
    </message>
    <message>
        <source>Which was the best?</source>
        <translation>Vilket var bäst?</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Segrar</translation>
    </message>
    <message>
        <source>won the decider</source>
        <translation>vann avgörandet</translation>
    </message>
    <message>
        <source>{name} could not be brought back.</source>
        <translation>{name} gick inte att få tillbaka.</translation>
    </message>
    <message>
        <source>{name} could not be deleted.</source>
        <translation>{name} gick inte att ta bort.</translation>
    </message>
    <message>
        <source>{name} has voted</source>
        <translation>{name} har röstat</translation>
    </message>
    <message>
        <source>{name} shared the victory</source>
        <translation>{name} delade segern</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} vann</translation>
    </message>
    <message>
        <source>{name} won the tie-break</source>
        <translation>{name} vann avgörandet</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} av {count}</translation>
    </message>
    <message>
        <source>⌫ takes it back.</source>
        <translation>⌫ ångrar.</translation>
    </message>
</context>
<context>
    <name>System</name>
    <message>
        <source>Add one in System Settings › Accessibility › Spoken Content (or Read &amp; Speak) › System voice.</source>
        <translation>Lägg till en i Systeminställningar › Hjälpmedel › Talat innehåll (eller Läs och tala) › Systemröst.</translation>
    </message>
    <message>
        <source>Add one in Windows: Settings › Time &amp; language › Speech › Add voices.</source>
        <translation>Lägg till en i Windows: Inställningar › Tid och språk › Tal › Lägg till röster.</translation>
    </message>
    <message>
        <source>Allow {program} in System Settings › Network › Firewall › Options.</source>
        <translation>Tillåt {program} i Systeminställningar › Nätverk › Brandvägg › Alternativ.</translation>
    </message>
    <message>
        <source>Does the TV show the same? Press Win+P, and choose Extend</source>
        <translation>Visar tv:n samma bild? Tryck Win+P och välj Utöka</translation>
    </message>
    <message>
        <source>Does the TV show the same? Stop mirroring in System Settings › Displays</source>
        <translation>Visar tv:n samma bild? Sluta spegla i Systeminställningar › Skärmar</translation>
    </message>
    <message>
        <source>Does the TV show the same? Stop mirroring in the display settings</source>
        <translation>Visar tv:n samma bild? Sluta spegla i skärminställningarna</translation>
    </message>
    <message>
        <source>Does the laptop&apos;s firewall let this port in?</source>
        <translation>Är porten öppen i datorns brandvägg?</translation>
    </message>
    <message>
        <source>End it in Task Manager (Ctrl+Shift+Esc), and start again.</source>
        <translation>Avsluta appen i Aktivitetshanteraren (Ctrl+Skift+Esc) och starta den igen.</translation>
    </message>
    <message>
        <source>End it in the system monitor, and start again.</source>
        <translation>Avsluta appen i systemövervakaren och starta den igen.</translation>
    </message>
    <message>
        <source>End it with Force Quit (⌥⌘Esc), and start again.</source>
        <translation>Välj Tvångsavsluta (⌥⌘Esc) och starta appen igen.</translation>
    </message>
    <message>
        <source>Install Speech Dispatcher with a natural voice, such as one of Piper&apos;s.</source>
        <translation>Installera Speech Dispatcher med en naturlig röst, till exempel från Piper.</translation>
    </message>
    <message>
        <source>Open Start › Allow an app through Windows Firewall › Change settings, as an administrator. Tick every box for {program}.</source>
        <translation>Öppna Start › Tillåt en app i Windows-brandväggen › Ändra inställningar, som administratör. Kryssa i alla rutor för {program}.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>&amp;Another {name}</source>
        <translation>En &amp;annan {name}</translation>
    </message>
    <message>
        <source>&amp;Leave the table</source>
        <translation>&amp;Lämna bordet</translation>
    </message>
    <message>
        <source>&amp;Split the team</source>
        <translation>&amp;Dela laget</translation>
    </message>
    <message>
        <source>&amp;Stop: the leaders win</source>
        <translation>Av&amp;sluta: den som leder vinner</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Bordet</translation>
    </message>
    <message>
        <source>&amp;Team up</source>
        <translation>&amp;Bilda lag</translation>
    </message>
    <message>
        <source>A &amp;player: leave, name, chair or turn</source>
        <translation>En s&amp;pelare: gå, namn, stol eller tur</translation>
    </message>
    <message>
        <source>Ch&amp;ild: no</source>
        <translation>B&amp;arn: nej</translation>
    </message>
    <message>
        <source>Ch&amp;ild: yes</source>
        <translation>B&amp;arn: ja</translation>
    </message>
    <message>
        <source>Ch&amp;ildren</source>
        <translation>B&amp;arn</translation>
    </message>
    <message>
        <source>Change &amp;chairs</source>
        <translation>Byt &amp;stol</translation>
    </message>
    <message>
        <source>Change the &amp;name</source>
        <translation>Byt &amp;namn</translation>
    </message>
    <message>
        <source>Come &amp;back</source>
        <translation>&amp;Kom tillbaka</translation>
    </message>
    <message>
        <source>Have the &amp;turn</source>
        <translation>Ta över &amp;turen</translation>
    </message>
    <message>
        <source>Join a &amp;team instead</source>
        <translation>Gå med i ett &amp;lag i stället</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>New &amp;match</source>
        <translation>N&amp;y match</translation>
    </message>
    <message>
        <source>One &amp;last round</source>
        <translation>&amp;En sista runda</translation>
    </message>
    <message>
        <source>Someone &amp;joins</source>
        <translation>Någon &amp;hoppar in</translation>
    </message>
    <message>
        <source>Target and &amp;house rules</source>
        <translation>&amp;Mål och husregler</translation>
    </message>
    <message>
        <source>The &amp;final now</source>
        <translation>&amp;Final nu</translation>
    </message>
    <message>
        <source>The family filter is on for {names}.</source>
        <translation>Familjefiltret är på, eftersom {names} är med.</translation>
    </message>
    <message>
        <source>The same {name}</source>
        <translation>Samma {name}</translation>
    </message>
    <message>
        <source>The whole team</source>
        <translation>Hela laget</translation>
    </message>
    <message>
        <source>Which player?</source>
        <translation>Vilken spelare?</translation>
    </message>
    <message>
        <source>Which rule changes?</source>
        <translation>Vilken regel ändras?</translation>
    </message>
    <message>
        <source>Which {name} is it?</source>
        <translation>Vilken {name} är det?</translation>
    </message>
    <message>
        <source>Who gets a new name?</source>
        <translation>Vem får ett nytt namn?</translation>
    </message>
    <message>
        <source>Who is a child?</source>
        <translation>Vem är barn?</translation>
    </message>
    <message>
        <source>Who leaves?</source>
        <translation>Vem går?</translation>
    </message>
    <message>
        <source>Who sits to the right of {name}?</source>
        <translation>Vem sitter till höger om {name}?</translation>
    </message>
    <message>
        <source>Whom does {name} team up with?</source>
        <translation>Vem spelar {name} ihop med?</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nej</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>{name} has played here before. Is it the same one?</source>
        <translation>{name} har spelat här förut. Är det samma person?</translation>
    </message>
    <message>
        <source>{name} is here already. Is it the same one?</source>
        <translation>{name} är redan här. Är det samma person?</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Play on</source>
        <translation>Spela vidare</translation>
    </message>
    <message>
        <source>Quit and lose them</source>
        <translation>Avsluta utan att spara</translation>
    </message>
    <message>
        <source>Save elsewhere and quit…</source>
        <translation>Spara på annan plats och avsluta…</translation>
    </message>
    <message>
        <source>Save them in another place, such as a memory stick. Menu › Files › Restore from a backup brings them back.</source>
        <translation>Spara dem på en annan plats, till exempel ett usb-minne. Du får tillbaka dem med Meny › Filer › Återställ från en säkerhetskopia.</translation>
    </message>
    <message>
        <source>The latest rounds or changes will be lost if you quit now.</source>
        <translation>De senaste rundorna eller ändringarna går förlorade om du avslutar nu.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Close the panel</source>
        <translation>Stäng panelen</translation>
    </message>
    <message>
        <source>Float the panel</source>
        <translation>Lossa panelen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>WordLists</name>
    <message>
        <source>Accepted</source>
        <translation>Godkända</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lägg till</translation>
    </message>
    <message numerus="yes">
        <source>Added %n word(s).</source>
        <translation>
            <numerusform>%n ord lades till.</numerusform>
            <numerusform>%n ord lades till.</numerusform>
        </translation>
    </message>
    <message>
        <source>At most {limit} words at a time. Load a longer list as a file.</source>
        <translation>Högst {limit} ord åt gången. Läs in en längre lista som fil.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Glöm</translation>
    </message>
    <message>
        <source>Load a list…</source>
        <translation>Läs in en lista…</translation>
    </message>
    <message>
        <source>Remove the list</source>
        <translation>Ta bort listan</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Stryk</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Strukna</translation>
    </message>
    <message numerus="yes">
        <source>Struck %n word(s).</source>
        <translation>
            <numerusform>%n ord ströks.</numerusform>
            <numerusform>%n ord ströks.</numerusform>
        </translation>
    </message>
    <message>
        <source>The app&apos;s word list is in use.</source>
        <translation>Appens ordlista används.</translation>
    </message>
    <message>
        <source>Type or paste words, many at a time</source>
        <translation>Skriv eller klistra in ord, gärna många på en gång</translation>
    </message>
    <message>
        <source>Use only this list, not the app&apos;s</source>
        <translation>Använd bara den här listan, inte appens</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Ordlistor</translation>
    </message>
    <message>
        <source>Your own words, and the Language Police&apos;s decisions</source>
        <translation>Era egna ord och Språkpolisens beslut</translation>
    </message>
    <message numerus="yes">
        <source>{file} adds to the app&apos;s list, with %n word(s).</source>
        <translation>
            <numerusform>{file} kompletterar appens ordlista med %n ord.</numerusform>
            <numerusform>{file} kompletterar appens ordlista med %n ord.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} is in use, with %n word(s).</source>
        <translation>
            <numerusform>{file} används, med %n ord.</numerusform>
            <numerusform>{file} används, med %n ord.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>A grid has 16 or 25 tiles, not {count}.</source>
        <translation>Ett rutnät har 16 eller 25 brickor, inte {count}.</translation>
    </message>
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
        <source>For the inflections too, put {file} in the same folder.</source>
        <translation>Lägg {file} i samma mapp för att också få med böjningsformerna.</translation>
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
        <source>Not in the grid: no {letter} after {start}</source>
        <translation>Finns inte i rutnätet: inget {letter} efter {start}</translation>
    </message>
    <message>
        <source>Not in the grid: there is no {letter}</source>
        <translation>Finns inte i rutnätet: {letter} saknas</translation>
    </message>
    <message>
        <source>Not in the word list</source>
        <translation>Finns inte i ordlistan</translation>
    </message>
    <message>
        <source>Not on the tiles: no tile left for {letter}</source>
        <translation>Går inte att lägga: det fattas ett {letter}</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) that did not hold one playable word.</source>
        <translation>
            <numerusform>Hoppade över %n rad utan något spelbart ord.</numerusform>
            <numerusform>Hoppade över %n rader utan något spelbart ord.</numerusform>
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
    <message>
        <source>The file was read as {value}. If letters look wrong, save it as UTF-8.</source>
        <translation>Filen lästes som {value}. Spara den som UTF-8 om bokstäverna ser fel ut.</translation>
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
        <source>The word list {file} cannot be read. {cause}</source>
        <translation>Ordlistan {file} går inte att läsa. {cause}</translation>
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
        <source>The word list {file} has more than {limit} words with their inflections.</source>
        <translation>Ordlistan {file} har fler än {limit} ord med böjningsformerna.</translation>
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
        <source>Too short to count</source>
        <translation>För kort för att räknas</translation>
    </message>
    <message>
        <source>Type at least one tile.</source>
        <translation>Skriv minst en bricka.</translation>
    </message>
    <message>
        <source>Unlisted, but likely a compound: {parts}</source>
        <translation>Inte i listan, men troligen sammansatt: {parts}</translation>
    </message>
    <message>
        <source>What is left in the field was not taken. A word has at least two letters, all in {language}.</source>
        <translation>Det som står kvar i fältet togs inte med. Ett ord har minst två bokstäver, och alla ska finnas på {language}.</translation>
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
        <source>{file} is not plain text. Save the list as UTF-8 text, with one word on each line.</source>
        <translation>{file} är inte ren text. Spara listan som UTF-8-text, med ett ord per rad.</translation>
    </message>
    <message>
        <source>“{letter}” is not a letter in {language}. Type ? for a joker.</source>
        <translation>”{letter}” är ingen bokstav på {language}. Skriv ? för en joker.</translation>
    </message>
</context>
</TS>
