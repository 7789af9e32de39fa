<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="da">
<context>
    <name>Awards</name>
    <message>
        <source>A mind of one&apos;s own</source>
        <translation>Går sine egne veje</translation>
    </message>
    <message>
        <source>Best mimic</source>
        <translation>Bedste imitator</translation>
    </message>
    <message>
        <source>Boldest gambler</source>
        <translation>Dristigste gambler</translation>
    </message>
    <message>
        <source>Boldest liar</source>
        <translation>Frækkeste løgner</translation>
    </message>
    <message>
        <source>Born performer</source>
        <translation>Født til scenen</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>Løvehjerte</translation>
    </message>
    <message numerus="yes">
        <source>Caught up from %n point(s) behind</source>
        <translation>
            <numerusform>Indhentede %n point</numerusform>
            <numerusform>Indhentede %n point</numerusform>
        </translation>
    </message>
    <message>
        <source>Duel champion</source>
        <translation>Duelmester</translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Flyvende start</translation>
    </message>
    <message numerus="yes">
        <source>Fought %n duel(s)</source>
        <translation>
            <numerusform>Vovede sig ud i en duel</numerusform>
            <numerusform>Udkæmpede %n dueller</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n word(s) in the grid</source>
        <translation>
            <numerusform>Fiskede et ord op af gitteret</numerusform>
            <numerusform>Fandt %n ord i gitteret</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n word(s) that nobody else did</source>
        <translation>
            <numerusform>Fandt et ord, som ingen andre så</numerusform>
            <numerusform>Fandt %n ord, som ingen andre så</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found a word of %n letter(s)</source>
        <translation>
            <numerusform>Fandt et ord på %n bogstav</numerusform>
            <numerusform>Fandt et ord på %n bogstaver</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found the most words %n time(s)</source>
        <translation>
            <numerusform>Fandt flest ord, før sandet løb ud</numerusform>
            <numerusform>Fandt flest ord %n gange</numerusform>
        </translation>
    </message>
    <message>
        <source>Free as a bird</source>
        <translation>Fri som fuglen</translation>
    </message>
    <message>
        <source>Friend of lost causes</source>
        <translation>De svages ven</translation>
    </message>
    <message numerus="yes">
        <source>Gave the best answer %n time(s)</source>
        <translation>
            <numerusform>Havde svaret, som dommeren faldt for</numerusform>
            <numerusform>Havde det bedste svar %n gange</numerusform>
        </translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Godt selskab</translation>
    </message>
    <message numerus="yes">
        <source>Got %n word(s) across</source>
        <translation>
            <numerusform>Fandt på sine egne ord og blev forstået</numerusform>
            <numerusform>Fik forklaret %n ord</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n time(s)</source>
        <translation>
            <numerusform>Lyttede godt efter og gættede rigtigt</numerusform>
            <numerusform>Gættede rigtigt %n gange</numerusform>
        </translation>
    </message>
    <message>
        <source>Heart of the table</source>
        <translation>Bordets hjerte</translation>
    </message>
    <message numerus="yes">
        <source>Joined in %n match(es)</source>
        <translation>
            <numerusform>Løftede stemningen</numerusform>
            <numerusform>Var med i %n partier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Judged %n round(s)</source>
        <translation>
            <numerusform>Fik det sidste ord i en runde</numerusform>
            <numerusform>Dømte %n runder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Knew %n answer(s)</source>
        <translation>
            <numerusform>Gik til eksamen og bestod</numerusform>
            <numerusform>Kendte %n svar</numerusform>
        </translation>
    </message>
    <message>
        <source>Lightest fingers</source>
        <translation>Mest langfingret</translation>
    </message>
    <message>
        <source>Lightning strike</source>
        <translation>Lynnedslag</translation>
    </message>
    <message>
        <source>Most bankrupt</source>
        <translation>Flest fallitter</translation>
    </message>
    <message>
        <source>Most cowardly bat</source>
        <translation>Fejeste flagermus</translation>
    </message>
    <message>
        <source>Never gives up</source>
        <translation>Giver aldrig op</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>Brandvarm</translation>
    </message>
    <message numerus="yes">
        <source>On the losing side %n time(s)</source>
        <translation>
            <numerusform>Holdt med den tabende side</numerusform>
            <numerusform>På tabersiden %n gange</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n Bat(s)</source>
        <translation>
            <numerusform>Gemte sig bag en flagermus</numerusform>
            <numerusform>Lagde %n flagermus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n Beast(s)</source>
        <translation>
            <numerusform>Holdt med landdyrene</numerusform>
            <numerusform>Lagde %n landdyr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n Bird(s)</source>
        <translation>
            <numerusform>Holdt med fuglene</numerusform>
            <numerusform>Lagde %n fugle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played along for %n round(s)</source>
        <translation>
            <numerusform>Stillede op og spillede med</numerusform>
            <numerusform>Spillede med i %n runder</numerusform>
        </translation>
    </message>
    <message>
        <source>Point hunter</source>
        <translation>Pointjæger</translation>
    </message>
    <message>
        <source>Quickest pen</source>
        <translation>Hurtigste pen</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n round(s) in a row</source>
        <translation>
            <numerusform>Fik point %n runde i træk</numerusform>
            <numerusform>Fik point %n runder i træk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored in %n closing round(s)</source>
        <translation>
            <numerusform>Fik point i sidste øjeblik</numerusform>
            <numerusform>Fik point i %n slutrunder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored in %n opening round(s)</source>
        <translation>
            <numerusform>Fik point lige fra start</numerusform>
            <numerusform>Fik point i %n åbningsrunder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored in %n round(s)</source>
        <translation>
            <numerusform>Kom på pointtavlen</numerusform>
            <numerusform>Fik point i %n runder</numerusform>
        </translation>
    </message>
    <message>
        <source>Sharp ears</source>
        <translation>Skarpe ører</translation>
    </message>
    <message>
        <source>Sharpest eyes</source>
        <translation>Det skarpeste blik</translation>
    </message>
    <message numerus="yes">
        <source>Staked %n point(s)</source>
        <translation>
            <numerusform>Turde satse et point</numerusform>
            <numerusform>Satsede %n point</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stole %n point(s)</source>
        <translation>
            <numerusform>Stak af med en andens point</numerusform>
            <numerusform>Stjal %n point</numerusform>
        </translation>
    </message>
    <message>
        <source>Strong finish</source>
        <translation>Stærk slutspurt</translation>
    </message>
    <message>
        <source>The judge&apos;s favourite</source>
        <translation>Dommerens yndling</translation>
    </message>
    <message numerus="yes">
        <source>Told %n lie(s)</source>
        <translation>
            <numerusform>Løj uden at blinke</numerusform>
            <numerusform>Løj %n gange</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n point(s) in one round</source>
        <translation>
            <numerusform>Fik %n point på én runde</numerusform>
            <numerusform>Fik %n point på én runde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the stage %n time(s)</source>
        <translation>
            <numerusform>Turde indtage scenen</numerusform>
            <numerusform>Indtog scenen %n gange</numerusform>
        </translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Bedst i klassen</translation>
    </message>
    <message numerus="yes">
        <source>Was best in %n round(s)</source>
        <translation>
            <numerusform>Var den bedste i en runde</numerusform>
            <numerusform>Var bedst i %n runder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was recognised %n time(s)</source>
        <translation>
            <numerusform>Ramte rollen på kornet</numerusform>
            <numerusform>Blev genkendt %n gange</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Went bankrupt %n time(s)</source>
        <translation>
            <numerusform>Gik fallit med oprejst pande</numerusform>
            <numerusform>Gik fallit %n gange</numerusform>
        </translation>
    </message>
    <message>
        <source>Wild at heart</source>
        <translation>Vild af natur</translation>
    </message>
    <message>
        <source>Wise judge</source>
        <translation>Klog dommer</translation>
    </message>
    <message numerus="yes">
        <source>Won %n duel(s)</source>
        <translation>
            <numerusform>Gik sejrrig ud af en duel</numerusform>
            <numerusform>Vandt %n dueller</numerusform>
        </translation>
    </message>
    <message>
        <source>Word collector</source>
        <translation>Ordsamler</translation>
    </message>
    <message>
        <source>Word inventor</source>
        <translation>Ordopfinder</translation>
    </message>
    <message>
        <source>Wordsmith</source>
        <translation>Ordkunstner</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>%n file(s) of players, cards, photos or settings</source>
        <translation>
            <numerusform>%n fil med spillere, kort, billeder eller indstillinger</numerusform>
            <numerusform>%n filer med spillere, kort, billeder eller indstillinger</numerusform>
        </translation>
    </message>
    <message>
        <source>A backup can hold at most {files} files.</source>
        <translation>En sikkerhedskopi kan højst rumme {files} filer.</translation>
    </message>
    <message>
        <source>A backup can hold {total} MB besides its photos, and {each} MB in one file.</source>
        <translation>En sikkerhedskopi kan rumme {total} MB ud over billederne og {each} MB i én fil.</translation>
    </message>
    <message numerus="yes">
        <source>Backed up %n file(s) to {name}.</source>
        <translation>
            <numerusform>%n fil er sikkerhedskopieret til {name}.</numerusform>
            <numerusform>%n filer er sikkerhedskopieret til {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything in the backup is here already.</source>
        <translation>Alt i sikkerhedskopien er her allerede.</translation>
    </message>
    <message>
        <source>It is being finished now.</source>
        <translation>Den gøres færdig nu.</translation>
    </message>
    <message>
        <source>Kept beside yours, in the folder “{folder}”: {names}</source>
        <translation>Gemt ved siden af jeres egne, i mappen ”{folder}”: {names}</translation>
    </message>
    <message>
        <source>Nothing was restored, as this does not belong in Partytable&apos;s folder: {detail}</source>
        <translation>Intet blev gendannet, fordi dette ikke hører til i Partytables mappe: {detail}</translation>
    </message>
    <message>
        <source>Partytable backup {date}</source>
        <translation>Partytable-sikkerhedskopi {date}</translation>
    </message>
    <message>
        <source>Restore it again, under Menu › Files. Nothing will come twice.</source>
        <translation>Gendan den igen under Menu › Filer. Intet kommer med to gange.</translation>
    </message>
    <message>
        <source>Restored: {what}.</source>
        <translation>Gendannet: {what}.</translation>
    </message>
    <message>
        <source>The backup has format {detail}, and this Partytable reads up to {version}. Update the app.</source>
        <translation>Sikkerhedskopien har format {detail}, og denne udgave af Partytable læser højst {version}. Opdatér appen.</translation>
    </message>
    <message>
        <source>The file is damaged, so nothing was restored.</source>
        <translation>Filen er beskadiget, så intet blev gendannet.</translation>
    </message>
    <message>
        <source>The restore from {name} was cut short.</source>
        <translation>Gendannelsen fra {name} blev afbrudt.</translation>
    </message>
    <message>
        <source>This is not a backup from Partytable.</source>
        <translation>Dette er ikke en sikkerhedskopi fra Partytable.</translation>
    </message>
</context>
<context>
    <name>Bat</name>
    <message>
        <source>&amp;Out of cards</source>
        <translation>&amp;Ikke flere kort</translation>
    </message>
    <message>
        <source>A draw, or no fight: all but the Bats score.</source>
        <translation>Uafgjort eller ingen kamp: alle undtagen flagermusene får point.</translation>
    </message>
    <message>
        <source>A draw: no winner to join</source>
        <translation>Uafgjort: ingen vinder at holde med</translation>
    </message>
    <message>
        <source>A point to everyone but {names}.</source>
        <translation>Et point til alle undtagen {names}.</translation>
    </message>
    <message>
        <source>A point to everyone.</source>
        <translation>Et point til alle.</translation>
    </message>
    <message>
        <source>A point to {names}.</source>
        <translation>Et point til {names}.</translation>
    </message>
    <message>
        <source>A random card was laid for {name}.</source>
        <translation>Appen lagde et tilfældigt kort for {name}.</translation>
    </message>
    <message>
        <source>Anyone else?</source>
        <translation>Er der flere?</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Flagermus</translation>
    </message>
    <message>
        <source>Beast</source>
        <translation>Landdyr</translation>
    </message>
    <message>
        <source>Beast or Bird? Bluff, and end up on the winning side.</source>
        <translation>Landdyr eller fugl? Bluf dig over på vindersiden.</translation>
    </message>
    <message>
        <source>Beasts and Bats score</source>
        <translation>Point til landdyr og flagermus</translation>
    </message>
    <message>
        <source>Beasts and Birds score</source>
        <translation>Point til landdyr og fugle</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Fugl</translation>
    </message>
    <message>
        <source>Birds and Bats score</source>
        <translation>Point til fugle og flagermus</translation>
    </message>
    <message>
        <source>Cards each</source>
        <translation>Kort pr. spiller</translation>
    </message>
    <message>
        <source>Cards on the table!</source>
        <translation>Kortene på bordet!</translation>
    </message>
    <message>
        <source>Deal out all the cards.</source>
        <translation>Del alle kortene ud.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Uafgjort</translation>
    </message>
    <message numerus="yes">
        <source>Each phone is dealt %n card(s), from a deck of our own.</source>
        <translation>
            <numerusform>Hver mobil får %n kort fra appens eget kortsæt.</numerusform>
            <numerusform>Hver mobil får %n kort fra appens eget kortsæt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Evenly matched</source>
        <translation>Lige mange</translation>
    </message>
    <message>
        <source>Everyone scores</source>
        <translation>Point til alle</translation>
    </message>
    <message>
        <source>Face down: “{call}!”</source>
        <translation>Skjult: ”{call}!”</translation>
    </message>
    <message>
        <source>Face up: “{call}!”</source>
        <translation>Åbent: ”{call}!”</translation>
    </message>
    <message>
        <source>Give the number of cards each, and the match ends by itself.</source>
        <translation>Angiv, hvor mange kort hver har, så slutter partiet af sig selv.</translation>
    </message>
    <message>
        <source>In round {number} I played: {kind}</source>
        <translation>I runde {number} lagde jeg: {kind}</translation>
    </message>
    <message>
        <source>Lay a random card for {name}</source>
        <translation>Læg et tilfældigt kort for {name}</translation>
    </message>
    <message>
        <source>Lie!</source>
        <translation>Løgn!</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Flest</translation>
    </message>
    <message>
        <source>Most points wins</source>
        <translation>Flest point vinder</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Næste runde</translation>
    </message>
    <message>
        <source>No fight</source>
        <translation>Ingen kamp</translation>
    </message>
    <message>
        <source>No fight: the Bats are found out</source>
        <translation>Ingen kamp: flagermusene bliver afsløret</translation>
    </message>
    <message>
        <source>No more cards are played.</source>
        <translation>Der spilles ikke flere kort.</translation>
    </message>
    <message>
        <source>No point this time</source>
        <translation>Intet point denne gang</translation>
    </message>
    <message>
        <source>No point to {names}.</source>
        <translation>Intet point til {names}.</translation>
    </message>
    <message>
        <source>Not everyone can lose: some side always scores.</source>
        <translation>I kan ikke alle tabe: én side får altid point.</translation>
    </message>
    <message>
        <source>One kind only: everyone scores.</source>
        <translation>Kun én slags: alle får point.</translation>
    </message>
    <message>
        <source>Only one kind: no fight</source>
        <translation>Kun én slags: ingen kamp</translation>
    </message>
    <message>
        <source>Round {number}. Tap it when the cards are turned.</source>
        <translation>Runde {number}. Tryk på det, når kortene er vendt.</translation>
    </message>
    <message>
        <source>Score the others</source>
        <translation>Point til de andre</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Vis vinderen</translation>
    </message>
    <message>
        <source>Starting player</source>
        <translation>Startspiller</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Starter</translation>
    </message>
    <message>
        <source>Tap your card on the phone</source>
        <translation>Tryk på dit kort på mobilen</translation>
    </message>
    <message>
        <source>That card was not dealt to {name}.</source>
        <translation>{name} har ikke fået det kort.</translation>
    </message>
    <message>
        <source>The Beasts score</source>
        <translation>Point til landdyrene</translation>
    </message>
    <message>
        <source>The Birds score</source>
        <translation>Point til fuglene</translation>
    </message>
    <message>
        <source>The app deals only in a match without the box.</source>
        <translation>Appen deler kun kort ud i et parti uden æsken.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Kortene er delt ud.</translation>
    </message>
    <message>
        <source>The deck: {cards}</source>
        <translation>Kortsættet: {cards}</translation>
    </message>
    <message>
        <source>The game is made for 4 to 7 players, but you decide.</source>
        <translation>Spillet er lavet til 4–7 spillere, men I bestemmer.</translation>
    </message>
    <message>
        <source>The host is entering this round.</source>
        <translation>Værten taster denne runde ind.</translation>
    </message>
    <message>
        <source>The larger side scores, and the Bats with it.</source>
        <translation>Den største side og flagermusene får point.</translation>
    </message>
    <message>
        <source>This is what the deck holds.</source>
        <translation>Disse kort er med.</translation>
    </message>
    <message>
        <source>Tie-&amp;break</source>
        <translation>&amp;Afgørende runde</translation>
    </message>
    <message>
        <source>What did {name} play?</source>
        <translation>Hvad lagde {name}?</translation>
    </message>
    <message>
        <source>What do you call it? You may lie.</source>
        <translation>Hvad siger du, det er? Du må lyve.</translation>
    </message>
    <message>
        <source>When the cards are turned, pick the losers, or each card.</source>
        <translation>Når kortene er vendt: vælg taberne eller hvert kort.</translation>
    </message>
    <message>
        <source>Which card did you put down?</source>
        <translation>Hvilket kort lagde du?</translation>
    </message>
    <message>
        <source>Wrong card in round {number}?</source>
        <translation>Forkert kort i runde {number}?</translation>
    </message>
    <message>
        <source>You get a point!</source>
        <translation>Du får et point!</translation>
    </message>
    <message>
        <source>Your card: {kind}</source>
        <translation>Dit kort: {kind}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Din tur, {name}</translation>
    </message>
    <message>
        <source>Your turn: pick a card</source>
        <translation>Din tur: vælg et kort</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>som normalt</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>runde {number}</translation>
    </message>
    <message>
        <source>round {number} of {total}</source>
        <translation>runde {number} af {total}</translation>
    </message>
    <message>
        <source>{more} against {fewer}</source>
        <translation>{more} mod {fewer}</translation>
    </message>
    <message>
        <source>{more} against {fewer}, and the Bats join the winners</source>
        <translation>{more} mod {fewer}, og flagermusene holder med vinderne</translation>
    </message>
    <message>
        <source>{name} has no card in this round.</source>
        <translation>{name} mangler et kort i denne runde.</translation>
    </message>
    <message>
        <source>{name} lied!</source>
        <translation>{name} løj!</translation>
    </message>
    <message>
        <source>{name} loses</source>
        <translation>{name} taber</translation>
    </message>
    <message>
        <source>{name} told the truth</source>
        <translation>{name} talte sandt</translation>
    </message>
</context>
<context>
    <name>Calls</name>
    <message numerus="yes">
        <source>%n players share the lead</source>
        <translation>
            <numerusform>%n spiller fører</numerusform>
            <numerusform>%n spillere deler føringen</numerusform>
        </translation>
    </message>
    <message>
        <source>A first one for {name}!</source>
        <translation>Første point til {name}!</translation>
    </message>
    <message>
        <source>A new leader: {name}!</source>
        <translation>{name} går i spidsen!</translation>
    </message>
    <message>
        <source>All level</source>
        <translation>Helt lige</translation>
    </message>
    <message>
        <source>Back to 1, {name}!</source>
        <translation>Tilbage til 1, {name}!</translation>
    </message>
    <message>
        <source>Bankrupt: {name}!</source>
        <translation>Fallit: {name}!</translation>
    </message>
    <message>
        <source>Daylight robbery by {name}!</source>
        <translation>{name} laver et frækt kup!</translation>
    </message>
    <message>
        <source>From {number} behind: {name}!</source>
        <translation>{name} har indhentet {number}!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Sidste runde!</translation>
    </message>
    <message>
        <source>Make way for {name}!</source>
        <translation>Gør plads for {name}!</translation>
    </message>
    <message>
        <source>Match point for {name}!</source>
        <translation>Matchbold til {name}!</translation>
    </message>
    <message>
        <source>Match point! {name} needs one more.</source>
        <translation>Matchbold! {name} mangler ét point.</translation>
    </message>
    <message>
        <source>Match point, {name}!</source>
        <translation>Matchbold, {name}!</translation>
    </message>
    <message>
        <source>Mind your pockets near {name}!</source>
        <translation>Pas på lommerne nær {name}!</translation>
    </message>
    <message>
        <source>Neck and neck: {names}</source>
        <translation>Side om side: {names}</translation>
    </message>
    <message>
        <source>Never count out {name}!</source>
        <translation>Afskriv aldrig {name}!</translation>
    </message>
    <message>
        <source>Now or never!</source>
        <translation>Nu eller aldrig!</translation>
    </message>
    <message>
        <source>One more for {name}, and it is the final!</source>
        <translation>Ét mere til {name}, så er der finale!</translation>
    </message>
    <message>
        <source>One round to go!</source>
        <translation>Én runde tilbage!</translation>
    </message>
    <message>
        <source>Stop, thief! It is {name}!</source>
        <translation>Stop tyven! Det er {name}!</translation>
    </message>
    <message>
        <source>The bailiffs come for {name}!</source>
        <translation>Fogeden banker på hos {name}!</translation>
    </message>
    <message>
        <source>Tie-break!</source>
        <translation>Afgørende runde!</translation>
    </message>
    <message>
        <source>Welcome to the race, {name}!</source>
        <translation>Nu er {name} på tavlen!</translation>
    </message>
    <message>
        <source>What a comeback, {name}!</source>
        <translation>Sikke et comeback, {name}!</translation>
    </message>
    <message>
        <source>{name} can smell the final!</source>
        <translation>{name} kan lugte finalen!</translation>
    </message>
    <message>
        <source>{name} goes bankrupt!</source>
        <translation>{name} går fallit!</translation>
    </message>
    <message>
        <source>{name} is off the mark!</source>
        <translation>{name} får sit første point!</translation>
    </message>
    <message>
        <source>{name} is on fire: {number} straight!</source>
        <translation>{name} er brandvarm: {number} på stribe!</translation>
    </message>
    <message>
        <source>{name} is one letter from the final!</source>
        <translation>{name} er ét bogstav fra finalen!</translation>
    </message>
    <message>
        <source>{name} leads by {number}</source>
        <translation>{name} fører med {number}</translation>
    </message>
    <message>
        <source>{name} robs {victim}!</source>
        <translation>{name} stjæler fra {victim}!</translation>
    </message>
    <message>
        <source>{name} takes the lead!</source>
        <translation>{name} tager føringen!</translation>
    </message>
    <message>
        <source>{number} in a row for {name}!</source>
        <translation>{number} i træk til {name}!</translation>
    </message>
    <message>
        <source>{number} running. Can anyone stop {name}?</source>
        <translation>{number} i træk. Hvem stopper {name}?</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Another &amp;card</source>
        <translation>Et &amp;andet kort</translation>
    </message>
    <message>
        <source>Any on the list but your own. Write it down first.</source>
        <translation>En hvilken som helst på listen, bare ikke din egen. Skriv den ned først.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ret</translation>
    </message>
    <message>
        <source>Everyone but {name}, close your eyes!</source>
        <translation>Alle undtagen {name}: luk&#xa0;øjnene!</translation>
    </message>
    <message>
        <source>Hold {key} through the countdown: only {name} may look.</source>
        <translation>Hold {key} nede under nedtællingen: kun {name} må kigge.</translation>
    </message>
    <message>
        <source>Hold: the &amp;secret</source>
        <translation>&amp;Hold nede: hemmeligheden</translation>
    </message>
    <message>
        <source>Keep the key down through the countdown.</source>
        <translation>Hold tasten nede under hele nedtællingen.</translation>
    </message>
    <message>
        <source>Let go when {name} is ready, and tell the others.</source>
        <translation>Slip, når {name} er klar, og sig til de andre.</translation>
    </message>
    <message>
        <source>New cards</source>
        <translation>Nye kort</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Næste ord</translation>
    </message>
    <message>
        <source>Nobody failed!</source>
        <translation>Ingen svarede forkert!</translation>
    </message>
    <message>
        <source>Open your eyes!</source>
        <translation>Nu må I kigge!</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Valgfri</translation>
    </message>
    <message>
        <source>Pass the laptop to {name}, who holds {key}.</source>
        <translation>Giv computeren til {name}, som holder {key} nede.</translation>
    </message>
    <message>
        <source>Pick any dialect but your own.</source>
        <translation>Vælg en anden dialekt end din egen.</translation>
    </message>
    <message>
        <source>Read it aloud, like this:</source>
        <translation>Læs højt, sådan her:</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Vis svaret</translation>
    </message>
    <message>
        <source>Show the meaning</source>
        <translation>Vis betydningen</translation>
    </message>
    <message>
        <source>That&apos;s right!</source>
        <translation>Rigtigt!</translation>
    </message>
    <message>
        <source>The dialect</source>
        <translation>Dialekten</translation>
    </message>
    <message>
        <source>The occupation</source>
        <translation>Erhvervet</translation>
    </message>
    <message>
        <source>The word</source>
        <translation>Ordet</translation>
    </message>
    <message>
        <source>Those cards were used up, and have been shuffled again.</source>
        <translation>De kort var brugt op og er blandet igen.</translation>
    </message>
    <message>
        <source>Use the &amp;app&apos;s card</source>
        <translation>Brug &amp;appens kort</translation>
    </message>
    <message>
        <source>Use the &amp;box&apos;s card</source>
        <translation>Brug æskens &amp;kort</translation>
    </message>
    <message>
        <source>Was that right?</source>
        <translation>Var det rigtigt?</translation>
    </message>
    <message>
        <source>Was {name} right?</source>
        <translation>Havde {name} ret?</translation>
    </message>
    <message>
        <source>What does it mean?</source>
        <translation>Hvad betyder det?</translation>
    </message>
    <message>
        <source>Which dialect does {name} speak?</source>
        <translation>Hvilken dialekt taler {name}?</translation>
    </message>
    <message>
        <source>Which dialect is on your card?</source>
        <translation>Hvilken dialekt står der på dit kort?</translation>
    </message>
    <message>
        <source>Which job does {name} have?</source>
        <translation>Hvilket erhverv har {name}?</translation>
    </message>
    <message>
        <source>Which one was it?</source>
        <translation>Hvad var det rigtige svar?</translation>
    </message>
    <message>
        <source>You were right!</source>
        <translation>Du gættede rigtigt!</translation>
    </message>
    <message>
        <source>Your guess: {guess}</source>
        <translation>Dit gæt: {guess}</translation>
    </message>
    <message>
        <source>explains</source>
        <translation>forklarer</translation>
    </message>
    <message>
        <source>{name} is looking at the laptop</source>
        <translation>{name} kigger på computeren</translation>
    </message>
    <message>
        <source>{name} looks at the secret first.</source>
        <translation>Først ser {name} hemmeligheden.</translation>
    </message>
    <message>
        <source>{name} spoke {answer}!</source>
        <translation>{name} talte {answer}!</translation>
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
        <translation>Kunne ikke læses helt: {names}. Appen klarer sig uden, og intet slettes: se {folder}</translation>
    </message>
    <message>
        <source>a deck</source>
        <translation>et kortsæt</translation>
    </message>
    <message>
        <source>a match of {game}</source>
        <translation>et parti {game}</translation>
    </message>
    <message>
        <source>the cards sent from phones</source>
        <translation>de kort, der er sendt fra mobiler</translation>
    </message>
    <message>
        <source>the choice of decks</source>
        <translation>valget af kortsæt</translation>
    </message>
    <message>
        <source>the deck “{name}”</source>
        <translation>kortsættet ”{name}”</translation>
    </message>
    <message>
        <source>the list of dealt cards</source>
        <translation>listen over trukne kort</translation>
    </message>
    <message>
        <source>the list of finished matches</source>
        <translation>listen over afsluttede partier</translation>
    </message>
    <message>
        <source>the list of phones</source>
        <translation>listen over mobiler</translation>
    </message>
    <message>
        <source>the list of players</source>
        <translation>listen over spillere</translation>
    </message>
    <message>
        <source>the note of an unfinished restore</source>
        <translation>notatet om en afbrudt gendannelse</translation>
    </message>
    <message>
        <source>the quote book</source>
        <translation>citatbogen</translation>
    </message>
    <message>
        <source>the settings</source>
        <translation>indstillingerne</translation>
    </message>
    <message>
        <source>the sound settings</source>
        <translation>lydindstillingerne</translation>
    </message>
    <message>
        <source>the window&apos;s layout</source>
        <translation>vinduets layout</translation>
    </message>
    <message>
        <source>what your set-ups remember</source>
        <translation>jeres seneste valg før partierne</translation>
    </message>
    <message>
        <source>your cards for {game}</source>
        <translation>jeres kort til {game}</translation>
    </message>
    <message>
        <source>your own words</source>
        <translation>jeres egne ord</translation>
    </message>
</context>
<context>
    <name>Dealing</name>
    <message>
        <source>Deal</source>
        <translation>Del ud</translation>
    </message>
    <message>
        <source>Deal: they will borrow</source>
        <translation>Del ud: de må låne</translation>
    </message>
    <message>
        <source>No phone? Join a team, or borrow one.</source>
        <translation>Ingen mobil? Gå med på et hold, eller lån en.</translation>
    </message>
    <message>
        <source>Ready to deal</source>
        <translation>Klar til at dele ud</translation>
    </message>
    <message>
        <source>The box</source>
        <translation>Æsken</translation>
    </message>
    <message>
        <source>Turn on &amp;phones</source>
        <translation>Tilslut &amp;mobiler</translation>
    </message>
    <message>
        <source>Without the box, it takes at least one phone.</source>
        <translation>Uden æsken skal I bruge mindst én mobil.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>mangler</translation>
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
            <numerusform>%n svarkort.</numerusform>
            <numerusform>%n svarkort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) may be dealt again.</source>
        <translation>
            <numerusform>%n kort kan trækkes igen.</numerusform>
            <numerusform>%n kort kan trækkes igen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) will never be dealt.</source>
        <translation>
            <numerusform>%n kort bliver aldrig trukket.</numerusform>
            <numerusform>%n kort bliver aldrig trukket.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point card(s) in play, {fresh} not yet dealt.</source>
        <translation>
            <numerusform>%n pointkort i spil, {fresh} endnu ikke trukket.</numerusform>
            <numerusform>%n pointkort i spil, {fresh} endnu ikke trukket.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n secret card(s) from phones to come.</source>
        <translation>
            <numerusform>%n hemmeligt kort fra mobilerne venter.</numerusform>
            <numerusform>%n hemmelige kort fra mobilerne venter.</numerusform>
        </translation>
    </message>
    <message>
        <source>A blank</source>
        <translation>Et hul</translation>
    </message>
    <message>
        <source>A comment</source>
        <translation>En kommentar</translation>
    </message>
    <message>
        <source>A heading</source>
        <translation>En overskrift</translation>
    </message>
    <message>
        <source>A new deck. Give it a name and some cards.</source>
        <translation>Et nyt kortsæt. Giv det et navn og nogle kort.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Et anførselstegn bliver aldrig lukket.</translation>
    </message>
    <message>
        <source>A ruled line or a total</source>
        <translation>En streg eller en sum</translation>
    </message>
    <message>
        <source>Add bonuses</source>
        <translation>Tilføj bonusser</translation>
    </message>
    <message>
        <source>Allow again</source>
        <translation>Tillad igen</translation>
    </message>
    <message>
        <source>Answer cards</source>
        <translation>Svarkort</translation>
    </message>
    <message>
        <source>Answer order</source>
        <translation>Svarrækkefølge</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>Are the cards marked ? of the right kind? If not, move them.</source>
        <translation>Er kortene med ? af den rigtige slags? Ellers flyt dem.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annullér</translation>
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
        <translation>Kortenes sprog</translation>
    </message>
    <message>
        <source>Check what was left out, and any notes.</source>
        <translation>Tjek det udeladte og eventuelle bemærkninger.</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Kolonne {number}</translation>
    </message>
    <message>
        <source>Copy of {name}</source>
        <translation>Kopi af {name}</translation>
    </message>
    <message>
        <source>Copy some cards first: one a line, or a spreadsheet&apos;s rows.</source>
        <translation>Kopiér først nogle kort: ét pr. linje eller rækker fra et regneark.</translation>
    </message>
    <message>
        <source>Copy to edit</source>
        <translation>Kopiér og redigér</translation>
    </message>
    <message>
        <source>Deal it next</source>
        <translation>Del det ud som det næste</translation>
    </message>
    <message>
        <source>Deal your own cards often</source>
        <translation>Del ofte jeres egne kort ud</translation>
    </message>
    <message>
        <source>Decks and packs</source>
        <translation>Kortsæt og pakker</translation>
    </message>
    <message>
        <source>Decks for Det Dårlige Selskab</source>
        <translation>Kortsæt til Det Dårlige Selskab</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slet</translation>
    </message>
    <message>
        <source>Delete the deck</source>
        <translation>Slet kortsættet</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>Slet pakken</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n card(s).</source>
        <translation>
            <numerusform>%n kort blev slettet.</numerusform>
            <numerusform>%n kort blev slettet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “{name}”.</source>
        <translation>”{name}” blev slettet.</translation>
    </message>
    <message>
        <source>Drop or paste a list, a spreadsheet or a document here.</source>
        <translation>Slip eller indsæt en liste, et regneark eller et dokument her.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Redigér</translation>
    </message>
    <message>
        <source>Edit the card</source>
        <translation>Redigér kortet</translation>
    </message>
    <message>
        <source>Enter starts the next card.</source>
        <translation>Enter starter det næste kort.</translation>
    </message>
    <message>
        <source>Everything was read.</source>
        <translation>Alt kunne læses.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportér…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importér</translation>
    </message>
    <message numerus="yes">
        <source>Import %n card(s)</source>
        <translation>
            <numerusform>Importér %n kort</numerusform>
            <numerusform>Importér %n kort</numerusform>
        </translation>
    </message>
    <message>
        <source>Import cards</source>
        <translation>Importér kort</translation>
    </message>
    <message>
        <source>Imported “{name}”. It is in play.</source>
        <translation>”{name}” er importeret og med i spillet.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importér…</translation>
    </message>
    <message numerus="yes">
        <source>It has %n answer card(s), which --json prints.</source>
        <translation>
            <numerusform>Den har %n svarkort, som --json udskriver.</numerusform>
            <numerusform>Den har %n svarkort, som --json udskriver.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no bonuses: give one card in six a bonus</source>
        <translation>Der er ingen bonusser: giv hvert sjette kort en bonus</translation>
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
        <source>It is too large: the limit is {limit} MB unpacked.</source>
        <translation>Filen er for stor: grænsen er {limit} MB udpakket.</translation>
    </message>
    <message>
        <source>It is too large: the limit is {limit} MB.</source>
        <translation>Indholdet er for stort: grænsen er {limit} MB.</translation>
    </message>
    <message>
        <source>It takes too long to read: the limit is {limit} seconds.</source>
        <translation>Den tager for lang tid at læse: grænsen er {limit} sekunder.</translation>
    </message>
    <message>
        <source>Kind of card</source>
        <translation>Korttype</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Udeladt</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n cell(s), such as “{value}”: {cause}</source>
        <translation>
            <numerusform>Udelod %n celle, ”{value}”: {cause}</numerusform>
            <numerusform>Udelod %n celler, f.eks. ”{value}”: {cause}</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out {place}: {cause}</source>
        <translation>Udelod {place}: {cause}</translation>
    </message>
    <message>
        <source>Mixed cards</source>
        <translation>Blandede kort</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Flyt til</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nyt kort</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nyt kortsæt</translation>
    </message>
    <message>
        <source>No card has those words.</source>
        <translation>Ingen kort indeholder de ord.</translation>
    </message>
    <message>
        <source>No cards were found.</source>
        <translation>Der blev ikke fundet nogen kort.</translation>
    </message>
    <message>
        <source>No cards yet. Write one with New card.</source>
        <translation>Ingen kort endnu. Skriv et med Nyt kort.</translation>
    </message>
    <message>
        <source>No language given</source>
        <translation>Intet sprog angivet</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Bruges ikke</translation>
    </message>
    <message>
        <source>Nothing says which kind of card “{value}” is.</source>
        <translation>Det fremgår ikke, hvilken slags kort ”{value}” er.</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Intet blev importeret</translation>
    </message>
    <message>
        <source>Number of answers</source>
        <translation>Antal svar</translation>
    </message>
    <message>
        <source>One card in six has a bonus now.</source>
        <translation>Nu har hvert sjette kort en bonus.</translation>
    </message>
    <message>
        <source>Only your own cards</source>
        <translation>Kun jeres egne kort</translation>
    </message>
    <message>
        <source>Other cards</source>
        <translation>Øvrige kort</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pakke</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Sæt ind</translation>
    </message>
    <message>
        <source>Pasted cards</source>
        <translation>Indsatte kort</translation>
    </message>
    <message>
        <source>Point cards</source>
        <translation>Pointkort</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Læser…</translation>
    </message>
    <message>
        <source>Rows that were left out, and notes</source>
        <translation>Udeladte rækker og bemærkninger</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Gem</translation>
    </message>
    <message>
        <source>Saved “{text}”.</source>
        <translation>”{text}” er gemt.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Søg</translation>
    </message>
    <message>
        <source>Someone at the table</source>
        <translation>En ved bordet</translation>
    </message>
    <message>
        <source>Someone’s</source>
        <translation>Nogens</translation>
    </message>
    <message>
        <source>Template…</source>
        <translation>Skabelon…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>The JSON is damaged or cut short at line {value}.</source>
        <translation>JSON-teksten er beskadiget eller afbrudt i linje {value}.</translation>
    </message>
    <message>
        <source>The answer order “{value}” does not fit the blanks.</source>
        <translation>Svarrækkefølgen ”{value}” passer ikke til hullerne.</translation>
    </message>
    <message>
        <source>The app&apos;s language</source>
        <translation>Appens sprog</translation>
    </message>
    <message>
        <source>The card has no text.</source>
        <translation>Kortet har ingen tekst.</translation>
    </message>
    <message>
        <source>The cards&apos; language is now set to {language}.</source>
        <translation>Kortenes sprog er nu sat til {language}.</translation>
    </message>
    <message>
        <source>The copy is yours to change.</source>
        <translation>Kopien kan du ændre, som du vil.</translation>
    </message>
    <message>
        <source>The deck has a new name.</source>
        <translation>Kortsættet har fået nyt navn.</translation>
    </message>
    <message>
        <source>The deck&apos;s language</source>
        <translation>Kortsættets sprog</translation>
    </message>
    <message>
        <source>The deck&apos;s language has been changed.</source>
        <translation>Kortsættets sprog er ændret.</translation>
    </message>
    <message>
        <source>The deck&apos;s name</source>
        <translation>Kortsættets navn</translation>
    </message>
    <message>
        <source>The file is damaged. Save it again, or paste its text.</source>
        <translation>Filen er beskadiget. Gem den igen, eller indsæt teksten.</translation>
    </message>
    <message>
        <source>The spreadsheet saved the error {value} in place of the text.</source>
        <translation>Regnearket gemte fejlen {value} i stedet for teksten.</translation>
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
        <source>There is room for {limit} cards of your own in each language.</source>
        <translation>Der er plads til {limit} egne kort på hvert sprog.</translation>
    </message>
    <message>
        <source>This is a picture. Only a .jpg or .png of a point card or an answer card can be read.</source>
        <translation>Det er et billede. Kun en .jpg eller .png af et pointkort eller svarkort kan læses.</translation>
    </message>
    <message>
        <source>This is a program, not a deck.</source>
        <translation>Det er et program, ikke et kortsæt.</translation>
    </message>
    <message>
        <source>This is a saved match, not a deck.</source>
        <translation>Det er et gemt parti, ikke et kortsæt.</translation>
    </message>
    <message>
        <source>This is no text that can be read. If it is a deck, save it as UTF-8.</source>
        <translation>Det her kan ikke læses som tekst. Er det et kortsæt, så gem det som UTF-8.</translation>
    </message>
    <message>
        <source>This is {value}, which cannot be read. Paste the cards as text.</source>
        <translation>Dette er {value}, som ikke kan læses. Sæt kortene ind som tekst.</translation>
    </message>
    <message>
        <source>This kind of office file cannot be read. Save it as CSV or .docx, with no password.</source>
        <translation>Denne slags Office-fil kan ikke læses. Gem den som CSV eller .docx uden adgangskode.</translation>
    </message>
    <message>
        <source>Tick what to deal from</source>
        <translation>Vælg, hvad I vil spille med</translation>
    </message>
    <message>
        <source>Unnamed deck</source>
        <translation>Kortsæt uden navn</translation>
    </message>
    <message numerus="yes">
        <source>Unsure: %n card(s) put under {kind}, such as “{value}”.</source>
        <translation>
            <numerusform>Usikkert: %n kort blev lagt under {kind}, ”{value}”.</numerusform>
            <numerusform>Usikkert: %n kort blev lagt under {kind}, f.eks. ”{value}”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsure: the column with “{value}” was left out. Does it hold cards?</source>
        <translation>Usikkert: kolonnen med ”{value}” blev udeladt. Indeholder den kort?</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>Hvad kolonnerne indeholder</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Hvor</translation>
    </message>
    <message>
        <source>Which column holds the cards?</source>
        <translation>Hvilken kolonne står kortene i?</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Hvorfor</translation>
    </message>
    <message>
        <source>Your box</source>
        <translation>Jeres æske</translation>
    </message>
    <message>
        <source>Your own cards</source>
        <translation>Jeres egne kort</translation>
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
        <source>“{value}” ({place}) comes again with other details. The first stands.</source>
        <translation>”{value}” ({place}) kommer igen med andre oplysninger. Det første gælder.</translation>
    </message>
    <message>
        <source>“{value}” ({place}) does not have as many blanks as answers. The file&apos;s number stands.</source>
        <translation>”{value}” ({place}) har ikke lige så mange huller som svar. Filens antal gælder.</translation>
    </message>
    <message>
        <source>“{value}” is longer than {length} characters.</source>
        <translation>”{value}” er længere end {length} tegn.</translation>
    </message>
    <message>
        <source>“{value}” is not a level from 1 to {length}.</source>
        <translation>”{value}” er ikke et niveau fra 1 til {length}.</translation>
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
        <source>“{value}” needs an answer.</source>
        <translation>”{value}” mangler et svar.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more.</source>
        <translation>
            <numerusform>… og %n mere.</numerusform>
            <numerusform>… og %n mere.</numerusform>
        </translation>
    </message>
    <message>
        <source>‹name’s›</source>
        <translation>‹navns›</translation>
    </message>
    <message>
        <source>‹name›</source>
        <translation>‹navn›</translation>
    </message>
