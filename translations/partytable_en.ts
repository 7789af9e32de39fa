<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Awards</name>
    <message numerus="yes">
        <source>Caught up from %n point(s) behind</source>
        <translation>
            <numerusform>Caught up from %n point behind</numerusform>
            <numerusform>Caught up from %n points behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fought %n duel(s)</source>
        <translation>
            <numerusform>Dared to fight a duel</numerusform>
            <numerusform>Fought %n duels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n word(s) in the grid</source>
        <translation>
            <numerusform>Fished a word out of the grid</numerusform>
            <numerusform>Found %n words in the grid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n word(s) that nobody else did</source>
        <translation>
            <numerusform>Found a word that nobody else did</numerusform>
            <numerusform>Found %n words that nobody else did</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found a word of %n letter(s)</source>
        <translation>
            <numerusform>Found a word of %n letter</numerusform>
            <numerusform>Found a word of %n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found the most words %n time(s)</source>
        <translation>
            <numerusform>Found the most words before the sand ran out</numerusform>
            <numerusform>Found the most words %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave the best answer %n time(s)</source>
        <translation>
            <numerusform>Gave the answer that won the judge over</numerusform>
            <numerusform>Gave the best answer %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Got %n word(s) across</source>
        <translation>
            <numerusform>Made up words and was understood</numerusform>
            <numerusform>Got %n words across</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n time(s)</source>
        <translation>
            <numerusform>Listened closely and guessed right</numerusform>
            <numerusform>Guessed right %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Joined in %n match(es)</source>
        <translation>
            <numerusform>Brightened up the table</numerusform>
            <numerusform>Joined in %n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Judged %n round(s)</source>
        <translation>
            <numerusform>Had the last word in a round</numerusform>
            <numerusform>Judged %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Knew %n answer(s)</source>
        <translation>
            <numerusform>Sat the exam and passed</numerusform>
            <numerusform>Knew %n answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the losing side %n time(s)</source>
        <translation>
            <numerusform>Stood by the losing side</numerusform>
            <numerusform>On the losing side %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n Bat(s)</source>
        <translation>
            <numerusform>Hid behind a Bat</numerusform>
            <numerusform>Played %n Bats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n Beast(s)</source>
        <translation>
            <numerusform>Sided with the Beasts</numerusform>
            <numerusform>Played %n Beasts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n Bird(s)</source>
        <translation>
            <numerusform>Sided with the Birds</numerusform>
            <numerusform>Played %n Birds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played along for %n round(s)</source>
        <translation>
            <numerusform>Pulled up a chair and played</numerusform>
            <numerusform>Played along for %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored %n round(s) in a row</source>
        <translation>
            <numerusform>Scored %n round in a row</numerusform>
            <numerusform>Scored %n rounds in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored in %n closing round(s)</source>
        <translation>
            <numerusform>Scored at the last moment</numerusform>
            <numerusform>Scored in %n closing rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored in %n opening round(s)</source>
        <translation>
            <numerusform>Scored straight from the start</numerusform>
            <numerusform>Scored in %n opening rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored in %n round(s)</source>
        <translation>
            <numerusform>Got on the scoreboard</numerusform>
            <numerusform>Scored in %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Staked %n point(s)</source>
        <translation>
            <numerusform>Dared to stake a point</numerusform>
            <numerusform>Staked %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stole %n point(s)</source>
        <translation>
            <numerusform>Made off with someone else&apos;s point</numerusform>
            <numerusform>Stole %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Told %n lie(s)</source>
        <translation>
            <numerusform>Lied without blinking</numerusform>
            <numerusform>Told %n lies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n point(s) in one round</source>
        <translation>
            <numerusform>Took %n point in one round</numerusform>
            <numerusform>Took %n points in one round</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the stage %n time(s)</source>
        <translation>
            <numerusform>Dared to take the stage</numerusform>
            <numerusform>Took the stage %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was best in %n round(s)</source>
        <translation>
            <numerusform>Was the best of all in a round</numerusform>
            <numerusform>Was best in %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was recognised %n time(s)</source>
        <translation>
            <numerusform>Did an impression that hit home</numerusform>
            <numerusform>Was recognised %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Went bankrupt %n time(s)</source>
        <translation>
            <numerusform>Went bankrupt in style</numerusform>
            <numerusform>Went bankrupt %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %n duel(s)</source>
        <translation>
            <numerusform>Came out of a duel victorious</numerusform>
            <numerusform>Won %n duels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>%n file(s) of players, cards, photos or settings</source>
        <translation>
            <numerusform>%n file of players, cards, photos or settings</numerusform>
            <numerusform>%n files of players, cards, photos or settings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Backed up %n file(s) to {name}.</source>
        <translation>
            <numerusform>Backed up %n file to {name}.</numerusform>
            <numerusform>Backed up %n files to {name}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Bat</name>
    <message numerus="yes">
        <source>Each phone is dealt %n card(s), from a deck of our own.</source>
        <translation>
            <numerusform>Each phone is dealt %n card, from a deck of our own.</numerusform>
            <numerusform>Each phone is dealt %n cards, from a deck of our own.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Calls</name>
    <message numerus="yes">
        <source>%n players share the lead</source>
        <translation>
            <numerusform>%n player leads</numerusform>
            <numerusform>%n players share the lead</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n answer card(s).</source>
        <translation>
            <numerusform>%n answer card.</numerusform>
            <numerusform>%n answer cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) may be dealt again.</source>
        <translation>
            <numerusform>%n card may be dealt again.</numerusform>
            <numerusform>%n cards may be dealt again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) will never be dealt.</source>
        <translation>
            <numerusform>%n card will never be dealt.</numerusform>
            <numerusform>%n cards will never be dealt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point card(s) in play, {fresh} not yet dealt.</source>
        <translation>
            <numerusform>%n point card in play, {fresh} not yet dealt.</numerusform>
            <numerusform>%n point cards in play, {fresh} not yet dealt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n secret card(s) from phones to come.</source>
        <translation>
            <numerusform>%n secret card from a phone is to come.</numerusform>
            <numerusform>%n secret cards from phones are to come.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n card(s).</source>
        <translation>
            <numerusform>Deleted %n card.</numerusform>
            <numerusform>Deleted %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n card(s)</source>
        <translation>
            <numerusform>Import %n card</numerusform>
            <numerusform>Import %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n answer card(s), which --json prints.</source>
        <translation>
            <numerusform>It has %n answer card, which --json prints.</numerusform>
            <numerusform>It has %n answer cards, which --json prints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n cell(s), such as “{value}”: {cause}</source>
        <translation>
            <numerusform>Left out %n cell, “{value}”: {cause}</numerusform>
            <numerusform>Left out %n cells, such as “{value}”: {cause}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unsure: %n card(s) put under {kind}, such as “{value}”.</source>
        <translation>
            <numerusform>Unsure: %n card was put under {kind}, “{value}”.</numerusform>
            <numerusform>Unsure: %n cards were put under {kind}, such as “{value}”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more.</source>
        <translation>
            <numerusform>… and %n more.</numerusform>
            <numerusform>… and %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Feats</name>
    <message numerus="yes">
        <source>Took %n stake(s)</source>
        <translation>
            <numerusform>Took %n stake</numerusform>
            <numerusform>Took %n stakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won by %n point(s)</source>
        <translation>
            <numerusform>Won by %n point</numerusform>
            <numerusform>Won by %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Final</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LetterGrid</name>
    <message numerus="yes">
        <source>At least %n letter(s).</source>
        <translation>
            <numerusform>At least %n letter.</numerusform>
            <numerusform>At least %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best in the round: {names}, with %n point(s).</source>
        <translation>
            <numerusform>Best in the round: {names}, with %n point.</numerusform>
            <numerusform>Best in the round: {names}, with %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n point(s)!</source>
        <translation>
            <numerusform>You got %n point!</numerusform>
            <numerusform>You got %n points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} letters: %n point(s)</source>
        <translation>
            <numerusform>{count} letters: %n point</numerusform>
            <numerusform>{count} letters: %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more.</source>
        <translation>
            <numerusform>Waiting for %n more.</numerusform>
            <numerusform>Waiting for %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message numerus="yes">
        <source>%n ask(s)</source>
        <translation>
            <numerusform>%n asks</numerusform>
            <numerusform>%n ask</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>%n more is waiting.</numerusform>
            <numerusform>%n more are waiting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s)</source>
        <translation>
            <numerusform>%n phone</numerusform>
            <numerusform>%n phones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s) waiting for a yes</source>
        <translation>
            <numerusform>%n phone waits for a yes</numerusform>
            <numerusform>%n phones wait for a yes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Throw away the %n card(s) not yet dealt</source>
        <translation>
            <numerusform>&amp;Throw away %n card not yet dealt</numerusform>
            <numerusform>&amp;Throw away %n cards not yet dealt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Throw away the %n thing(s) that it has sent</source>
        <translation>
            <numerusform>&amp;Throw away what it has sent (%n)</numerusform>
            <numerusform>&amp;Throw away what it has sent (%n)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Photos</name>
    <message numerus="yes">
        <source>Read %n card(s).</source>
        <translation>
            <numerusform>Read %n card.</numerusform>
            <numerusform>Read %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading %n photo(s)…</source>
        <translation>
            <numerusform>Reading %n photo…</numerusform>
            <numerusform>Reading %n photos…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message numerus="yes">
        <source>%n case(s) for the Police</source>
        <translation>
            <numerusform>%n case for the Police</numerusform>
            <numerusform>%n cases for the Police</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid held %n word(s).</source>
        <translation>
            <numerusform>The grid held %n word.</numerusform>
            <numerusform>The grid held %n words.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Selskab</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %n card(s) on hand.</source>
        <translation>
            <numerusform>Hold %n card in your hand.</numerusform>
            <numerusform>Hold %n cards in your hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s)</source>
        <translation>
            <numerusform>Play %n card</numerusform>
            <numerusform>Play %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Swap %n card(s)</source>
        <translation>
            <numerusform>Swap %n card</numerusform>
            <numerusform>Swap %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} wins the round and %n stake(s) from {rivals}.</source>
        <translation>
            <numerusform>{name} wins the round and %n stake from {rivals}.</numerusform>
            <numerusform>{name} wins the round and %n stakes from {rivals}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message numerus="yes">
        <source>%n seats have no phone: scan, team up or borrow.</source>
        <translation>
            <numerusform>%n seat has no phone: scan, team up or borrow.</numerusform>
            <numerusform>%n seats have no phone: scan, team up or borrow.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Spraket</name>
    <message numerus="yes">
        <source>Final at %n letter(s)</source>
        <translation>
            <numerusform>Final at %n letter</numerusform>
            <numerusform>Final at %n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n step(s).</source>
        <translation>
            <numerusform>Move %n step.</numerusform>
            <numerusform>Move %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} moves %n step(s).</source>
        <translation>
            <numerusform>{name} moves %n step.</numerusform>
            <numerusform>{name} moves %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished match(es) will not count for the cup.</source>
        <translation>
            <numerusform>%n unfinished match will not count for the cup.</numerusform>
            <numerusform>%n unfinished matches will not count for the cup.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n vote</numerusform>
            <numerusform>%n votes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordLists</name>
    <message numerus="yes">
        <source>Added %n word(s).</source>
        <translation>
            <numerusform>Added %n word.</numerusform>
            <numerusform>Added %n words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Struck %n word(s).</source>
        <translation>
            <numerusform>Struck %n word.</numerusform>
            <numerusform>Struck %n words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} adds to the app&apos;s list, with %n word(s).</source>
        <translation>
            <numerusform>{file} adds %n word to the app&apos;s list.</numerusform>
            <numerusform>{file} adds %n words to the app&apos;s list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{file} is in use, with %n word(s).</source>
        <translation>
            <numerusform>{file} is in use, with %n word.</numerusform>
            <numerusform>{file} is in use, with %n words.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>Skipped %n line(s) that did not hold one playable word.</source>
        <translation>
            <numerusform>Skipped %n line that did not hold one playable word.</numerusform>
            <numerusform>Skipped %n lines that did not hold one playable word.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The joker(s) stand(s) for {letters}</source>
        <translation>
            <numerusform>The joker stands for {letters}</numerusform>
            <numerusform>The jokers stand for {letters}</numerusform>
        </translation>
    </message>
</context>
</TS>