</context>
<context>
    <name>Dialects</name>
    <message>
        <source>A cheerful tune that rises at the end</source>
        <translation>Munter melodi, der stiger til sidst</translation>
    </message>
    <message>
        <source>A throaty R, and vowels that glide</source>
        <translation>Drøbel-R og vokaler, der glider</translation>
    </message>
    <message>
        <source>Diphthongs: “sten” becomes “stain”</source>
        <translation>Diftonger: ”sten” bliver til ”stain”</translation>
    </message>
    <message>
        <source>Drawn-out, wide-open vowels; r like w</source>
        <translation>Lange, vidåbne vokaler; r som w</translation>
    </message>
    <message>
        <source>Quick and nasal, with ä close to e</source>
        <translation>Hurtigt og nasalt, med ä tæt på e</translation>
    </message>
    <message>
        <source>R drops out: “kort” becomes “kott”</source>
        <translation>R forsvinder: ”kort” bliver til ”kott”</translation>
    </message>
    <message>
        <source>Rolling, a thick L, e-endings</source>
        <translation>Bølgende melodi, tykt L, e-endelser</translation>
    </message>
    <message>
        <source>Slow, a thick L, clipped endings</source>
        <translation>Roligt, tykt L, afsnuppede endelser</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Luk</translation>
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
        <translation>Gættede rigtigt</translation>
    </message>
    <message>
        <source>Judged by {name}.</source>
        <translation>{name} var dommer.</translation>
    </message>
    <message>
        <source>Most words</source>
        <translation>Flest ord</translation>
    </message>
    <message>
        <source>No point</source>
        <translation>Intet point</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Modstander</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Nægtede</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Rigtigt svar</translation>
    </message>
    <message>
        <source>Robbed</source>
        <translation>Stjålet fra</translation>
    </message>
    <message>
        <source>Said part of the word</source>
        <translation>Sagde en del af ordet</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Felt</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Indsatser</translation>
    </message>
    <message>
        <source>Take it away</source>
        <translation>Fjern det</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>Skriv det</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vinder</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Forkert svar</translation>
    </message>
    <message>
        <source>{name} had the turn.</source>
        <translation>{name} havde turen.</translation>
    </message>
</context>
<context>
    <name>Emblems</name>
    <message>
        <source>anchor</source>
        <translation>anker</translation>
    </message>
    <message>
        <source>bolt</source>
        <translation>lyn</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>kat</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>fisk</translation>
    </message>
    <message>
        <source>flame</source>
        <translation>flamme</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>ræv</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>hjerte</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>blad</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>måne</translation>
    </message>
    <message>
        <source>note</source>
        <translation>node</translation>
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
        <translation>Noget gik galt i appen. Stillingen gælder stadig, så spil videre. Detaljer: {path}</translation>
    </message>
</context>
<context>
    <name>Evening</name>
    <message>
        <source>The moves before it stand, and the file is kept.</source>
        <translation>De tidligere træk gælder, og filen er bevaret.</translation>
    </message>
</context>
<context>
    <name>Feats</name>
    <message>
        <source>A clear win</source>
        <translation>Klar sejr</translation>
    </message>
    <message>
        <source>A photo finish</source>
        <translation>Målfoto</translation>
    </message>
    <message>
        <source>Fought bravely</source>
        <translation>Kæmpede tappert</translation>
    </message>
    <message>
        <source>From {points} points to 1</source>
        <translation>Fra {points} point til 1</translation>
    </message>
    <message>
        <source>Had the last word</source>
        <translation>Fik det sidste ord</translation>
    </message>
    <message>
        <source>Said Beast, played a Bat</source>
        <translation>Sagde landdyr, lagde en flagermus</translation>
    </message>
    <message>
        <source>Said Beast, played a Bird</source>
        <translation>Sagde landdyr, lagde en fugl</translation>
    </message>
    <message>
        <source>Said Bird, played a Bat</source>
        <translation>Sagde fugl, lagde en flagermus</translation>
    </message>
    <message>
        <source>Said Bird, played a Beast</source>
        <translation>Sagde fugl, lagde et landdyr</translation>
    </message>
    <message>
        <source>Spot on</source>
        <translation>Lige i øjet</translation>
    </message>
    <message>
        <source>Stole a point</source>
        <translation>Stjal et point</translation>
    </message>
    <message>
        <source>Stop, thief!</source>
        <translation>Stop tyven!</translation>
    </message>
    <message>
        <source>The big lie</source>
        <translation>Den store løgn</translation>
    </message>
    <message>
        <source>The comeback</source>
        <translation>Comebacket</translation>
    </message>
    <message>
        <source>The duel</source>
        <translation>Duellen</translation>
    </message>
    <message>
        <source>The great crash</source>
        <translation>Det store krak</translation>
    </message>
    <message>
        <source>The jackpot</source>
        <translation>Den store gevinst</translation>
    </message>
    <message numerus="yes">
        <source>Took %n stake(s)</source>
        <translation>
            <numerusform>Tog %n indsats</numerusform>
            <numerusform>Tog %n indsatser</numerusform>
        </translation>
    </message>
    <message>
        <source>Was robbed</source>
        <translation>Blev bestjålet</translation>
    </message>
    <message numerus="yes">
        <source>Won by %n point(s)</source>
        <translation>
            <numerusform>Vandt med %n points forspring</numerusform>
            <numerusform>Vandt med %n points forspring</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} guessed right</source>
        <translation>{count} gættede rigtigt</translation>
    </message>
</context>
<context>
    <name>Final</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n brik</numerusform>
            <numerusform>%n brikker</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the tiles</source>
        <translation>Ret brikkerne</translation>
    </message>
    <message>
        <source>How many tiles do you have?</source>
        <translation>Hvor mange brikker har du?</translation>
    </message>
    <message>
        <source>Reveal the totals</source>
        <translation>Afslør resultatet</translation>
    </message>
    <message>
        <source>Start the hourglass first.</source>
        <translation>Start timeglasset først.</translation>
    </message>
    <message>
        <source>The final! Count your tiles</source>
        <translation>Finale! Tæl jeres brikker</translation>
    </message>
    <message>
        <source>The final: words from your own tiles!</source>
        <translation>Finale: lav ord af dine brikker!</translation>
    </message>
    <message>
        <source>Tiles + words: the most wins.</source>
        <translation>Brikker + ord: flest vinder.</translation>
    </message>
    <message>
        <source>Tiles: {name}</source>
        <translation>Brikker: {name}</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>&amp;Another alphabet</source>
        <translation>Et &amp;andet alfabet</translation>
    </message>
    <message>
        <source>&amp;Fresh tiles</source>
        <translation>&amp;Nye brikker</translation>
    </message>
    <message>
        <source>Another grid</source>
        <translation>Nyt gitter</translation>
    </message>
    <message>
        <source>Covered until you go on.</source>
        <translation>Skjult, til I fortsætter.</translation>
    </message>
    <message>
        <source>Each letter touches the one before. ★ is any letter.</source>
        <translation>Bogstaverne skal hænge sammen. ★ er et valgfrit bogstav.</translation>
    </message>
    <message>
        <source>Everyone ready?</source>
        <translation>Er alle klar?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Forlad</translation>
    </message>
    <message>
        <source>Leave this grid? It is not kept.</source>
        <translation>Vil I forlade gitteret? Det bliver ikke gemt.</translation>
    </message>
    <message>
        <source>Letter grid</source>
        <translation>Ordjagten</translation>
    </message>
    <message>
        <source>Letters: {language}</source>
        <translation>Bogstaver: {language}</translation>
    </message>
    <message>
        <source>No peeking!</source>
        <translation>Ikke kigge!</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>På pause</translation>
    </message>
    <message>
        <source>Pens down!</source>
        <translation>Læg pennene!</translation>
    </message>
    <message>
        <source>Play with the tiles on the board.</source>
        <translation>Spil med brikkerne på spillepladen.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spiller {number}</translation>
    </message>
    <message>
        <source>✓ Counted</source>
        <translation>✓ Talt op</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>&amp;Keep it after all</source>
        <translation>Be&amp;hold den alligevel</translation>
    </message>
    <message>
        <source>&amp;Keep the rest of it</source>
        <translation>&amp;Behold resten</translation>
    </message>
    <message>
        <source>&amp;Remove it</source>
        <translation>Sl&amp;et den</translation>
    </message>
    <message>
        <source>&amp;Remove: {round}</source>
        <translation>Sl&amp;et: {round}</translation>
    </message>
    <message>
        <source>A correction</source>
        <translation>En rettelse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annullér</translation>
    </message>
    <message>
        <source>Choose what really happened.</source>
        <translation>Vælg, hvad der egentlig skete.</translation>
    </message>
    <message>
        <source>Earlier rounds…</source>
        <translation>Tidligere runder…</translation>
    </message>
    <message>
        <source>Make the change</source>
        <translation>Gennemfør ændringen</translation>
    </message>
    <message>
        <source>No longer fits: {round}.</source>
        <translation>Passer ikke længere: {round}.</translation>
    </message>
    <message>
        <source>Put r&amp;ight</source>
        <translation>&amp;Ret en fejl</translation>
    </message>
    <message>
        <source>Remove &amp;all {count} that do not fit</source>
        <translation>Slet &amp;alle {count}, der ikke passer</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runder</translation>
    </message>
    <message>
        <source>The match goes on.</source>
        <translation>Partiet fortsætter.</translation>
    </message>
    <message>
        <source>The scores</source>
        <translation>Pointene</translation>
    </message>
    <message>
        <source>This will be removed. The later rounds stay.</source>
        <translation>Denne fjernes. De senere runder bliver stående.</translation>
    </message>
    <message>
        <source>{round} With the change, that gives {name} {now}, not {was}.</source>
        <translation>{round} Med ændringen giver det {name} {now}, ikke {was}.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>&amp;All time</source>
        <translation>&amp;Gennem tiderne</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>M&amp;obiler</translation>
    </message>
    <message>
        <source>&amp;Quote book</source>
        <translation>&amp;Citatbogen</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Vis mig</translation>
    </message>
    <message>
        <source>&amp;Tonight</source>
        <translation>I &amp;aften</translation>
    </message>
    <message>
        <source>Bring the box. We keep score.</source>
        <translation>Find æsken frem. Vi holder regnskabet.</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>I gang</translation>
    </message>
    <message>
        <source>Last time: {game}, with {names}.</source>
        <translation>Sidste gang: {game}, med {names}.</translation>
    </message>
    <message>
        <source>Latest result</source>
        <translation>Seneste resultat</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Genoptag</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Det samme igen</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <translation>Vend det</translation>
    </message>
    <message>
        <source>Welcome back!</source>
        <translation>Velkommen tilbage!</translation>
    </message>
    <message>
        <source>Welcome back! The cup is with {names}.</source>
        <translation>Velkommen tilbage! Pokalen står hos {names}.</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>Hvad skal vi spille?</translation>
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
        <translation>En &amp;anden tid</translation>
    </message>
    <message>
        <source>&amp;Hourglass</source>
        <translation>&amp;Timeglas</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsæt</translation>
    </message>
    <message>
        <source>Less time</source>
        <translation>Kortere tid</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Længere tid</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>På pause</translation>
    </message>
    <message>
        <source>Restart the &amp;hourglass</source>
        <translation>Start &amp;timeglasset forfra</translation>
    </message>
    <message>
        <source>Start the hourglass</source>
        <translation>Start timeglasset</translation>
    </message>
    <message>
        <source>Time!</source>
        <translation>Stop!</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} min.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} sek.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>&amp;Full screen on or off</source>
        <translation>&amp;Fuld skærm til eller fra</translation>
    </message>
    <message>
        <source>&amp;Menu</source>
        <translation>&amp;Menu</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Mere</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>&amp;Startskærm</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbage</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellemrum</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>&amp;All the rules</source>
        <translation>&amp;Alle reglerne</translation>
    </message>
    <message>
        <source>1 for each word. Or by length: 1 up to four letters, then 2, 3, 5 and 11.</source>
        <translation>1 for hvert ord. Eller efter længde: 1 op til fire bogstaver, derefter 2, 3, 5 og 11.</translation>
    </message>
    <message>
        <source>A blank goes “biiiiip”. Everyone has 13 secret answer cards.</source>
        <translation>Et hul læses ”biiiiip”. Alle har 13 hemmelige svarkort.</translation>
    </message>
    <message>
        <source>A damp clown</source>
        <translation>En fugtig klovn</translation>
    </message>
    <message>
        <source>A draw leaves the Bats out</source>
        <translation>Uafgjort giver flagermusene intet</translation>
    </message>
    <message>
        <source>Alone, one against one, or all at once. The Language Police settles any dispute.</source>
        <translation>Alene, én mod én eller alle på én gang. Sprogpolitiet afgør al uenighed.</translation>
    </message>
    <message>
        <source>Beasts fight Birds, and the Bats join the winners. With one kind only, everyone scores.</source>
        <translation>Landdyr kæmper mod fugle, og flagermusene holder med vinderne. Er der kun én slags, får alle point.</translation>
    </message>
    <message>
        <source>Beasts, Birds and Bats</source>
        <translation>Landdyr, fugle og flagermus</translation>
    </message>
    <message>
        <source>Collect letters</source>
        <translation>Saml bogstaver</translation>
    </message>
    <message>
        <source>Crying on the bus</source>
        <translation>At græde i bussen</translation>
    </message>
    <message>
        <source>Deal out all the cards. When they run out, most points wins.</source>
        <translation>Del alle kortene ud. Når de er brugt, vinder den med flest point.</translation>
    </message>
    <message>
        <source>Describe a secret word with made-up words. You and the first to guess it get 1 letter each.</source>
        <translation>Beskriv et hemmeligt ord med opdigtede ord. Du og den første, der gætter det, får 1 bogstav hver.</translation>
    </message>
    <message>
        <source>Each tile touches the one before</source>
        <translation>Hver brik rører den forrige</translation>
    </message>
    <message>
        <source>Everyone finds words in which each tile touches the one before. Most words gets 1 letter.</source>
        <translation>Alle finder ord, hvor hver brik rører den forrige. Flest ord giver 1 bogstav.</translation>
    </message>
    <message>
        <source>Everyone makes words from their own tiles until the sand is out. Most tiles + words wins.</source>
        <translation>Alle danner ord af deres egne brikker, til sandet er løbet ud. Flest brikker + ord vinder.</translation>
    </message>
    <message>
        <source>Everyone searches at once</source>
        <translation>Alle leder på samme tid</translation>
    </message>
    <message>
        <source>Explain ever harder words in turn. The first to fail gives the other 1 letter.</source>
        <translation>Skiftes til at forklare stadig sværere ord. Den, der fejler først, giver den anden 1 bogstav.</translation>
    </message>
    <message>
        <source>Grandma&apos;s secret</source>
        <translation>Mormors hemmelighed</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Sådan spiller I</translation>
    </message>
    <message>
        <source>Inflected words count. Names and abbreviations do not. The Language Police decides.</source>
        <translation>Bøjede ord tæller, men ikke navne og forkortelser. Sprogpolitiet afgør det.</translation>
    </message>
    <message>
        <source>Keep them face down. When someone has enough of them, the final begins.</source>
        <translation>Hold dem skjult. Når nogen har nok, begynder finalen.</translation>
    </message>
    <message>
        <source>Know your words</source>
        <translation>Kan du dine ord?</translation>
    </message>
    <message>
        <source>No fight, nowhere to hide</source>
        <translation>Ingen kamp, intet skjul</translation>
    </message>
    <message>
        <source>No party is complete without ____.</source>
        <translation>Der er ingen fest uden ____.</translation>
    </message>
    <message>
        <source>One card for each blank, face down. The judge shuffles them and reads them out.</source>
        <translation>Et skjult kort til hvert hul. Dommeren blander dem og læser dem op.</translation>
    </message>
    <message>
        <source>Perform</source>
        <translation>Spil skuespil</translation>
    </message>
    <message>
        <source>Pick the square on the screen, and it tells you what to do. You play for letters.</source>
        <translation>Vælg feltet på skærmen, så får I at vide, hvad I skal. I spiller om bogstaver.</translation>
    </message>
    <message>
        <source>Play a card, or write your own. Only the winner is ever named.</source>
        <translation>Spil et kort, eller skriv dit eget. Kun vinderen afsløres.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spil videre</translation>
    </message>
    <message>
        <source>Put down a card, and bluff</source>
        <translation>Læg et kort, og bluf</translation>
    </message>
    <message>
        <source>Read a sentence in a secret dialect. Right guesses give letters to both sides.</source>
        <translation>Læs en sætning på en hemmelig dialekt. Rigtige gæt giver bogstaver til begge parter.</translation>
    </message>
    <message>
        <source>Read a text as someone in a secret job. Right guesses give letters to both sides.</source>
        <translation>Læs en tekst som en med et hemmeligt erhverv. Rigtige gæt giver bogstaver til begge parter.</translation>
    </message>
    <message>
        <source>Refill until hand and points make 13. The next player judges. First to the target wins.</source>
        <translation>Træk, til du har 13 kort, pointkort medregnet. Næste spiller dømmer. Den første i mål vinder.</translation>
    </message>
    <message>
        <source>Roll, move, and do the square</source>
        <translation>Slå, ryk, og gør, som feltet siger</translation>
    </message>
    <message>
        <source>Sideways, up, down or diagonally. A tile is used once in a word.</source>
        <translation>Til siden, op, ned eller på skrå. En brik bruges én gang pr. ord.</translation>
    </message>
    <message>
        <source>Some cards have a bonus</source>
        <translation>Nogle kort har en bonus</translation>
    </message>
    <message>
        <source>Stake a point on a second answer</source>
        <translation>Sats et point på et ekstra svar</translation>
    </message>
    <message>
        <source>Take turns, face up or down. Call it a Beast or a Bird: you may lie. Then reveal them all.</source>
        <translation>Læg et kort hver, åbent eller skjult. Sig landdyr eller fugl: Du må lyve. Vend så alle kortene.</translation>
    </message>
    <message>
        <source>The best answer takes the point</source>
        <translation>Det bedste svar får pointet</translation>
    </message>
    <message>
        <source>The judge reads a point card</source>
        <translation>Dommeren læser et pointkort op</translation>
    </message>
    <message>
        <source>The larger side scores</source>
        <translation>Den største side får point</translation>
    </message>
    <message>
        <source>The next player reads a question. A right answer gets 1 letter.</source>
        <translation>Næste spiller læser et spørgsmål op. Et rigtigt svar giver 1 bogstav.</translation>
    </message>
    <message>
        <source>The others answer</source>
        <translation>De andre svarer</translation>
    </message>
    <message>
        <source>The points add up over the rounds. A child gets double points, and may use shorter words.</source>
        <translation>Pointene lægges sammen over runderne. Børn får dobbelt point og må bruge kortere ord.</translation>
    </message>
    <message>
        <source>The round&apos;s winner takes every stake.</source>
        <translation>Rundens vinder tager alle indsatser.</translation>
    </message>
    <message>
        <source>The star is any letter</source>
        <translation>Stjernen er et valgfrit bogstav</translation>
    </message>
    <message>
        <source>The winner swaps cards or robs a neighbour, or the worst answer is left with 1 point.</source>
        <translation>Vinderen bytter kort eller bestjæler en sidemand, eller det dårligste svar ender med 1 point.</translation>
    </message>
    <message>
        <source>Two Beasts and two Birds to each Bat. In turn, lay one from your phone, and call it.</source>
        <translation>To landdyr og to fugle for hver flagermus. Læg på skift et kort fra mobilen, og sig, hvad det er.</translation>
    </message>
    <message>
        <source>WORD</source>
        <translation>ORD</translation>
    </message>
    <message>
        <source>With Bats and just one other kind, that kind scores, however few they are.</source>
        <translation>Er der kun flagermus og én anden slags, taber flagermusene, også selv om de er flest.</translation>
    </message>
    <message>
        <source>With as many Beasts as Birds, both score, and the Bats get nothing.</source>
        <translation>Er der lige mange landdyr og fugle, får begge point, og flagermusene får intet.</translation>
    </message>
    <message>
        <source>Without the box: our own deck</source>
        <translation>Uden æsken: appens eget kortsæt</translation>
    </message>
    <message>
        <source>Without the box: your hand is on your phone</source>
        <translation>Uden æsken: kortene er på mobilen</translation>
    </message>
    <message>
        <source>Words give points</source>
        <translation>Ord giver point</translation>
    </message>
    <message>
        <source>Write down all the words you can find before the sand is out, on paper or a phone.</source>
        <translation>Skriv alle de ord ned, du kan finde, før sandet er løbet ud: på papir eller på mobilen.</translation>
    </message>
    <message>
        <source>You have a secret, and the others guess it. Both sides get letters for a right guess.</source>
        <translation>Du har en hemmelighed, som de andre gætter. Et rigtigt gæt giver bogstaver til begge parter.</translation>
    </message>
</context>
<context>
    <name>LetterGrid</name>
    <message>
        <source>1 point for each word.</source>
        <translation>1 point pr. ord.</translation>
    </message>
    <message>
        <source>2 letters will do.</source>
        <translation>2 bogstaver er nok.</translation>
    </message>
    <message>
        <source>A child&apos;s points count double</source>
        <translation>Børn får dobbelt point</translation>
    </message>
    <message>
        <source>A fine word</source>
        <translation>Flot ord</translation>
    </message>
    <message numerus="yes">
        <source>At least %n letter(s).</source>
        <translation>
            <numerusform>Mindst %n bogstav.</numerusform>
            <numerusform>Mindst %n bogstaver.</numerusform>
        </translation>
    </message>
    <message>
        <source>At least {count} letters, or 2 for {names}.</source>
        <translation>Mindst {count} bogstaver, eller 2 for {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Best in the round: {names}, with %n point(s).</source>
        <translation>
            <numerusform>Bedst i runden: {names}, med %n point.</numerusform>
            <numerusform>Bedst i runden: {names}, med %n point.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone needs a pen and paper, or a phone.</source>
        <translation>Alle skal have papir og blyant eller en mobil.</translation>
    </message>
    <message>
        <source>Find the best words before the sand is out. No box needed.</source>
        <translation>Find de bedste ord, før sandet er løbet ud. Kræver ingen æske.</translation>
    </message>
    <message>
        <source>Found by several</source>
        <translation>Fundet af flere</translation>
    </message>
    <message>
        <source>Good try, but it does not count</source>
        <translation>Godt forsøgt, men det tæller ikke</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Bogstaver</translation>
    </message>
    <message>
        <source>Longer words score more.</source>
        <translation>Længere ord giver mere.</translation>
    </message>
    <message>
        <source>Nobody scored.</source>
        <translation>Ingen fik point.</translation>
    </message>
    <message>
        <source>Only {name} found</source>
        <translation>Kun {name} fandt</translation>
    </message>
    <message>
        <source>Pens or phones ready!</source>
        <translation>Frem med blyant eller mobil!</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Quick &amp;grid</source>
        <translation>&amp;Bare et gitter</translation>
    </message>
    <message>
        <source>Reveal the words</source>
        <translation>Afslør ordene</translation>
    </message>
    <message>
        <source>Shared words score nothing.</source>
        <translation>Ord, som flere har, giver intet.</translation>
    </message>
    <message>
        <source>Shortest word</source>
        <translation>Korteste ord</translation>
    </message>
    <message>
        <source>Skip to the scores</source>
        <translation>Direkte til stillingen</translation>
    </message>
    <message>
        <source>The app doubles.</source>
        <translation>Appen fordobler.</translation>
    </message>
    <message>
        <source>The word of the round</source>
        <translation>Rundens ord</translation>
    </message>
    <message>
        <source>There is nothing more to take back in this round.</source>
        <translation>Der er ikke mere at tage tilbage i denne runde.</translation>
    </message>
    <message>
        <source>Well spotted, {name}!</source>
        <translation>Godt set, {name}!</translation>
    </message>
    <message>
        <source>Words in</source>
        <translation>Ord på</translation>
    </message>
    <message>
        <source>Words of two letters count for you.</source>
        <translation>For dig er to bogstaver nok.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n point(s)!</source>
        <translation>
            <numerusform>Du fik %n point!</numerusform>
            <numerusform>Du fik %n point!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your points count double!</source>
        <translation>Du får dobbelt point!</translation>
    </message>
    <message>
        <source>by length</source>
        <translation>efter længde</translation>
    </message>
    <message>
        <source>double points</source>
        <translation>dobbelt point</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>ingen grænse</translation>
    </message>
    <message>
        <source>per word</source>
        <translation>pr. ord</translation>
    </message>
    <message numerus="yes">
        <source>{count} letters: %n point(s)</source>
        <translation>
            <numerusform>{count} bogstaver: %n point</numerusform>
            <numerusform>{count} bogstaver: %n point</numerusform>
        </translation>
    </message>
    <message>
        <source>{count}+ letters</source>
        <translation>{count}+ bogst.</translation>
    </message>
    <message>
        <source>{name} counted on paper</source>
        <translation>{name} talte op på papir</translation>
    </message>
    <message>
        <source>{name} found</source>
        <translation>{name} fandt</translation>
    </message>
    <message>
        <source>{name} has the word of the round</source>
        <translation>{name} har rundens ord</translation>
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
    <name>Main</name>
    <message>
        <source>--phones takes one IPv4 address, and maybe a port, as in 192.168.1.20:8642. Not: {value}</source>
        <translation>--phones tager én IPv4-adresse og eventuelt en port, som i 192.168.1.20:8642. Ikke: {value}</translation>
    </message>
    <message>
        <source>Partytable cannot listen on port {port}: it is taken, or not allowed.</source>
        <translation>Partytable kan ikke lytte på port {port}: den er optaget eller ikke tilladt.</translation>
    </message>
    <message>
        <source>Partytable cannot start</source>
        <translation>Partytable kan ikke starte</translation>
    </message>
    <message>
        <source>Partytable could not start. Start it again, and if that fails, install it again: your matches are kept. The cause is written in {path}: {cause}</source>
        <translation>Partytable kunne ikke starte. Prøv igen, og installér appen igen, hvis det ikke hjælper: partierne bevares. Årsagen står i {path}: {cause}</translation>
    </message>
    <message>
        <source>Partytable is already running, but does not answer.</source>
        <translation>Partytable kører allerede, men svarer ikke.</translation>
    </message>
    <message>
        <source>Partytable is already running. Turn its phones on there.</source>
        <translation>Partytable kører allerede. Slå mobilstyring til dér.</translation>
    </message>
    <message>
        <source>Some system libraries are missing. On Debian or Ubuntu, run: {command}</source>
        <translation>Der mangler nogle systembiblioteker. Kør dette i Debian eller Ubuntu: {command}</translation>
    </message>
    <message>
        <source>The laptop is on no network that a phone could reach.</source>
        <translation>Computeren er ikke på et netværk, som en mobil kan nå.</translation>
    </message>
    <message>
        <source>There is no screen to open a window on: DISPLAY is not set.</source>
        <translation>Der er ingen skærm at åbne et vindue på: DISPLAY er ikke sat.</translation>
    </message>
    <message>
        <source>{address} is not one of this computer&apos;s addresses.</source>
        <translation>{address} er ikke en af denne computers adresser.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>A second screen is used as soon as it is plugged in</source>
        <translation>En ekstra skærm bruges, så snart den sluttes til</translation>
    </message>
    <message>
        <source>About Partytable</source>
        <translation>Om Partytable</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle filer</translation>
    </message>
    <message>
        <source>Blank the TV</source>
        <translation>Sluk tv-billedet</translation>
    </message>
    <message>
        <source>Cards and words</source>
        <translation>Kort og ord</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Filer</translation>
    </message>
    <message>
        <source>Float or dock this game</source>
        <translation>Frigør eller fastgør dette spil</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Mappe:</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Fuld skærm</translation>
    </message>
    <message>
        <source>Kind of file:</source>
        <translation>Filtype:</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partier</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>No TV</source>
        <translation>Intet tv</translation>
    </message>
    <message>
        <source>On the TV</source>
        <translation>Vises på tv</translation>
    </message>
    <message>
        <source>Open a match…</source>
        <translation>Åbn et parti…</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneler</translation>
    </message>
    <message>
        <source>Partytable {version} is an unofficial companion. It is not made or endorsed by the games&apos; publishers.

Free software under the GNU GPL, version 3 or later. Your matches are in {folder}.</source>
        <translation>Partytable {version} er en uofficiel hjælper. Den er hverken lavet eller godkendt af spillenes udgivere.

Fri software under GNU GPL, version 3 eller senere. Jeres partier ligger i {folder}.</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Nulstil layoutet</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Indstillinger…</translation>
    </message>
    <message>
        <source>Sound: off</source>
        <translation>Lyd: fra</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Startskærm</translation>
    </message>
    <message>
        <source>The TV is blank</source>
        <translation>Tv-billedet er slukket</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Denne skærm</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>An earlier round was corrected. The scores stand.</source>
        <translation>En tidligere runde er rettet. Stillingen er den samme.</translation>
    </message>
    <message>
        <source>Corrected: {changes}.</source>
        <translation>Rettet: {changes}.</translation>
    </message>
    <message>
        <source>One more round, and then the leader wins.</source>
        <translation>Én runde til, og så vinder den, der fører.</translation>
    </message>
    <message>
        <source>The Secret Guest</source>
        <translation>Den hemmelige gæst</translation>
    </message>
    <message>
        <source>The final is played now.</source>
        <translation>Nu er der finale.</translation>
    </message>
    <message>
        <source>The match ends here.</source>
        <translation>Partiet slutter her.</translation>
    </message>
    <message>
        <source>The rules have changed.</source>
        <translation>Reglerne er ændret.</translation>
    </message>
    <message>
        <source>The turn goes to {name}.</source>
        <translation>Turen går til {name}.</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} er med igen.</translation>
    </message>
    <message>
        <source>{name} joins as seat {number}.</source>
        <translation>{name} kommer med som nummer {number}.</translation>
    </message>
    <message>
        <source>{name} joins {team}.</source>
        <translation>{name} spiller nu sammen med {team}.</translation>
    </message>
    <message>
        <source>{name} leaves the team, and {team} plays on.</source>
        <translation>{name} forlader holdet, og {team} spiller videre.</translation>
    </message>
    <message>
        <source>{name} now sits after {other}.</source>
        <translation>{name} sidder nu efter {other}.</translation>
    </message>
    <message>
        <source>{name} sits out.</source>
        <translation>{name} sidder over.</translation>
    </message>
    <message>
        <source>{old} is now called {name}.</source>
        <translation>{old} hedder nu {name}.</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Skjul</translation>
    </message>
    <message>
        <source>Files were removed from {folder}. What was open is saved again. A backup brings back the rest.</source>
        <translation>Der er fjernet filer fra {folder}. Det, der var åbent, gemmes igen. Resten kan gendannes fra en sikkerhedskopi.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Ikke gemt</translation>
    </message>
    <message>
        <source>Play on: everything is saved as soon as it can be.</source>
        <translation>Spil videre: alt bliver gemt, så snart det kan lade sig gøre.</translation>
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
        <translation>Ethvert niveau</translation>
    </message>
    <message>
        <source>Dialect, or empty for any</source>
        <translation>Dialekt, eller tomt for valgfri</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Overskrift</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Betydning</translation>
    </message>
    <message>
        <source>Occupation</source>
        <translation>Erhverv</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Spørgsmål</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Sætning</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Felt</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>Your own cards for Värsta språket</source>
        <translation>Egne kort til Värsta språket</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n point</numerusform>
        </translation>
    </message>
    <message>
        <source>A word has at most {limit} letters.</source>
        <translation>Et ord har højst {limit} bogstaver.</translation>
    </message>
    <message>
        <source>A word takes two tiles, so cheer the others on!</source>
        <translation>Et ord kræver to brikker, så hep på de andre!</translation>
    </message>
    <message>
        <source>Eyes on the TV</source>
        <translation>Se på tv&apos;et</translation>
    </message>
    <message>
        <source>Find as many words as you can.</source>
        <translation>Find så mange ord, du kan.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Gør dig klar!</translation>
    </message>
    <message>
        <source>I found none</source>
        <translation>Jeg fandt ingen</translation>
    </message>
    <message>
        <source>I was not done</source>
        <translation>Jeg var ikke færdig</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mere</translation>
    </message>
    <message>
        <source>No word came from this phone.</source>
        <translation>Der kom ingen ord fra denne mobil.</translation>
    </message>
    <message>
        <source>Not in the word list. Appeal?</source>
        <translation>Ikke i ordlisten. Vil du anke?</translation>
    </message>
    <message>
        <source>Pick up to {count}, and the Police will have a look.</source>
        <translation>Vælg op til {count}, så kigger Politiet på dem.</translation>
    </message>
    <message>
        <source>Points on paper: how many?</source>
        <translation>Point på papir: hvor mange?</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Send</translation>
    </message>
    <message>
        <source>Take back {word}</source>
        <translation>Fortryd {word}</translation>
    </message>
    <message>
        <source>The table decides aloud.</source>
        <translation>Bordet afgør det sammen.</translation>
    </message>
    <message>
        <source>Those were tricky tiles!</source>
        <translation>Det var nogle drilske brikker!</translation>
    </message>
    <message>
        <source>Undo: {move}</source>
        <translation>Fortryd: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more.</source>
        <translation>
            <numerusform>Venter på %n mere.</numerusform>
            <numerusform>Venter på %n mere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {names}.</source>
        <translation>Venter på {names}.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Godt spillet!</translation>
    </message>
    <message>
        <source>Which tiles do you have?</source>
        <translation>Hvilke brikker har du?</translation>
    </message>
    <message>
        <source>Which tiles were on the board?</source>
        <translation>Hvilke brikker lå på spillepladen?</translation>
    </message>
    <message>
        <source>Words on paper: how many?</source>
        <translation>Ord på papir: hvor mange?</translation>
    </message>
    <message>
        <source>You are sitting out.</source>
        <translation>Du sidder over.</translation>
    </message>
    <message>
        <source>You are the Police.</source>
        <translation>Du er Politiet.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du vinder!</translation>
    </message>
    <message>
        <source>{word} (late)</source>
        <translation>{word} (for sent)</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>A word</source>
        <translation>Et ord</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Ryd</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Drag through a word</source>
        <translation>Træk fingeren gennem et ord</translation>
    </message>
    <message>
        <source>Fetching the picture…</source>
        <translation>Henter billedet…</translation>
    </message>
    <message>
        <source>Go back once more to leave the game.</source>
        <translation>Gå tilbage én gang til for at forlade spillet.</translation>
    </message>
    <message>
        <source>Hold to see the secret</source>
        <translation>Hold nede for at se hemmeligheden</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Vær med</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Vær med igen</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Looking for the laptop…</source>
        <translation>Leder efter computeren…</translation>
    </message>
    <message>
        <source>No answer from the laptop. The TV shows whether it counted.</source>
        <translation>Computeren svarer ikke. Tv&apos;et viser, om det kom med.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Or press and hold it, to send it on.</source>
        <translation>Eller hold fingeren på det for at dele.</translation>
    </message>
    <message>
        <source>Pick a photo</source>
        <translation>Vælg et billede</translation>
    </message>
    <message>
        <source>Remove {word}</source>
        <translation>Fjern {word}</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Gem billedet</translation>
    </message>
    <message>
        <source>Sending the photo…</source>
        <translation>Sender billedet…</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Sendt</translation>
    </message>
    <message>
        <source>Tap your tiles</source>
        <translation>Tryk på dine brikker</translation>
    </message>
    <message>
        <source>That is not the code on the TV.</source>
        <translation>Det er ikke koden på tv&apos;et.</translation>
    </message>
    <message>
        <source>That link is from another evening. Scan the TV again.</source>
        <translation>Linket er fra en anden aften. Scan tv&apos;et igen.</translation>
    </message>
    <message>
        <source>That text is too long.</source>
        <translation>Teksten er for lang.</translation>
    </message>
    <message>
        <source>The laptop could not take that.</source>
        <translation>Computeren kunne ikke tage imod det.</translation>
    </message>
    <message>
        <source>The laptop does not answer. If it lasts, check the Wi-Fi and scan the TV again.</source>
        <translation>Computeren svarer ikke. Varer det ved, så tjek wi-fi, og scan tv&apos;et igen.</translation>
    </message>
    <message>
        <source>There is no room for more phones. Remove one first.</source>
        <translation>Der er ikke plads til flere mobiler. Fjern en først.</translation>
    </message>
    <message>
        <source>This phone is no longer at the table.</source>
        <translation>Denne mobil er ikke længere med ved bordet.</translation>
    </message>
    <message>
        <source>To keep the screen on, lengthen Auto-Lock under Settings › Display.</source>
        <translation>Hold skærmen tændt: Forlæng Autolås under Indstillinger › Skærm.</translation>
    </message>
    <message>
        <source>Too many tries. Wait a moment.</source>
        <translation>For mange forsøg. Vent et øjeblik.</translation>
    </message>
    <message>
        <source>Too short: at least {count} letters.</source>
        <translation>For kort: mindst {count} bogstaver.</translation>
    </message>
    <message>
        <source>Type instead</source>
        <translation>Skriv i stedet</translation>
    </message>
    <message>
        <source>Type the code on the TV</source>
        <translation>Skriv koden fra tv&apos;et</translation>
    </message>
    <message>
        <source>Use the tiles</source>
        <translation>Brug brikkerne</translation>
    </message>
    <message>
        <source>Which letter is the joker?</source>
        <translation>Hvilket bogstav er jokeren?</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message numerus="yes">
        <source>%n ask(s)</source>
        <translation>
            <numerusform>%n venter</numerusform>
            <numerusform>%n venter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>%n mere venter.</numerusform>
            <numerusform>%n mere venter.</numerusform>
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
            <numerusform>%n mobil venter på et ja</numerusform>
            <numerusform>%n mobiler venter på et ja</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;List the phones</source>
        <translation>&amp;Vis mobilerne</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nej</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Throw away the %n card(s) not yet dealt</source>
        <translation>
            <numerusform>Smid %n &amp;indsendt kort ud</numerusform>
            <numerusform>Smid %n &amp;indsendte kort ud</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Throw away the %n thing(s) that it has sent</source>
        <translation>
            <numerusform>&amp;Smid det ud, den har sendt (%n)</numerusform>
            <numerusform>&amp;Smid det ud, den har sendt (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>A guest Wi-Fi may keep them apart. Then use a phone&apos;s hotspot.</source>
        <translation>Et gæstenetværk kan holde dem adskilt. Brug så en mobils hotspot.</translation>
    </message>
    <message>
        <source>A phone can send {limit} photos in an evening.</source>
        <translation>En mobil kan sende {limit} billeder på en aften.</translation>
    </message>
    <message>
        <source>A remote or the laptop answers.</source>
        <translation>Svaret kommer fra en fjernbetjening eller computeren.</translation>
    </message>
    <message>
        <source>A remote reaches tonight only.</source>
        <translation>En fjernbetjening styrer kun aftenens partier.</translation>
    </message>
    <message>
        <source>Ask the host for a team, or wait for the next match.</source>
        <translation>Bed værten om plads på et hold, eller vent til næste parti.</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>Bed om at være med</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>Skift navn</translation>
    </message>
    <message>
        <source>Connect the laptop to the phones&apos; Wi-Fi, or to a phone&apos;s hotspot.</source>
        <translation>Forbind computeren til mobilernes wi-fi eller til en mobils hotspot.</translation>
    </message>
    <message>
        <source>Every seat is taken</source>
        <translation>Alle pladser er optaget</translation>
    </message>
    <message>
        <source>Give the phone back</source>
        <translation>Giv mobilen tilbage</translation>
    </message>
    <message>
        <source>Has it died? Remove it, and {name} can borrow one.</source>
        <translation>Er den løbet tør? Fjern den, så kan {name} låne en.</translation>
    </message>
    <message>
        <source>Hide the QR code</source>
        <translation>Skjul QR-koden</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <translation>Jeg er en anden</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Jeg er {name}</translation>
    </message>
    <message>
        <source>If the laptop asks whether Partytable may use the network, allow it.</source>
        <translation>Hvis computeren spørger, om Partytable må bruge netværket, så tillad det.</translation>
    </message>
    <message>
        <source>Is the phone on the same Wi-Fi, and any VPN off?</source>
        <translation>Er mobilen på samme wi-fi, og er VPN slået fra?</translation>
    </message>
    <message>
        <source>It would see their secret.</source>
        <translation>Så kan mobilen se hemmeligheden.</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Vær med igen</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Forlad bordet</translation>
    </message>
    <message>
        <source>Lend the phone to {name}</source>
        <translation>Lån mobilen ud til {name}</translation>
    </message>
    <message>
        <source>Lend {name} a phone</source>
        <translation>Lån {name} en mobil</translation>
    </message>
    <message>
        <source>Make it a &amp;remote</source>
        <translation>Gør til &amp;fjernbetjening</translation>
    </message>
    <message>
        <source>May a phone play for {name}?</source>
        <translation>Må en mobil spille som {name}?</translation>
    </message>
    <message>
        <source>May a removed phone come back as {name}?</source>
        <translation>Må en fjernet mobil komme tilbage som {name}?</translation>
    </message>
    <message>
        <source>May another phone take over for {name}?</source>
        <translation>Må en anden mobil overtage for {name}?</translation>
    </message>
    <message>
        <source>May {asker} be {name} instead?</source>
        <translation>Må {asker} være {name} i stedet?</translation>
    </message>
    <message>
        <source>May {name} join?</source>
        <translation>Må {name} være med?</translation>
    </message>
    <message>
        <source>My pad</source>
        <translation>Mit spil</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Alligevel ikke</translation>
    </message>
    <message>
        <source>New &amp;code</source>
        <translation>Ny &amp;kode</translation>
    </message>
    <message>
        <source>New address: scan again</source>
        <translation>Ny adresse: scan igen</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Ny kode</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nyt parti</translation>
    </message>
    <message>
        <source>No camera? Type this in the phone&apos;s browser:</source>
        <translation>Intet kamera? Skriv dette i mobilens browser:</translation>
    </message>
    <message>
        <source>No longer a &amp;remote</source>
        <translation>Ikke længere &amp;fjernbetjening</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Intet netværk</translation>
    </message>
    <message>
        <source>No network that phones reach</source>
        <translation>Intet netværk, som mobiler kan nå</translation>
    </message>
    <message>
        <source>No phone has got through</source>
        <translation>Ingen mobil er nået igennem</translation>
    </message>
    <message>
        <source>No, I am another {name}</source>
        <translation>Nej, jeg er en anden {name}</translation>
    </message>
    <message>
        <source>Nobody&apos;s</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Not saved: see the laptop.</source>
        <translation>Ikke gemt: se på computeren.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Andre navne</translation>
    </message>
    <message>
        <source>Pass the phone to {name}</source>
        <translation>Giv mobilen til {name}</translation>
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
        <translation>Mobilerne kan ikke få forbindelse</translation>
    </message>
    <message>
        <source>Play for {name}</source>
        <translation>Svar på vegne af {name}</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>Fjernbetjening</translation>
    </message>
    <message>
        <source>Remove the &amp;phone</source>
        <translation>Fjern &amp;mobilen</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scan og vær med</translation>
    </message>
    <message>
        <source>Scan with the Camera app</source>
        <translation>Scan med appen Kamera</translation>
    </message>
    <message>
        <source>Show the QR code</source>
        <translation>Vis QR-koden</translation>
    </message>
    <message>
        <source>The TV shows an earlier evening</source>
        <translation>Tv&apos;et viser en tidligere aften</translation>
    </message>
    <message>
        <source>The answer was no.</source>
        <translation>Svaret var nej.</translation>
    </message>
    <message>
        <source>The answer was no. Wait a little before you ask again.</source>
        <translation>Svaret var nej. Vent lidt, før du spørger igen.</translation>
    </message>
    <message>
        <source>The hourglass waits until the QR code is closed.</source>
        <translation>Timeglasset venter, til QR-koden er lukket.</translation>
    </message>
    <message>
        <source>The laptop has only a VPN, WSL, Hyper-V or the like.</source>
        <translation>Computeren har kun VPN, WSL, Hyper-V eller lignende.</translation>
    </message>
    <message>
        <source>The system does not let Partytable listen on this network. It keeps trying.</source>
        <translation>Systemet lader ikke Partytable lytte på netværket. Appen prøver fortsat.</translation>
    </message>
    <message>
        <source>There is a chair for you in it.</source>
        <translation>Så er der plads til dig.</translation>
    </message>
    <message>
        <source>This match has no seat for you</source>
        <translation>Du har ingen plads i dette parti</translation>
    </message>
    <message>
        <source>This match is from an earlier evening. May the phones play on in it?</source>
        <translation>Partiet er fra en tidligere aften. Må mobilerne spille videre i det?</translation>
    </message>
    <message>
        <source>This phone</source>
        <translation>Denne mobil</translation>
    </message>
    <message>
        <source>This phone was removed, and needs a yes to come back.</source>
        <translation>Mobilen er fjernet og skal have et ja for at komme tilbage.</translation>
    </message>
    <message>
        <source>Tonight&apos;s standings</source>
        <translation>Aftenens stilling</translation>
    </message>
    <message>
        <source>Try another &amp;address</source>
        <translation>Prøv en anden &amp;adresse</translation>
    </message>
    <message>
        <source>Turn phones &amp;off</source>
        <translation>&amp;Slå mobilstyring fra</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>Skriv et tal.</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Skriv dit navn</translation>
    </message>
    <message>
        <source>Use the Camera app · same Wi-Fi</source>
        <translation>Brug appen Kamera · samme wi-fi</translation>
    </message>
    <message>
        <source>Use the Camera app, on the same Wi-Fi as the laptop. No internet is needed.</source>
        <translation>Brug appen Kamera, på samme wi-fi som computeren. Det kræver ikke internet.</translation>
    </message>
    <message>
        <source>Waiting for a yes</source>
        <translation>Venter på et ja</translation>
    </message>
    <message>
        <source>Waiting for the next match</source>
        <translation>Venter på næste parti</translation>
    </message>
    <message>
        <source>We have a {name} already. Is that you?</source>
        <translation>Vi har allerede en {name}. Er det dig?</translation>
    </message>
    <message>
        <source>Which phone?</source>
        <translation>Hvilken mobil?</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Hvem er du?</translation>
    </message>
    <message>
        <source>Whose phone is the remote?</source>
        <translation>Hvilken mobil er fjernbetjening?</translation>
    </message>
    <message>
        <source>Yes, I am leaving</source>
        <translation>Ja, jeg går</translation>
    </message>
    <message>
        <source>Yes, that is me</source>
        <translation>Ja, det er mig</translation>
    </message>
    <message>
        <source>You came first!</source>
        <translation>Du blev nummer et!</translation>
    </message>
    <message>
        <source>You finished in place {place} of {count}</source>
        <translation>Du blev nummer {place} af {count}</translation>
    </message>
    <message>
        <source>You get a seat after this round</source>
        <translation>Du får en plads efter denne runde</translation>
    </message>
    <message>
        <source>You have left the table</source>
        <translation>Du har forladt bordet</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>i dvale</translation>
    </message>
    <message>
        <source>no phone</source>
        <translation>ingen mobil</translation>
    </message>
    <message>
        <source>remote</source>
        <translation>fjernbetjening</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>fjernet</translation>
    </message>
    <message>
        <source>{address}  ·  code {code}</source>
        <translation>{address}  ·  kode {code}</translation>
    </message>
    <message>
        <source>{lender} lends the phone to {name}</source>
        <translation>{lender} låner mobilen ud til {name}</translation>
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
        <translation>Ti&amp;llad billedet</translation>
    </message>
    <message>
        <source>No card&apos;s text was found in the photo.</source>
        <translation>Der blev ikke fundet nogen korttekst på billedet.</translation>
    </message>
    <message>
        <source>Photos of cards work too.</source>
        <translation>Billeder af kort virker også.</translation>
    </message>
    <message numerus="yes">
        <source>Read %n card(s).</source>
        <translation>
            <numerusform>Læste %n kort.</numerusform>
            <numerusform>Læste %n kort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read “{text}”.</source>
        <translation>Læste ”{text}”.</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n photo(s)…</source>
        <translation>
            <numerusform>Læser %n billede…</numerusform>
            <numerusform>Læser %n billeder…</numerusform>
        </translation>
    </message>
    <message>
        <source>The family filter holds the photo back.</source>
        <translation>Familiefilteret stopper billedet.</translation>
    </message>
    <message>
        <source>The photo could not be read. Try again.</source>
        <translation>Billedet kunne ikke læses. Prøv igen.</translation>
    </message>
    <message>
        <source>The photo is damaged or cut short.</source>
        <translation>Billedet er beskadiget eller ufuldstændigt.</translation>
    </message>
    <message>
        <source>The photo is too large: the limit is {pixels} megapixels.</source>
        <translation>Billedet er for stort: grænsen er {pixels} megapixel.</translation>
    </message>
    <message>
        <source>The photo is too large: the limit is {size} MB.</source>
        <translation>Billedet er for stort: grænsen er {size} MB.</translation>
    </message>
    <message>
        <source>This computer cannot read text in photos. Type the card instead.</source>
        <translation>Denne computer kan ikke læse tekst i billeder. Skriv kortet i stedet.</translation>
    </message>
    <message>
        <source>This is not a JPEG or PNG picture.</source>
        <translation>Det er ikke et JPEG- eller PNG-billede.</translation>
    </message>
    <message>
        <source>Unsure: check “{text}”.</source>
        <translation>Usikkert: tjek ”{text}”.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Done</source>
        <translation>Færdig</translation>
    </message>
</context>
<context>
    <name>Quotes</name>
    <message>
        <source>&amp;Correct the text</source>
        <translation>&amp;Ret teksten</translation>
    </message>
    <message>
        <source>&amp;Delete the quote</source>
        <translation>Slet &amp;citatet</translation>
    </message>
    <message>
        <source>&amp;Nobody special</source>
        <translation>&amp;Ingen bestemt</translation>
    </message>
    <message>
        <source>&amp;Yes, delete it for good</source>
        <translation>&amp;Ja, slet det for altid</translation>
    </message>
    <message>
        <source>A phone can keep {limit} quotes in an evening.</source>
        <translation>En mobil kan gemme {limit} citater på en aften.</translation>
    </message>
    <message>
        <source>After any round, keep what the room laughed at: on the laptop or a phone.</source>
        <translation>Gem det, I grinede af, efter en runde: på computeren eller en mobil.</translation>
    </message>
    <message>
        <source>Delete the photo</source>
        <translation>Slet billedet</translation>
    </message>
    <message>
        <source>Earlier evening</source>
        <translation>Tidligere aften</translation>
    </message>
    <message>
        <source>Everyone&apos;s</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Give it a &amp;star</source>
        <translation>Giv en &amp;stjerne</translation>
    </message>
    <message>
        <source>Give some a star, and the ceremony shows those.</source>
        <translation>Giv de bedste en stjerne, så vises de ved prisuddelingen.</translation>
    </message>
    <message>
        <source>In the quote book: “{text}”</source>
        <translation>I citatbogen: ”{text}”</translation>
    </message>
    <message>
        <source>It is in the quote book.</source>
        <translation>Nu står det i citatbogen.</translation>
    </message>
    <message>
        <source>Keep a &amp;quote</source>
        <translation>Gem &amp;citat</translation>
    </message>
    <message>
        <source>Keep a photo</source>
        <translation>Gem billede</translation>
    </message>
    <message>
        <source>Later evening</source>
        <translation>Senere aften</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Her er tomt endnu</translation>
    </message>
    <message>
        <source>Quote book</source>
        <translation>Citatbogen</translation>
    </message>
    <message>
        <source>Starred for the ceremony</source>
        <translation>Med stjerne til prisuddelingen</translation>
    </message>
    <message>
        <source>Take the &amp;star off</source>
        <translation>Fjern &amp;stjernen</translation>
    </message>
    <message>
        <source>The photo could not be deleted.</source>
        <translation>Billedet kunne ikke slettes.</translation>
    </message>
    <message>
        <source>The photo is deleted.</source>
        <translation>Billedet er slettet.</translation>
    </message>
    <message>
        <source>The quote</source>
        <translation>Citatet</translation>
    </message>
    <message>
        <source>The quote is deleted.</source>
        <translation>Citatet er slettet.</translation>
    </message>
    <message>
        <source>What was so funny?</source>
        <translation>Hvad var så sjovt?</translation>
    </message>
    <message>
        <source>Who said it?</source>
        <translation>Hvem sagde det?</translation>
    </message>
    <message>
        <source>Whose quotes?</source>
        <translation>Hvis citater?</translation>
    </message>
    <message>
        <source>with a photo</source>
        <translation>med billede</translation>
    </message>
    <message>
        <source>{name} said it</source>
        <translation>{name} sagde det</translation>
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
        <translation>Filen er beskadiget: slutningen af partiet mangler.</translation>
    </message>
    <message>
        <source>The last line was cut short, and has been set aside.</source>
        <translation>Sidste linje var afbrudt og er lagt til side.</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message numerus="yes">
        <source>%n case(s) for the Police</source>
        <translation>
            <numerusform>%n sag til Politiet</numerusform>
            <numerusform>%n sager til Politiet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n bogstav</numerusform>
            <numerusform>%n bogstaver</numerusform>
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
        <translation>&amp;Godkend {word}</translation>
    </message>
    <message>
        <source>&amp;Allow the late words</source>
        <translation>&amp;Godkend de sene ord</translation>
    </message>
    <message>
        <source>&amp;Check a word</source>
        <translation>Tjek et &amp;ord</translation>
    </message>
    <message>
        <source>&amp;Every word</source>
        <translation>&amp;Alle ord</translation>
    </message>
    <message>
        <source>&amp;Grid from the board</source>
        <translation>&amp;Gitter fra spillepladen</translation>
    </message>
    <message>
        <source>&amp;Pens down</source>
        <translation>Læg &amp;pennene</translation>
    </message>
    <message>
        <source>&amp;Refuse the late words</source>
        <translation>&amp;Stryg de sene ord</translation>
    </message>
    <message>
        <source>&amp;Strike {word}</source>
        <translation>&amp;Stryg {word}</translation>
    </message>
    <message>
        <source>&amp;What we missed</source>
        <translation>&amp;Det overså vi</translation>
    </message>
    <message>
        <source>A list holds at most {limit} words.</source>
        <translation>En liste kan højst have {limit} ord.</translation>
    </message>
    <message>
        <source>Add up your points.</source>
        <translation>Tæl jeres point sammen.</translation>
    </message>
    <message>
        <source>Best missed word</source>
        <translation>Bedste oversete ord</translation>
    </message>
    <message>
        <source>Came after the sand</source>
        <translation>Kom, da tiden var gået</translation>
    </message>
    <message>
        <source>Change the tiles</source>
        <translation>Ret brikkerne</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Tjek</translation>
    </message>
    <message>
        <source>Check a word</source>
        <translation>Tjek et ord</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Tæl op</translation>
    </message>
    <message>
        <source>Count your words.</source>
        <translation>Tæl jeres ord.</translation>
    </message>
    <message>
        <source>Everyone has counted.</source>
        <translation>Alle har talt op.</translation>
    </message>
    <message>
        <source>Good try, but not {word}.</source>
        <translation>Godt forsøgt, men ikke {word}.</translation>
    </message>
    <message>
        <source>Look it up in a &amp;dictionary</source>
        <translation>Slå op i en &amp;ordbog</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Leder…</translation>
    </message>
    <message>
        <source>More words</source>
        <translation>Flere ord</translation>
    </message>
    <message>
        <source>Most words: {names}.</source>
        <translation>Flest ord: {names}.</translation>
    </message>
    <message>
        <source>New tiles are laid out.</source>
        <translation>Nye brikker ligger klar.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Næste</translation>
    </message>
    <message>
        <source>Nothing to add!</source>
        <translation>Intet at tilføje!</translation>
    </message>
    <message>
        <source>Opening the word list…</source>
        <translation>Åbner ordlisten…</translation>
    </message>
    <message>
        <source>Pick a length, a tile or a word.</source>
        <translation>Vælg en længde, en brik eller et ord.</translation>
    </message>
    <message>
        <source>Shared words cancel</source>
        <translation>Ord, som flere har, stryges</translation>
    </message>
    <message>
        <source>The app&apos;s word list is used instead.</source>
        <translation>Appens ordliste bruges i stedet.</translation>
    </message>
    <message numerus="yes">
        <source>The grid held %n word(s).</source>
        <translation>
            <numerusform>Gitteret rummede %n ord.</numerusform>
            <numerusform>Gitteret rummede %n ord.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hourglass starts again.</source>
        <translation>Timeglasset starter forfra.</translation>
    </message>
    <message>
        <source>The longest</source>
        <translation>Det længste</translation>
    </message>
    <message>
        <source>The {count} tiles, row by row</source>
        <translation>De {count} brikker, række for række</translation>
    </message>
    <message>
        <source>Tiles typed: {typed}. Letters on the scoreboard: {won}.</source>
        <translation>Indtastede brikker: {typed}. Bogstaver i stillingen: {won}.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Tiden er gået</translation>
    </message>
    <message>
        <source>Type ? for a joker.</source>
        <translation>Skriv ? for en joker.</translation>
    </message>
    <message>
        <source>Type a number, or the words.</source>
        <translation>Skriv et tal eller ordene.</translation>
    </message>
    <message>
        <source>Type the tiles first.</source>
        <translation>Indtast brikkerne først.</translation>
    </message>
    <message>
        <source>What we missed</source>
        <translation>Det overså vi</translation>
    </message>
    <message>
        <source>Which word?</source>
        <translation>Hvilket ord?</translation>
    </message>
    <message>
        <source>Word lists…</source>
        <translation>Ordlister…</translation>
    </message>
    <message>
        <source>You found {count}.</source>
        <translation>I fandt {count}.</translation>
    </message>
    <message>
        <source>now, or afterwards</source>
        <translation>nu eller bagefter</translation>
    </message>
    <message>
        <source>{name} decides.</source>
        <translation>{name} afgør det.</translation>
    </message>
    <message>
        <source>{name}: how many, or which words?</source>
        <translation>{name}: hvor mange, eller hvilke ord?</translation>
    </message>
    <message>
        <source>{name}: points, or the words?</source>
        <translation>{name}: point eller ord?</translation>
    </message>
    <message>
        <source>{name}: which tiles?</source>
        <translation>{name}: hvilke brikker?</translation>
    </message>
    <message>
        <source>{word} counts!</source>
        <translation>{word} tæller!</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A match has at most {limit} seats. Join a team instead.</source>
        <translation>Et parti har højst {limit} pladser. Gå med på et hold i stedet.</translation>
    </message>
    <message>
        <source>A match needs {least} to {limit} seats.</source>
        <translation>Et parti kræver {least}–{limit} pladser.</translation>
    </message>
    <message>
        <source>A name needs a letter or a sign that can be seen.</source>
        <translation>Et navn skal have et bogstav eller et tegn, der kan ses.</translation>
    </message>
    <message>
        <source>A team&apos;s names can have {limit} letters in all.</source>
        <translation>Navnene på et hold må højst have {limit} tegn i alt.</translation>
    </message>
    <message>
        <source>After this change, move {number} no longer fits.</source>
        <translation>Efter denne ændring passer træk {number} ikke længere.</translation>
    </message>
    <message>
        <source>At least two seats must stay in play.</source>
        <translation>Mindst to skal blive i spillet.</translation>
    </message>
    <message>
        <source>Give either “{field}” or “{other}”.</source>
        <translation>Angiv enten ”{field}” eller ”{other}”.</translation>
    </message>
    <message>
        <source>Nobody has enough letters for the final.</source>
        <translation>Ingen har bogstaver nok til finalen.</translation>
    </message>
    <message>
        <source>Not now: {name} has a secret.</source>
        <translation>Ikke nu: {name} har en hemmelighed.</translation>
    </message>
    <message>
        <source>Only the final is left.</source>
        <translation>Kun finalen er tilbage.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>Det er en mappe, ikke en fil.</translation>
    </message>
    <message>
        <source>That was on an earlier evening. Only the laptop can change it.</source>
        <translation>Det var en tidligere aften. Det kan kun ændres på computeren.</translation>
    </message>
    <message>
        <source>The changes go back over more than {limit} moves.</source>
        <translation>Ændringerne rækker over mere end {limit} træk.</translation>
    </message>
    <message>
        <source>The disk does not answer. Is it still plugged in?</source>
        <translation>Disken svarer ikke. Er den stadig tilsluttet?</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disken er fuld.</translation>
    </message>
    <message>
        <source>The disk reports: {cause}.</source>
        <translation>Disken melder: {cause}.</translation>
    </message>
    <message>
        <source>The file has more than {limit} lines.</source>
        <translation>Filen har mere end {limit} linjer.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Filen er tom.</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MiB.</source>
        <translation>Filen er større end {limit} MiB.</translation>
    </message>
    <message>
        <source>The file is open in another program, such as Excel, or protected. Close it there.</source>
        <translation>Filen er åben i et andet program, for eksempel Excel, eller beskyttet. Luk den der.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>Filen eller mappen er beskyttet.</translation>
    </message>
    <message>
        <source>The file&apos;s name is too long.</source>
        <translation>Filens navn er for langt.</translation>
    </message>
    <message>
        <source>The line is damaged: it is not a JSON object.</source>
        <translation>Linjen er beskadiget: den er ikke et JSON-objekt.</translation>
    </message>
    <message>
        <source>The line is longer than {limit} characters.</source>
        <translation>Linjen er længere end {limit} tegn.</translation>
    </message>
    <message>
        <source>The line is not Unicode text. Save the file as UTF-8.</source>
        <translation>Linjen er ikke Unicode-tekst. Gem filen som UTF-8.</translation>
    </message>
    <message>
        <source>The match has format version {number}, and this Partytable reads up to {limit}.</source>
        <translation>Partiet har formatversion {number}, og denne udgave af Partytable læser højst {limit}.</translation>
    </message>
    <message>
        <source>The match is already over.</source>
        <translation>Partiet er allerede slut.</translation>
    </message>
    <message>
        <source>The name {value} is longer than {limit} characters.</source>
        <translation>Navnet {value} er længere end {limit} tegn.</translation>
    </message>
    <message>
        <source>The text {value} is longer than {limit} characters.</source>
        <translation>Teksten {value} er længere end {limit} tegn.</translation>
    </message>
    <message>
        <source>There is no game called {value}.</source>
        <translation>Der er intet spil, der hedder {value}.</translation>
    </message>
    <message>
        <source>There is no move {number} to change.</source>
        <translation>Der er intet træk {number} at ændre.</translation>
    </message>
    <message>
        <source>There is no seat {number}.</source>
        <translation>Der er ingen plads {number}.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Filen eller mappen findes ikke.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Der er intet at gentage.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Der er intet at fortryde.</translation>
    </message>
    <message>
        <source>There is room for {limit} people.</source>
        <translation>Der er plads til {limit} personer.</translation>
    </message>
    <message>
        <source>This game has no move called {value}.</source>
        <translation>Spillet har intet træk, der hedder {value}.</translation>
    </message>
    <message>
        <source>This is not a Partytable match.</source>
        <translation>Dette er ikke et Partytable-parti.</translation>
    </message>
    <message>
        <source>Those who have a seat keep it until the match is over.</source>
        <translation>Den, der har en plads, beholder den partiet ud.</translation>
    </message>
    <message>
        <source>Two seats cannot both have the number {number}.</source>
        <translation>To pladser kan ikke begge have nummer {number}.</translation>
    </message>
    <message>
        <source>Type one name, with no “&amp;”. Teams are made at the table.</source>
        <translation>Skriv ét navn uden ”&amp;”. Holdene laver I ved bordet.</translation>
    </message>
    <message>
        <source>{name} has no chair.</source>
        <translation>{name} har ingen stol.</translation>
    </message>
    <message>
        <source>{name} is already playing.</source>
        <translation>{name} er allerede med.</translation>
    </message>
    <message>
        <source>{name} is named twice.</source>
        <translation>{name} er nævnt to gange.</translation>
    </message>
    <message>
        <source>{name} is sitting out.</source>
        <translation>{name} sidder over.</translation>
    </message>
    <message>
        <source>{name} would get another seat number.</source>
        <translation>{name} ville få et andet pladsnummer.</translation>
    </message>
    <message>
        <source>“numbers” must have one number for each seat.</source>
        <translation>”numbers” skal have ét nummer for hver plads.</translation>
    </message>
    <message>
        <source>“{field}” can be at most {limit}, not {value}.</source>
        <translation>”{field}” kan højst være {limit}, ikke {value}.</translation>
    </message>
    <message>
        <source>“{field}” cannot be {value}.</source>
        <translation>”{field}” kan ikke være {value}.</translation>
    </message>
    <message>
        <source>“{field}” cannot change during a match.</source>
        <translation>”{field}” kan ikke ændres under et parti.</translation>
    </message>
    <message>
        <source>“{field}” is given twice.</source>
        <translation>”{field}” er angivet to gange.</translation>
    </message>
    <message>
        <source>“{field}” is missing.</source>
        <translation>”{field}” mangler.</translation>
    </message>
    <message>
        <source>“{field}” must be a whole number, not {value}.</source>
        <translation>”{field}” skal være et helt tal, ikke {value}.</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>Give the size as in 1920x1080, each side from {least} to {limit}.</source>
        <translation>Angiv størrelsen som 1920x1080, med hver side fra {least} til {limit}.</translation>
    </message>
    <message>
        <source>The picture would overwrite the match.</source>
        <translation>Billedet ville overskrive partiet.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>The final is next.</source>
        <translation>Nu venter finalen.</translation>
    </message>
    <message>
        <source>Won by {names}.</source>
        <translation>Vundet af {names}.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Contents</source>
        <translation>Indhold</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spil</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Scores</source>
        <translation>Stilling</translation>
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
        <translation>&amp;Fallit</translation>
    </message>
    <message>
        <source>&amp;Mend the text</source>
        <translation>R&amp;et teksten</translation>
    </message>
    <message>
        <source>&amp;Never again</source>
        <translation>&amp;Aldrig igen</translation>
    </message>
    <message>
        <source>&amp;Pickpocket</source>
        <translation>&amp;Lommetyven</translation>
    </message>
    <message>
        <source>&amp;Quote the winning answer</source>
        <translation>&amp;Citér vindersvaret</translation>
    </message>
    <message>
        <source>&amp;Read aloud</source>
        <translation>Læs &amp;op</translation>
    </message>
    <message>
        <source>&amp;Stake a point</source>
        <translation>&amp;Sats et point</translation>
    </message>
    <message>
        <source>&amp;Use {target} as the target</source>
        <translation>Spil til {target} i st&amp;edet</translation>
    </message>
    <message>
        <source>A bonus in round {number}?</source>
        <translation>Bonus i runde {number}?</translation>
    </message>
    <message>
        <source>A card from the box</source>
        <translation>Et kort fra æsken</translation>
    </message>
    <message>
        <source>A card needs some words beside its blanks.</source>
        <translation>Et kort skal have nogle ord, ikke kun huller.</translation>
    </message>
    <message>
        <source>A card, with _ for each blank, or something funny</source>
        <translation>Et kort med _ for hvert hul, eller noget sjovt</translation>
    </message>
    <message>
        <source>A guest&apos;s card comes when a judge asks the app for one.</source>
        <translation>Gæstens kort kommer, når en dommer beder appen om et.</translation>
    </message>
    <message>
        <source>A secret card waits for the app to deal it.</source>
        <translation>Et hemmeligt kort venter på, at appen deler det ud.</translation>
    </message>
    <message>
        <source>A tie: the judge settles it.</source>
        <translation>Det står lige: dommeren afgør det.</translation>
    </message>
    <message>
        <source>All the answers are in.</source>
        <translation>Alle svar er inde.</translation>
    </message>
    <message>
        <source>Answer {number} of {total}</source>
        <translation>Svar {number} af {total}</translation>
    </message>
    <message>
        <source>Bankruptcy! You are left with 1 point.</source>
        <translation>Fallit! Du har 1 point tilbage.</translation>
    </message>
    <message>
        <source>Bankruptcy! {name} is left with 1 point.</source>
        <translation>Fallit! {name} står tilbage med 1 point.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Change my answer</source>
        <translation>Ret mit svar</translation>
    </message>
    <message>
        <source>Choose decks in the menu.</source>
        <translation>Vælg kortsæt i menuen.</translation>
    </message>
    <message>
        <source>Deal 13 answer cards each.</source>
        <translation>Giv 13 svarkort til hver.</translation>
    </message>
    <message>
        <source>Deal 13 answer cards to each player or team.</source>
        <translation>Giv hver spiller eller hvert hold 13 svarkort.</translation>
    </message>
    <message>
        <source>Deal a card</source>
        <translation>Træk et kort</translation>
    </message>
    <message>
        <source>Deal a guest&apos;s card</source>
        <translation>Træk et gæstekort</translation>
    </message>
    <message>
        <source>Deal them {cards} answer cards.</source>
        <translation>Del {cards} svarkort ud.</translation>
    </message>
    <message>
        <source>Decks for Det Dårlige Selskab…</source>
        <translation>Kortsæt til Det Dårlige Selskab…</translation>
    </message>
    <message>
        <source>Draw a point card.</source>
        <translation>Træk et pointkort.</translation>
    </message>
    <message>
        <source>Each phone is dealt 13 answer cards.</source>
        <translation>Hver mobil får 13 svarkort.</translation>
    </message>
    <message>
        <source>Every card has been dealt: they are shuffled anew.</source>
        <translation>Alle kort er trukket og bliver blandet igen.</translation>
    </message>
    <message>
        <source>Everyone: draw or discard to the hand shown.</source>
        <translation>Alle: træk eller smid kort til det viste antal.</translation>
    </message>
    <message>
        <source>Everyone: refill your hand.</source>
        <translation>Alle: fyld hånden op.</translation>
    </message>
    <message>
        <source>Finish the sentence. The judge picks the best.</source>
        <translation>Gør sætningen færdig. Dommeren vælger det bedste svar.</translation>
    </message>
    <message>
        <source>First choose an answer.</source>
        <translation>Vælg først et svar.</translation>
    </message>
    <message>
        <source>First judge</source>
        <translation>Første dommer</translation>
    </message>
    <message>
        <source>First to {target}</source>
        <translation>Først til {target}</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsæt</translation>
    </message>
    <message>
        <source>Go on without the rest</source>
        <translation>Fortsæt uden resten</translation>
    </message>
    <message>
        <source>Hand in the old points.</source>
        <translation>Aflever dine gamle point.</translation>
    </message>
    <message>
        <source>I did not stake in round {number}</source>
        <translation>Jeg satsede ikke i runde {number}</translation>
    </message>
    <message>
        <source>I staked in round {number}</source>
        <translation>Jeg satsede i runde {number}</translation>
    </message>
    <message>
        <source>If the app deals: {names}</source>
        <translation>Hvis appen trækker kort: {names}</translation>
    </message>
    <message>
        <source>It is for the next round</source>
        <translation>Det gælder næste runde</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Dommer</translation>
    </message>
    <message numerus="yes">
        <source>Keep %n card(s) on hand.</source>
        <translation>
            <numerusform>Hav %n kort på hånden.</numerusform>
            <numerusform>Hav %n kort på hånden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep my hand</source>
        <translation>Behold mine kort</translation>
    </message>
    <message>
        <source>Keep the &amp;guest&apos;s card</source>
        <translation>Gem gæstens kor&amp;t</translation>
    </message>
    <message>
        <source>Lost stake: {names}.</source>
        <translation>Tabt indsats: {names}.</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>Matchbold!</translation>
    </message>
    <message>
        <source>Mind your pockets!</source>
        <translation>Pas på lommerne!</translation>
    </message>
    <message>
        <source>Never again</source>
        <translation>Aldrig igen</translation>
    </message>
    <message>
        <source>Never this card again</source>
        <translation>Aldrig dette kort igen</translation>
    </message>
    <message>
        <source>New photo</source>
        <translation>Nyt billede</translation>
    </message>
    <message>
        <source>Next answer</source>
        <translation>Næste svar</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Næste kort</translation>
    </message>
    <message>
        <source>No box: players may write answers</source>
        <translation>Uden æske: egne svar er tilladt</translation>
    </message>
    <message>
        <source>No box: the room votes</source>
        <translation>Uden æske: alle stemmer</translation>
    </message>
    <message>
        <source>Nobody has played yet.</source>
        <translation>Ingen har spillet endnu.</translation>
    </message>
    <message>
        <source>Nobody who answers has a point to stake.</source>
        <translation>Ingen af dem, der svarer, har et point at satse.</translation>
    </message>
    <message>
        <source>Nothing is stolen.</source>
        <translation>Intet bliver stjålet.</translation>
    </message>
    <message>
        <source>One card for each blank</source>
        <translation>Et kort til hvert hul</translation>
    </message>
    <message>
        <source>Only a player who wins a Pickpocket may steal.</source>
        <translation>Kun en spiller, der vinder Lommetyven, må stjæle.</translation>
    </message>
    <message>
        <source>Photograph the answer</source>
        <translation>Tag et billede af svaret</translation>
    </message>
    <message>
        <source>Photograph the card</source>
        <translation>Tag et billede af kortet</translation>
    </message>
    <message>
        <source>Photograph the judge&apos;s card</source>
        <translation>Tag et billede af dommerens kort</translation>
    </message>
    <message>
        <source>Photograph the winning answer!</source>
        <translation>Tag et billede af vindersvaret!</translation>
    </message>
    <message>
        <source>Pick the next winner</source>
        <translation>Vælg næste vinder</translation>
    </message>
    <message>
        <source>Pick the winner, or skip this card.</source>
        <translation>Vælg vinderen, eller spring kortet over.</translation>
    </message>
    <message>
        <source>Pick this answer</source>
        <translation>Vælg dette svar</translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s)</source>
        <translation>
            <numerusform>Spil %n kort</numerusform>
            <numerusform>Spil %n kort</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the card</source>
        <translation>Spil kortet</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Point til sejr</translation>
    </message>
    <message>
        <source>Put the card away</source>
        <translation>Læg kortet væk</translation>
    </message>
    <message>
        <source>Reading the card…</source>
        <translation>Læser kortet…</translation>
    </message>
    <message>
        <source>Refill your hands.</source>
        <translation>Fyld hånden op.</translation>
    </message>
    <message>
        <source>Rob {name}</source>
        <translation>Stjæl fra {name}</translation>
    </message>
    <message>
        <source>S&amp;kip</source>
        <translation>S&amp;pring over</translation>
    </message>
    <message>
        <source>S&amp;wap-Swap Merchant</source>
        <translation>B&amp;ytte-Bytte Købmand</translation>
    </message>
    <message>
        <source>Show a card or a &amp;quote</source>
        <translation>Vis kort eller &amp;citat</translation>
    </message>
    <message>
        <source>Show them all</source>
        <translation>Vis dem alle</translation>
    </message>
    <message>
        <source>Show us your answer.</source>
        <translation>Vis os dit svar.</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Blander…</translation>
    </message>
    <message>
        <source>Skip the card</source>
        <translation>Spring kortet over</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>Sprunget over.</translation>
    </message>
    <message>
        <source>Stakes go back on a Bankruptcy</source>
        <translation>Indsatser går retur ved Fallit</translation>
    </message>
    <message>
        <source>Steal &amp;nothing</source>
        <translation>Stjæl &amp;intet</translation>
    </message>
    <message>
        <source>Steal nothing</source>
        <translation>Stjæl intet</translation>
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
        <translation>Byt op til fem kort.</translation>
    </message>
    <message>
        <source>Take the skip back</source>
        <translation>Hent det forrige kort</translation>
    </message>
    <message>
        <source>Take the stake back</source>
        <translation>Tag indsatsen tilbage</translation>
    </message>
    <message>
        <source>That card will never come again.</source>
        <translation>Det kort kommer aldrig igen.</translation>
    </message>
    <message>
        <source>That player can no longer win. Pick another answer.</source>
        <translation>Den spiller kan ikke længere vinde. Vælg et andet svar.</translation>
    </message>
    <message>
        <source>The Guest can go bankrupt</source>
        <translation>Gæsten kan gå fallit</translation>
    </message>
    <message>
        <source>The Guest cannot use bonuses.</source>
        <translation>Gæsten kan ikke bruge bonusser.</translation>
    </message>
    <message>
        <source>The Secret Guest plays</source>
        <translation>Den hemmelige gæst er med</translation>
    </message>
    <message>
        <source>The app deals only in a match without the box.</source>
        <translation>Appen deler kun kort ud i et parti uden æsken.</translation>
    </message>
    <message>
        <source>The best-dressed player is the first judge.</source>
        <translation>Den bedst klædte er første dommer.</translation>
    </message>
    <message>
        <source>The card is back.</source>
        <translation>Kortet er tilbage.</translation>
    </message>
    <message>
        <source>The card is now one of your own.</source>
        <translation>Kortet er nu et af jeres egne.</translation>
    </message>
    <message>
        <source>The card, with _ for each blank</source>
        <translation>Kortet, med _ for hvert hul</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Kortene er delt ud.</translation>
    </message>
    <message>
        <source>The family filter stops that card.</source>
        <translation>Familiefilteret stopper det kort.</translation>
    </message>
    <message>
        <source>The sound is off. Turn it on under Settings.</source>
        <translation>Lyden er slået fra. Slå den til under Indstillinger.</translation>
    </message>
    <message>
        <source>The stakes go back.</source>
        <translation>Indsatserne går retur.</translation>
    </message>
    <message>
        <source>The stakes leave the game.</source>
        <translation>Indsatserne udgår af spillet.</translation>
    </message>
    <message>
        <source>The winner judges next</source>
        <translation>Vinderen bliver næste dommer</translation>
    </message>
    <message>
        <source>The winner may rob a neighbour.</source>
        <translation>Vinderen må stjæle fra en sidemand.</translation>
    </message>
    <message>
        <source>The winner may swap up to five cards.</source>
        <translation>Vinderen må bytte op til fem kort.</translation>
    </message>
    <message>
        <source>The winning answer</source>
        <translation>Vindersvaret</translation>
    </message>
    <message>
        <source>The winning answer is saved.</source>
        <translation>Vindersvaret er gemt.</translation>
    </message>
    <message>
        <source>The winning answers, with / between them</source>
        <translation>Vindersvarene, med / imellem</translation>
    </message>
    <message>
        <source>The worst answer loses its old points.</source>
        <translation>Det dårligste svar mister sine gamle point.</translation>
    </message>
    <message>
        <source>Then pick the winner.</source>
        <translation>Vælg så vinderen.</translation>
    </message>
    <message>
        <source>There is no card to deal.</source>
        <translation>Der er intet kort at trække.</translation>
    </message>
    <message>
        <source>Three is a bit few: invite the Secret Guest.</source>
        <translation>Tre er i underkanten: invitér Den hemmelige gæst.</translation>
    </message>
    <message>
        <source>Turn the first answer</source>
        <translation>Vend det første svar</translation>
    </message>
    <message>
        <source>Type the answer</source>
        <translation>Skriv svaret</translation>
    </message>
    <message>
        <source>Unsure of the text. Mend it, or just play on.</source>
        <translation>Teksten kan være forkert. Ret den, eller spil videre.</translation>
    </message>
    <message>
        <source>Use the app&apos;s cards</source>
        <translation>Brug appens kort</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Stem</translation>
    </message>
    <message>
        <source>Which is the best?</source>
        <translation>Hvilket er bedst?</translation>
    </message>
    <message>
        <source>Which is the worst?</source>
        <translation>Hvilket er dårligst?</translation>
    </message>
    <message>
        <source>Who staked a point in round {number}?</source>
        <translation>Hvem satsede et point i runde {number}?</translation>
    </message>
    <message>
        <source>Who stakes a point on a second answer?</source>
        <translation>Hvem satser et point på et ekstra svar?</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Hvem vandt?</translation>
    </message>
    <message>
        <source>With / between them</source>
        <translation>Med / mellem svarene</translation>
    </message>
    <message>
        <source>With two, the judge has no choice to make.</source>
        <translation>Med to spillere har dommeren intet at vælge imellem.</translation>
    </message>
    <message>
        <source>Write a card</source>
        <translation>Skriv et kort</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>Skriv dit eget svar</translation>
    </message>
    <message>
        <source>You judge.</source>
        <translation>Du dømmer.</translation>
    </message>
    <message>
        <source>You judge. Who played the best answer?</source>
        <translation>Du dømmer. Hvem lagde det bedste svar?</translation>
    </message>
    <message>
        <source>You judge. Who played the worst answer?</source>
        <translation>Du dømmer. Hvem lagde det dårligste svar?</translation>
    </message>
    <message>
        <source>You lose your stake.</source>
        <translation>Du mister din indsats.</translation>
    </message>
    <message>
        <source>You win! Which neighbour do you rob?</source>
        <translation>Du vinder! Hvilken sidemand stjæler du fra?</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du vandt!</translation>
    </message>
    <message>
        <source>Your second answer</source>
        <translation>Dit andet svar</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ingen</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>runde {number}</translation>
    </message>
    <message>
        <source>stakes 1</source>
        <translation>satser 1</translation>
    </message>
    <message>
        <source>{answers}, or the next card with its _</source>
        <translation>{answers}, eller næste kort med _</translation>
    </message>
    <message>
        <source>{bonus} for {name}</source>
        <translation>{bonus} til {name}</translation>
    </message>
    <message>
        <source>{bonus}: in round {number}, or the next?</source>
        <translation>{bonus}: i runde {number} eller den næste?</translation>
    </message>
    <message>
        <source>{limit} of your cards are already waiting to be dealt.</source>
        <translation>{limit} af dine kort venter allerede på at blive trukket.</translation>
    </message>
    <message>
        <source>{name} cannot be robbed: it must be a neighbour who has a point.</source>
        <translation>Der kan ikke stjæles fra {name}: det skal være en sidemand, der har point.</translation>
    </message>
    <message>
        <source>{name} cannot stake: the judge and the Guest never do.</source>
        <translation>{name} kan ikke satse: det gør dommeren og gæsten aldrig.</translation>
    </message>
    <message>
        <source>{name} goes bankrupt</source>
        <translation>{name} går fallit</translation>
    </message>
    <message>
        <source>{name} has no point to stake.</source>
        <translation>{name} har intet point at satse.</translation>
    </message>
    <message>
        <source>{name} is the judge and cannot win.</source>
        <translation>{name} er dommer og kan ikke vinde.</translation>
    </message>
    <message>
        <source>{name} judges</source>
        <translation>{name} dømmer</translation>
    </message>
    <message>
        <source>{name} robs you!</source>
        <translation>{name} stjæler fra dig!</translation>
    </message>
    <message>
        <source>{name} staked</source>
        <translation>{name} satsede</translation>
    </message>
    <message>
        <source>{name} stakes</source>
        <translation>{name} satser</translation>
    </message>
    <message>
        <source>{name} steals a point from {victim}.</source>
        <translation>{name} stjæler et point fra {victim}.</translation>
    </message>
    <message>
        <source>{name} swaps cards.</source>
        <translation>{name} bytter kort.</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} vinder</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins the round and %n stake(s) from {rivals}.</source>
        <translation>
            <numerusform>{name} vinder runden og %n indsats fra {rivals}.</numerusform>
            <numerusform>{name} vinder runden og %n indsatser fra {rivals}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the round and keeps the stake.</source>
        <translation>{name} vinder runden og beholder indsatsen.</translation>
    </message>
    <message>
        <source>{name} wins the round and steals a point from {victim}.</source>
        <translation>{name} vinder runden og stjæler et point fra {victim}.</translation>
    </message>
    <message>
        <source>{name} wins the round.</source>
        <translation>{name} vinder runden.</translation>
    </message>
    <message>
        <source>{name}, which neighbour do you rob?</source>
        <translation>{name}, hvilken sidemand stjæler du fra?</translation>
    </message>
    <message>
        <source>{name}: draw up to {cards}.</source>
        <translation>{name}: fyld op til {cards}.</translation>
    </message>
    <message>
        <source>{name}: keep {cards} in hand.</source>
        <translation>{name} skal have {cards} kort.</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>&amp;Closing ceremony</source>
        <translation>&amp;Prisuddeling</translation>
    </message>
    <message>
        <source>A sample: nothing is saved</source>
        <translation>Eksempel: intet gemmes</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Et andet spil</translation>
    </message>
    <message>
        <source>Change &amp;players</source>
        <translation>&amp;Skift spillere</translation>
    </message>
    <message>
        <source>Everyone shares the victory!</source>
        <translation>Alle deler sejren!</translation>
    </message>
    <message>
        <source>Go on without {count} answers</source>
        <translation>Fortsæt uden {count} svar</translation>
    </message>
    <message>
        <source>Go on without {names}</source>
        <translation>Fortsæt uden {names}</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Timeglas</translation>
    </message>
    <message>
        <source>Leave the sample</source>
        <translation>Forlad eksemplet</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>Næste eksempel</translation>
    </message>
    <message>
        <source>Put the hourglass away</source>
        <translation>Stil timeglasset væk</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gentag</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>That cannot be done right now.</source>
        <translation>Det kan ikke lade sig gøre lige nu.</translation>
    </message>
    <message>
        <source>Too late: the table has moved on.</source>
        <translation>For sent: spillet er gået videre.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Fortryd</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Fortrudt: {move}</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>sidder over</translation>
    </message>
    <message>
        <source>{name} share the victory!</source>
        <translation>{name} deler sejren!</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} vinder!</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Family filter: keep crude quotes and words off the TV</source>
        <translation>Familiefilter: ingen grove citater eller ord på tv&apos;et</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Større tekst</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Animationer</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Lyd fra</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>På skærmen</translation>
    </message>
    <message>
        <source>Read point cards aloud as they are dealt</source>
        <translation>Læs pointkortene op, når de trækkes</translation>
    </message>
    <message>
        <source>Reading speed</source>
        <translation>Læsehastighed</translation>
    </message>
    <message>
        <source>Seconds in the hourglass</source>
        <translation>Sekunder i timeglasset</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Indstillinger</translation>
    </message>
    <message>
        <source>Sound and voice</source>
        <translation>Lyd og stemme</translation>
    </message>
    <message>
        <source>Test the sound</source>
        <translation>Test lyden</translation>
    </message>
    <message>
        <source>Then start Partytable again.</source>
        <translation>Start derefter Partytable igen.</translation>
    </message>
    <message>
        <source>This computer has no natural voice for {languages}.</source>
        <translation>Computeren har ingen naturlig stemme til {languages}.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lydstyrke</translation>
    </message>
    <message>
        <source>Wider margin, for a TV that crops</source>
        <translation>Bredere margen, hvis tv&apos;et beskærer billedet</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message numerus="yes">
        <source>%n seats have no phone: scan, team up or borrow.</source>
        <translation>
            <numerusform>%n plads mangler mobil: scan, dan hold eller lån.</numerusform>
            <numerusform>%n pladser mangler mobil: scan, dan hold eller lån.</numerusform>
        </translation>
    </message>
    <message>
        <source>A colour and an emblem for {name}</source>
        <translation>Farve og mærke til {name}</translation>
    </message>
    <message>
        <source>A free chair</source>
        <translation>Ledig stol</translation>
    </message>
    <message>
        <source>About {minutes} min at your pace</source>
        <translation>Cirka {minutes} min. i jeres tempo</translation>
    </message>
    <message>
        <source>About {minutes} minutes</source>
        <translation>Cirka {minutes} minutter</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tilføj</translation>
    </message>
    <message>
        <source>Another colour</source>
        <translation>En anden farve</translation>
    </message>
    <message>
        <source>Another emblem</source>
        <translation>Et andet mærke</translation>
    </message>
    <message>
        <source>Click to mark children.</source>
        <translation>Markér børn: klik på navnet.</translation>
    </message>
    <message>
        <source>Make pairs</source>
        <translation>Dan par</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Ny spiller</translation>
    </message>
    <message>
        <source>No phone for {names}: scan, team up or borrow.</source>
        <translation>{names} mangler mobil: scan, dan hold eller lån.</translation>
    </message>
    <message>
        <source>Others…</source>
        <translation>Flere…</translation>
    </message>
    <message>
        <source>Pairs make it quicker.</source>
        <translation>Det går hurtigere i par.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Start partiet</translation>
    </message>
    <message>
        <source>The hands are dealt to phones. Turn them on under Phones.</source>
        <translation>Kortene deles ud til mobilerne. Tilslut dem under Mobiler.</translation>
    </message>
    <message>
        <source>The lot falls on {name}!</source>
        <translation>Loddet falder på {name}!</translation>
    </message>
    <message>
        <source>There is room for {limit} seats. Make teams.</source>
        <translation>Der er kun {limit} pladser. Dan hold.</translation>
    </message>
    <message>
        <source>Type a name below, or tap one that is here.</source>
        <translation>Skriv et navn nedenfor, eller klik på et, der står her.</translation>
    </message>
    <message>
        <source>Type at least two names, in clockwise order.</source>
        <translation>Skriv mindst to navne i rækkefølge med uret.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Hvem er med?</translation>
    </message>
    <message>
        <source>Who starts? Draw lots</source>
        <translation>Hvem begynder? Træk lod</translation>
    </message>
    <message>
        <source>You are in!</source>
        <translation>Du er med!</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Built-in voice</source>
        <translation>Indbygget stemme</translation>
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
        <translation>Der er ingen stemme til dette sprog ({language}). Geninstallér Partytable for at få den tilbage.</translation>
    </message>
</context>
<context>
    <name>Spinner</name>
    <message>
        <source>Another square</source>
        <translation>Et andet felt</translation>
    </message>
    <message>
        <source>Play {square}</source>
        <translation>Spil {square}</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drej</translation>
    </message>
</context>
<context>
    <name>Spraket</name>
    <message>
        <source>&amp;Corner</source>
        <translation>&amp;Hjørne</translation>
    </message>
    <message>
        <source>&amp;Word Stress</source>
        <translation>&amp;Ordstress</translation>
    </message>
    <message>
        <source>Call up a square</source>
        <translation>Vælg et felt</translation>
    </message>
    <message>
        <source>Close the square</source>
        <translation>Luk feltet</translation>
    </message>
    <message>
        <source>Dialects, duels and words against the hourglass.</source>
        <translation>Dialekter, dueller og ord om kap med timeglasset.</translation>
    </message>
    <message>
        <source>Everyone recognised the dialect that {name} imitated.</source>
        <translation>Alle genkendte dialekten, som {name} efterlignede.</translation>
    </message>
    <message>
        <source>Everyone recognised the occupation that {name} imitated.</source>
        <translation>Alle genkendte erhvervet, som {name} efterlignede.</translation>
    </message>
    <message numerus="yes">
        <source>Final at %n letter(s)</source>
        <translation>
            <numerusform>Finale ved %n bogstav</numerusform>
            <numerusform>Finale ved %n bogstaver</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess the &amp;Dialect</source>
        <translation>Gæt &amp;dialekten</translation>
    </message>
    <message>
        <source>Guess the &amp;Occupation</source>
        <translation>Gæt erh&amp;vervet</translation>
    </message>
    <message>
        <source>How much of the box?</source>
        <translation>Hvor meget af æsken?</translation>
    </message>
    <message>
        <source>Keep your own turns and tiles, and call up a square when you want it.</source>
        <translation>Hold selv styr på ture og brikker, og vælg et felt, når I vil.</translation>
    </message>
    <message>
        <source>Language Police</source>
        <translation>Sprogpoliti</translation>
    </message>
    <message>
        <source>Letters and cards in</source>
        <translation>Bogstaver og kort på</translation>
    </message>
    <message>
        <source>Letters to the final</source>
        <translation>Bogstaver til finalen</translation>
    </message>
    <message>
        <source>Letters: {changes}.</source>
        <translation>Bogstaver: {changes}.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n step(s).</source>
        <translation>
            <numerusform>Ryk %n felt.</numerusform>
            <numerusform>Ryk %n felter.</numerusform>
        </translation>
    </message>
    <message>
        <source>No letter, so no fine.</source>
        <translation>Ingen bogstaver, så ingen bøde.</translation>
    </message>
    <message>
        <source>Nobody found a word.</source>
        <translation>Ingen fandt et ord.</translation>
    </message>
    <message>
        <source>Nobody guessed the word that {name} described.</source>
        <translation>Ingen gættede ordet, som {name} beskrev.</translation>
    </message>
    <message>
        <source>Nobody recognised the dialect that {name} imitated.</source>
        <translation>Ingen genkendte dialekten, som {name} efterlignede.</translation>
    </message>
    <message>
        <source>Nobody recognised the occupation that {name} imitated.</source>
        <translation>Ingen genkendte erhvervet, som {name} efterlignede.</translation>
    </message>
    <message>
        <source>Police</source>
        <translation>Sprogpoliti</translation>
    </message>
    <message>
        <source>Police: hand out the letters.</source>
        <translation>Politiet deler bogstaverne ud.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Slå med terningen</translation>
    </message>
    <message>
        <source>That was a tricky one!</source>
        <translation>Den var svær!</translation>
    </message>
    <message>
        <source>The D&amp;uel</source>
        <translation>D&amp;uellen</translation>
    </message>
    <message>
        <source>The app has the cards, the letters and a spinner. Bring pens and paper.</source>
        <translation>Appen har kortene, bogstaverne og et lykkehjul. Find papir og blyanter frem.</translation>
    </message>
    <message>
        <source>The duel between {name} and {others} is a draw.</source>
        <translation>Duellen mellem {name} og {others} ender uafgjort.</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>Finalen</translation>
    </message>
    <message>
        <source>The final: tiles + approved words.</source>
        <translation>Finalen: brikker + godkendte ord.</translation>
    </message>
    <message>
        <source>The letters&apos; language</source>
        <translation>Bogstavernes sprog</translation>
    </message>
    <message>
        <source>The oldest starts. The Language Police plays too.</source>
        <translation>Den ældste starter. Sprogpolitiet spiller også med.</translation>
    </message>
    <message>
        <source>Tiles + approved words</source>
        <translation>Brikker + godkendte ord</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Har turen</translation>
    </message>
    <message>
        <source>Well done, {name}!</source>
        <translation>Flot, {name}!</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Hvem begynder</translation>
    </message>
    <message>
        <source>Whose square is it?</source>
        <translation>Hvem står på feltet?</translation>
    </message>
    <message>
        <source>With the box: tiles in the bag, 8 Duel cards in each holder, pieces on a corner.</source>
        <translation>Med æsken: brikkerne i posen, 8 duelkort i hver holder, figurerne i et hjørne.</translation>
    </message>
    <message>
        <source>Word C&amp;reator</source>
        <translation>Ord&amp;skaberen</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Din tur!</translation>
    </message>
    <message>
        <source>Your turn! Where did you land?</source>
        <translation>Din tur! Hvor landede du?</translation>
    </message>
    <message>
        <source>Your turn, {name}!</source>
        <translation>Din tur, {name}!</translation>
    </message>
    <message>
        <source>all but the cards</source>
        <translation>alt undtagen kortene</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>det hele</translation>
    </message>
    <message>
        <source>all, app as needed</source>
        <translation>alt, appen efter behov</translation>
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
        <translation>{name} fik et svært spørgsmål.</translation>
    </message>
    <message>
        <source>{name} has the turn, and cannot be the opponent or a guesser.</source>
        <translation>{name} har turen og kan hverken være modstander eller gætte.</translation>
    </message>
    <message>
        <source>{name} has the turn.</source>
        <translation>{name} har turen.</translation>
    </message>
    <message>
        <source>{name} is not in the duel.</source>
        <translation>{name} er ikke med i duellen.</translation>
    </message>
    <message numerus="yes">
        <source>{name} moves %n step(s).</source>
        <translation>
            <numerusform>{name} rykker %n felt.</numerusform>
            <numerusform>{name} rykker %n felter.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} passed the exam.</source>
        <translation>{name} bestod eksamen.</translation>
    </message>
    <message>
        <source>{name} refused the dialect.</source>
        <translation>{name} nægtede at efterligne dialekten.</translation>
    </message>
    <message>
        <source>{name} rests in a corner.</source>
        <translation>{name} hviler i et hjørne.</translation>
    </message>
    <message>
        <source>{name} said part of the word.</source>
        <translation>{name} sagde en del af ordet.</translation>
    </message>
    <message>
        <source>{name} wins the Duel!</source>
        <translation>{name} vinder duellen!</translation>
    </message>
    <message>
        <source>{name} won the duel against {others}.</source>
        <translation>{name} vandt duellen mod {others}.</translation>
    </message>
    <message>
        <source>{name}: put {count} back in the bag.</source>
        <translation>{name}: læg {count} tilbage i posen.</translation>
    </message>
    <message>
        <source>{name}: take {count} from the bag.</source>
        <translation>{name}: tag {count} fra posen.</translation>
    </message>
    <message>
        <source>{others} found the most words.</source>
        <translation>{others} fandt flest ord.</translation>
    </message>
    <message>
        <source>{others} guessed the word that {name} described.</source>
        <translation>{others} gættede ordet, som {name} beskrev.</translation>
    </message>
    <message>
        <source>{others} recognised the dialect that {name} imitated.</source>
        <translation>{others} genkendte dialekten, som {name} efterlignede.</translation>
    </message>
    <message>
        <source>{others} recognised the occupation that {name} imitated.</source>
        <translation>{others} genkendte erhvervet, som {name} efterlignede.</translation>
    </message>
    <message>
        <source>{others} won the duel against {name}.</source>
        <translation>{others} vandt duellen mod {name}.</translation>
    </message>
</context>
<context>
    <name>Spreadsheet</name>
    <message>
        <source>Evening</source>
        <translation>Aften</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Afsluttet</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Parti</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Placering</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spiller</translation>
    </message>
    <message>
        <source>Points for placing</source>
        <translation>Placeringspoint</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runder</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Plads</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vandt</translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>&amp;No, wrong</source>
        <translation>&amp;Nej, forkert</translation>
    </message>
    <message>
        <source>&amp;Nobody found a word</source>
        <translation>&amp;Ingen fandt et ord</translation>
    </message>
    <message>
        <source>&amp;Nobody was right</source>
        <translation>&amp;Ingen havde ret</translation>
    </message>
    <message>
        <source>&amp;Nobody wins</source>
        <translation>&amp;Ingen vinder</translation>
    </message>
    <message>
        <source>&amp;Refuses: costs 1</source>
        <translation>&amp;Nægter: koster 1</translation>
    </message>
    <message>
        <source>&amp;Yes, right</source>
        <translation>&amp;Ja, rigtigt</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Uafgjort</translation>
    </message>
    <message>
        <source>A letter for the most words.</source>
        <translation>Flest ord giver et bogstav.</translation>
    </message>
    <message>
        <source>A question for {name}</source>
        <translation>Et spørgsmål til {name}</translation>
    </message>
    <message>
        <source>Challenge {name}</source>
        <translation>Udfordr {name}</translation>
    </message>
    <message>
        <source>Describe the word with made-up or compound words.</source>
        <translation>Beskriv ordet med opdigtede eller sammensatte ord.</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>Svarede {name} rigtigt?</translation>
    </message>
    <message>
        <source>Draw a card, and read the question.</source>
        <translation>Træk et kort, og læs spørgsmålet.</translation>
    </message>
    <message>
        <source>Explain ever harder words.</source>
        <translation>Forklar stadig sværere ord.</translation>
    </message>
    <message>
        <source>Guess the word aloud!</source>
        <translation>Gæt ordet højt!</translation>
    </message>
    <message>
        <source>Hand out letters</source>
        <translation>Del bogstaver ud</translation>
    </message>
    <message>
        <source>Listen, and write down your guess.</source>
        <translation>Lyt, og skriv dit gæt ned.</translation>
    </message>
    <message>
        <source>No sentences, and no part of the word.</source>
        <translation>Ingen sætninger og ingen del af ordet.</translation>
    </message>
    <message>
        <source>Pick a question by its number.</source>
        <translation>Vælg spørgsmål: sig et nummer.</translation>
    </message>
    <message>
        <source>Right: +1</source>
        <translation>Rigtigt: +1</translation>
    </message>
    <message>
        <source>Said &amp;part of it: costs 1</source>
        <translation>&amp;Del af ordet: koster 1</translation>
    </message>
    <message>
        <source>Say a number from 1 to 6, and draw a card.</source>
        <translation>Sig et tal fra 1 til 6, og træk et kort.</translation>
    </message>
    <message>
        <source>The loser gives the winner 1 letter.</source>
        <translation>Taberen giver vinderen 1 bogstav.</translation>
    </message>
    <message>
        <source>The winner takes 1 letter</source>
        <translation>Vinderen tager 1 bogstav</translation>
    </message>
    <message>
        <source>Which word does {name} mean?</source>
        <translation>Hvilket ord mener {name}?</translation>
    </message>
    <message>
        <source>Who found the most words?</source>
        <translation>Hvem fandt flest ord?</translation>
    </message>
    <message>
        <source>Who guessed it first?</source>
        <translation>Hvem gættede det først?</translation>
    </message>
    <message>
        <source>Who guessed right?</source>
        <translation>Hvem gættede rigtigt?</translation>
    </message>
    <message>
        <source>Who wins the Duel?</source>
        <translation>Hvem vinder Duellen?</translation>
    </message>
    <message>
        <source>Whom do you challenge?</source>
        <translation>Hvem udfordrer du?</translation>
    </message>
    <message>
        <source>Whom does {name} challenge?</source>
        <translation>Hvem vil {name} udfordre?</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>svarer</translation>
    </message>
    <message>
        <source>explains first</source>
        <translation>forklarer først</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>læser op</translation>
    </message>
    <message>
        <source>{name} decides.</source>
        <translation>{name} afgør det.</translation>
    </message>
    <message>
        <source>{name} found most</source>
        <translation>{name} fandt flest</translation>
    </message>
    <message>
        <source>{name} was first</source>
        <translation>{name} var først</translation>
    </message>
    <message>
        <source>{name} was right</source>
        <translation>{name} gættede rigtigt</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n parti</numerusform>
            <numerusform>%n partier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n mere</numerusform>
            <numerusform>%n andre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n spiller</numerusform>
            <numerusform>%n spillere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n point</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n runde</numerusform>
            <numerusform>%n runder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished match(es) will not count for the cup.</source>
        <translation>
            <numerusform>%n uafsluttet parti tæller ikke med i kampen om pokalen.</numerusform>
            <numerusform>%n uafsluttede partier tæller ikke med i kampen om pokalen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n stemme</numerusform>
            <numerusform>%n stemmer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n sejr</numerusform>
            <numerusform>%n sejre</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Delete the match</source>
        <translation>&amp;Slet partiet</translation>
    </message>
    <message>
        <source>&amp;Evenings</source>
        <translation>&amp;Aftener</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>&amp;Fortsæt</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Åb&amp;n</translation>
    </message>
    <message>
        <source>&amp;Skipped matches</source>
        <translation>&amp;Oversprungne partier</translation>
    </message>
    <message>
        <source>&amp;Star some quotes</source>
        <translation>&amp;Stjernemarkér citater</translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation>&amp;Vent</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Dødt løb!</translation>
    </message>
    <message>
        <source>A match counts here once it is finished.</source>
        <translation>Et parti tæller med her, når det er afsluttet.</translation>
    </message>
    <message>
        <source>A photo</source>
        <translation>Et billede</translation>
    </message>
    <message>
        <source>A quote as a picture</source>
        <translation>Et citat som billede</translation>
    </message>
    <message>
        <source>A tie, so lots were drawn.</source>
        <translation>Uafgjort, så der blev trukket lod.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gennem tiderne</translation>
    </message>
    <message>
        <source>An earlier evening</source>
        <translation>En tidligere aften</translation>
    </message>
    <message>
        <source>And the cup goes to…</source>
        <translation>Og pokalen går til…</translation>
    </message>
    <message>
        <source>Back everything up…</source>
        <translation>Sikkerhedskopiér alt…</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Længste stime</translation>
    </message>
    <message>
        <source>Brought back: {name}.</source>
        <translation>Tilbage igen: {name}.</translation>
    </message>
    <message>
        <source>Champion of the evening</source>
        <translation>Aftenens mester</translation>
    </message>
    <message>
        <source>Champions of the evening</source>
        <translation>Aftenens mestre</translation>
    </message>
    <message>
        <source>Closing ceremony</source>
        <translation>Prisuddeling</translation>
    </message>
    <message>
        <source>Delete a player</source>
        <translation>Slet en spiller</translation>
    </message>
    <message>
        <source>Deleted player</source>
        <translation>Slettet spiller</translation>
    </message>
    <message>
        <source>Deleted: {name}.</source>
        <translation>Slettet: {name}.</translation>
    </message>
    <message>
        <source>Every finished match is counted here.</source>
        <translation>Hvert afsluttet parti tæller med her.</translation>
    </message>
    <message>
        <source>Everyone shared the victory</source>
        <translation>Alle delte sejren</translation>
    </message>
    <message>
        <source>Everyone&apos;s picture is on the phones.</source>
        <translation>Alles billeder er på mobilerne.</translation>
    </message>
    <message>
        <source>First place gets {0} points, then {1}, {2} and {3}. A tie goes to the most wins.</source>
        <translation>Førstepladsen giver {0} point, derefter {1}, {2} og {3}. Ved pointlighed vinder den med flest sejre.</translation>
    </message>
    <message>
        <source>Joke of the evening</source>
        <translation>Aftenens bedste grin</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partier</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Næste</translation>
    </message>
    <message>
        <source>No finished match yet.</source>
        <translation>Intet afsluttet parti endnu.</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Ikke afsluttet</translation>
    </message>
    <message>
        <source>One moment: the last file is not done yet.</source>
        <translation>Et øjeblik: den forrige fil er ikke færdig endnu.</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Side {number} af {count}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>På pause</translation>
    </message>
    <message>
        <source>Pick an evening to see its matches.</source>
        <translation>Vælg en aften for at se partierne.</translation>
    </message>
    <message>
        <source>Pick it by its number.</source>
        <translation>Tast vinderens nummer.</translation>
    </message>
    <message>
        <source>Play &amp;on</source>
        <translation>Spil &amp;videre</translation>
    </message>
    <message>
        <source>Play a match, and the story of the evening starts here.</source>
        <translation>Spil et parti, så begynder aftenens historie her.</translation>
    </message>
    <message>
        <source>Play for it: {game}</source>
        <translation>Spil om den: {game}</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Forrige</translation>
    </message>
    <message>
        <source>Reading your matches</source>
        <translation>Læser jeres partier</translation>
    </message>
    <message>
        <source>Restore from a backup…</source>
        <translation>Gendan fra en sikkerhedskopi…</translation>
    </message>
    <message>
        <source>Said tonight</source>
        <translation>Sagt i aften</translation>
    </message>
    <message>
        <source>Save a &amp;picture</source>
        <translation>Gem et &amp;billede</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Gem et billede</translation>
    </message>
    <message>
        <source>Save the matches as CSV…</source>
        <translation>Gem partierne som CSV…</translation>
    </message>
    <message>
        <source>Save the result as a picture…</source>
        <translation>Gem resultatet som billede…</translation>
    </message>
    <message>
        <source>Saved: {name}</source>
        <translation>Gemt: {name}</translation>
    </message>
    <message>
        <source>Share the cup</source>
        <translation>Del pokalen</translation>
    </message>
    <message>
        <source>Share the cup, or play for it?</source>
        <translation>Dele pokalen eller spille om den?</translation>
    </message>
    <message>
        <source>Skipped matches</source>
        <translation>Oversprungne partier</translation>
    </message>
    <message>
        <source>Skipped, as it cannot be read: {name}</source>
        <translation>Kan ikke læses og springes over: {name}</translation>
    </message>
    <message>
        <source>Someone else&apos;s</source>
        <translation>En andens</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stilling</translation>
    </message>
    <message>
        <source>Streak now</source>
        <translation>Aktuel stime</translation>
    </message>
    <message>
        <source>Thanks for tonight, {name}</source>
        <translation>Tak for i aften, {name}</translation>
    </message>
    <message>
        <source>The awards</source>
        <translation>Priserne</translation>
    </message>
    <message>
        <source>The best words</source>
        <translation>De bedste ord</translation>
    </message>
    <message>
        <source>The cup goes to {name}</source>
        <translation>Pokalen går til {name}</translation>
    </message>
    <message>
        <source>The cup is waiting</source>
        <translation>Pokalen venter</translation>
    </message>
    <message>
        <source>The loudest laugh wins.</source>
        <translation>Det største grin vinder.</translation>
    </message>
    <message>
        <source>The story of the evening</source>
        <translation>Aftenens historie</translation>
    </message>
    <message>
        <source>They are not counted, and their files are left as they are.</source>
        <translation>De tæller ikke med, og filerne bliver, som de er.</translation>
    </message>
    <message>
        <source>This one is yours!</source>
        <translation>Prisen er din!</translation>
    </message>
    <message>
        <source>To &amp;BG Stats</source>
        <translation>Til B&amp;G Stats</translation>
    </message>
    <message>
        <source>To the &amp;champion</source>
        <translation>&amp;Til mesteren</translation>
    </message>
    <message>
        <source>To the champion</source>
        <translation>Til mesteren</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>I aften</translation>
    </message>
    <message>
        <source>Vote as {name}</source>
        <translation>Stem som {name}</translation>
    </message>
    <message>
        <source>Vote on any phone.</source>
        <translation>Stem på en af mobilerne.</translation>
    </message>
    <message>
        <source>Which was the best?</source>
        <translation>Hvad var bedst?</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Sejre</translation>
    </message>
    <message>
        <source>won the decider</source>
        <translation>vandt omkampen</translation>
    </message>
    <message>
        <source>{name} could not be brought back.</source>
        <translation>{name} kunne ikke hentes tilbage.</translation>
    </message>
    <message>
        <source>{name} could not be deleted.</source>
        <translation>{name} kunne ikke slettes.</translation>
    </message>
    <message>
        <source>{name} has voted</source>
        <translation>{name} har stemt</translation>
    </message>
    <message>
        <source>{name} shared the victory</source>
        <translation>{name} delte sejren</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} vandt</translation>
    </message>
    <message>
        <source>{name} won the tie-break</source>
        <translation>{name} vandt den afgørende runde</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} af {count}</translation>
    </message>
    <message>
        <source>⌫ takes it back.</source>
        <translation>⌫ fortryder.</translation>
    </message>
</context>
<context>
    <name>System</name>
    <message>
        <source>Add one in System Settings › Accessibility › Spoken Content (or Read &amp; Speak) › System voice.</source>
        <translation>Tilføj en i Systemindstillinger › Tilgængelighed › Talt indhold (eller Læs og tal) › Systemstemme.</translation>
    </message>
    <message>
        <source>Add one in Windows: Settings › Time &amp; language › Speech › Add voices.</source>
        <translation>Tilføj en i Windows: Indstillinger › Klokkeslæt og sprog › Tale › Tilføj stemmer.</translation>
    </message>
    <message>
        <source>Allow {program} in System Settings › Network › Firewall › Options.</source>
        <translation>Tillad {program} i Systemindstillinger › Netværk › Firewall › Indstillinger.</translation>
    </message>
    <message>
        <source>Does the TV show the same? Press Win+P, and choose Extend</source>
        <translation>Viser tv&apos;et det samme? Tryk på Win+P, og vælg Udvid</translation>
    </message>
    <message>
        <source>Does the TV show the same? Stop mirroring in System Settings › Displays</source>
        <translation>Viser tv&apos;et det samme? Stop dubleringen i Systemindstillinger › Skærme</translation>
    </message>
    <message>
        <source>Does the TV show the same? Stop mirroring in the display settings</source>
        <translation>Viser tv&apos;et det samme? Stop dubleringen i skærmindstillingerne</translation>
    </message>
    <message>
        <source>Does the laptop&apos;s firewall let this port in?</source>
        <translation>Er porten åben i computerens firewall?</translation>
    </message>
    <message>
        <source>End it in Task Manager (Ctrl+Shift+Esc), and start again.</source>
        <translation>Afslut appen i Jobliste (Ctrl+Skift+Esc), og start den igen.</translation>
    </message>
    <message>
        <source>End it in the system monitor, and start again.</source>
        <translation>Afslut appen i systemovervågningen, og start den igen.</translation>
    </message>
    <message>
        <source>End it with Force Quit (⌥⌘Esc), and start again.</source>
        <translation>Vælg Tving til slut (⌥⌘Esc), og start appen igen.</translation>
    </message>
    <message>
        <source>Install Speech Dispatcher with a natural voice, such as one of Piper&apos;s.</source>
        <translation>Installér Speech Dispatcher med en naturlig stemme, for eksempel fra Piper.</translation>
    </message>
    <message>
        <source>Open Start › Allow an app through Windows Firewall › Change settings, as an administrator. Tick every box for {program}.</source>
        <translation>Åbn Start › Tillad en app gennem Windows Firewall › Rediger indstillinger, som administrator. Markér alle felter for {program}.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>&amp;Another {name}</source>
        <translation>En &amp;anden {name}</translation>
    </message>
    <message>
        <source>&amp;Leave the table</source>
        <translation>&amp;Forlad bordet</translation>
    </message>
    <message>
        <source>&amp;Split the team</source>
        <translation>Del holdet &amp;op</translation>
    </message>
    <message>
        <source>&amp;Stop: the leaders win</source>
        <translation>&amp;Slut nu: Den, der fører, vinder</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Bordet</translation>
    </message>
    <message>
        <source>&amp;Team up</source>
        <translation>&amp;Dan hold</translation>
    </message>
    <message>
        <source>A &amp;player: leave, name, chair or turn</source>
        <translation>En s&amp;piller: gå, navn, stol eller tur</translation>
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
        <translation>Bø&amp;rn</translation>
    </message>
    <message>
        <source>Change &amp;chairs</source>
        <translation>Skift &amp;stol</translation>
    </message>
    <message>
        <source>Change the &amp;name</source>
        <translation>Skift &amp;navn</translation>
    </message>
    <message>
        <source>Come &amp;back</source>
        <translation>&amp;Kom tilbage</translation>
    </message>
    <message>
        <source>Have the &amp;turn</source>
        <translation>Overtag &amp;turen</translation>
    </message>
    <message>
        <source>Join a &amp;team instead</source>
        <translation>Kom med på et &amp;hold i stedet</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>New &amp;match</source>
        <translation>N&amp;yt parti</translation>
    </message>
    <message>
        <source>One &amp;last round</source>
        <translation>En s&amp;idste runde</translation>
    </message>
    <message>
        <source>Someone &amp;joins</source>
        <translation>&amp;En ny spiller</translation>
    </message>
    <message>
        <source>Target and &amp;house rules</source>
        <translation>&amp;Mål og husregler</translation>
    </message>
    <message>
        <source>The &amp;final now</source>
        <translation>&amp;Finale nu</translation>
    </message>
    <message>
        <source>The family filter is on for {names}.</source>
        <translation>Familiefilteret er slået til, fordi {names} er med.</translation>
    </message>
    <message>
        <source>The same {name}</source>
        <translation>Samme {name}</translation>
    </message>
    <message>
        <source>The whole team</source>
        <translation>Hele holdet</translation>
    </message>
    <message>
        <source>Which player?</source>
        <translation>Hvilken spiller?</translation>
    </message>
    <message>
        <source>Which rule changes?</source>
        <translation>Hvilken regel skal ændres?</translation>
    </message>
    <message>
        <source>Which {name} is it?</source>
        <translation>Hvilken {name} er det?</translation>
    </message>
    <message>
        <source>Who gets a new name?</source>
        <translation>Hvem får et nyt navn?</translation>
    </message>
    <message>
        <source>Who is a child?</source>
        <translation>Hvem er barn?</translation>
    </message>
    <message>
        <source>Who leaves?</source>
        <translation>Hvem går?</translation>
    </message>
    <message>
        <source>Who sits to the right of {name}?</source>
        <translation>Hvem sidder til højre for {name}?</translation>
    </message>
    <message>
        <source>Whom does {name} team up with?</source>
        <translation>Hvem spiller {name} sammen med?</translation>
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
        <translation>{name} har spillet her før. Er det den samme?</translation>
    </message>
    <message>
        <source>{name} is here already. Is it the same one?</source>
        <translation>{name} er her allerede. Er det den samme?</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Play on</source>
        <translation>Spil videre</translation>
    </message>
    <message>
        <source>Quit and lose them</source>
        <translation>Afslut uden at gemme</translation>
    </message>
    <message>
        <source>Save elsewhere and quit…</source>
        <translation>Gem et andet sted og afslut…</translation>
    </message>
    <message>
        <source>Save them in another place, such as a memory stick. Menu › Files › Restore from a backup brings them back.</source>
        <translation>Gem dem et andet sted, for eksempel på en usb-nøgle. Du får dem tilbage med Menu › Filer › Gendan fra en sikkerhedskopi.</translation>
    </message>
    <message>
        <source>The latest rounds or changes will be lost if you quit now.</source>
        <translation>De seneste runder eller ændringer går tabt, hvis du afslutter nu.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Close the panel</source>
        <translation>Luk panelet</translation>
    </message>
    <message>
        <source>Float the panel</source>
        <translation>Frigør panelet</translation>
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
        <translation>Godkendte</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tilføj</translation>
    </message>
    <message numerus="yes">
        <source>Added %n word(s).</source>
        <translation>
            <numerusform>%n ord blev tilføjet.</numerusform>
            <numerusform>%n ord blev tilføjet.</numerusform>
        </translation>
    </message>
    <message>
        <source>At most {limit} words at a time. Load a longer list as a file.</source>
        <translation>Højst {limit} ord ad gangen. Indlæs en længere liste som fil.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Glem</translation>
    </message>
    <message>
        <source>Load a list…</source>
        <translation>Indlæs en liste…</translation>
    </message>
    <message>
        <source>Remove the list</source>
        <translation>Fjern listen</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Stryg</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Strøgne</translation>
    </message>
    <message numerus="yes">
        <source>Struck %n word(s).</source>
        <translation>
            <numerusform>%n ord blev strøget.</numerusform>
            <numerusform>%n ord blev strøget.</numerusform>
        </translation>
    </message>
    <message>
        <source>The app&apos;s word list is in use.</source>
        <translation>Appens ordliste er i brug.</translation>
    </message>
    <message>
        <source>Type or paste words, many at a time</source>
        <translation>Skriv eller indsæt ord, gerne mange ad gangen</translation>
    </message>
    <message>
        <source>Use only this list, not the app&apos;s</source>
        <translation>Brug kun denne liste, ikke appens</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Ordlister</translation>
    </message>
    <message>
        <source>Your own words, and the Language Police&apos;s decisions</source>
        <translation>Jeres egne ord og Sprogpolitiets afgørelser</translation>
    </message>
    <message numerus="yes">
        <source>{file} adds to the app&apos;s list, with %n word(s).</source>
        <translation>
            <numerusform>{file} supplerer appens ordliste med %n ord.</numerusform>
            <numerusform>{file} supplerer appens ordliste med %n ord.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} is in use, with %n word(s).</source>
        <translation>
            <numerusform>{file} er i brug, med %n ord.</numerusform>
            <numerusform>{file} er i brug, med %n ord.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>A grid has 16 or 25 tiles, not {count}.</source>
        <translation>Et gitter har 16 eller 25 brikker, ikke {count}.</translation>
    </message>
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
        <source>For the inflections too, put {file} in the same folder.</source>
        <translation>Læg {file} i samme mappe for også at få bøjningsformerne med.</translation>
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
        <source>Not in the grid: no {letter} after {start}</source>
        <translation>Findes ikke i gitteret: intet {letter} efter {start}</translation>
    </message>
    <message>
        <source>Not in the grid: there is no {letter}</source>
        <translation>Findes ikke i gitteret: {letter} mangler</translation>
    </message>
    <message>
        <source>Not in the word list</source>
        <translation>Står ikke i ordlisten</translation>
    </message>
    <message>
        <source>Not on the tiles: no tile left for {letter}</source>
        <translation>Kan ikke lægges: der mangler et {letter}</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) that did not hold one playable word.</source>
        <translation>
            <numerusform>Sprang %n linje uden et brugbart ord over.</numerusform>
            <numerusform>Sprang %n linjer uden et brugbart ord over.</numerusform>
        </translation>
    </message>
    <message>
        <source>Struck by the Language Police</source>
        <translation>Strøget af Sprogpolitiet</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>svensk</translation>
    </message>
    <message>
        <source>The built-in word list {file} is missing or damaged. Install Partytable again.</source>
        <translation>Den indbyggede ordliste {file} mangler eller er beskadiget. Geninstallér Partytable.</translation>
    </message>
    <message>
        <source>The file was read as {value}. If letters look wrong, save it as UTF-8.</source>
        <translation>Filen blev læst som {value}. Ser bogstaverne forkerte ud, så gem den som UTF-8.</translation>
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
        <source>The word list {file} cannot be read. {cause}</source>
        <translation>Ordlisten {file} kan ikke læses. {cause}</translation>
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
        <source>The word list {file} has more than {limit} words with their inflections.</source>
        <translation>Ordlisten {file} har mere end {limit} ord med bøjningsformerne.</translation>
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
        <source>Too short to count</source>
        <translation>For kort til at tælle</translation>
    </message>
    <message>
        <source>Type at least one tile.</source>
        <translation>Skriv mindst én brik.</translation>
    </message>
    <message>
        <source>Unlisted, but likely a compound: {parts}</source>
        <translation>Ikke på listen, men nok sammensat: {parts}</translation>
    </message>
    <message>
        <source>What is left in the field was not taken. A word has at least two letters, all in {language}.</source>
        <translation>Det, der står tilbage i feltet, kom ikke med. Et ord har mindst to bogstaver, og alle skal findes på {language}.</translation>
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
        <source>{file} is not plain text. Save the list as UTF-8 text, with one word on each line.</source>
        <translation>{file} er ikke ren tekst. Gem listen som UTF-8-tekst med ét ord pr. linje.</translation>
    </message>
    <message>
        <source>“{letter}” is not a letter in {language}. Type ? for a joker.</source>
        <translation>”{letter}” er ikke et bogstav på {language}. Skriv ? for en joker.</translation>
    </message>
</context>
</TS>
