<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Awards</name>
    <message numerus="yes">
        <source>Drew %n right guess(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found the most words %n time(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave the best answer %n time(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Knew %n answer(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the losing side %n time(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n Bat(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Staked %n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stole %n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Went bankrupt %n time(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %n duel(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n repeated card(s) kept once.</source>
        <translation>
            <numerusform>%n repeated card was kept once.</numerusform>
            <numerusform>%n repeated cards were kept once.</numerusform>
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
    <name>History</name>
    <message numerus="yes">
        <source>%n move(s) no longer fit. You decide:</source>
        <translation>
            <numerusform>%n move no longer fits. You decide:</numerusform>
            <numerusform>%n moves no longer fit. You decide:</numerusform>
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
        <source>Play %n card(s)</source>
        <translation>
            <numerusform>Play %n card</numerusform>
            <numerusform>Play %n cards</numerusform>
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
    <name>Spraket</name>
    <message numerus="yes">
        <source>Final at %n letter(s)</source>
        <translation>
            <numerusform>Final at %n letter</numerusform>
            <numerusform>Final at %n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} moves %n step(s)</source>
        <translation>
            <numerusform>{name} moves %n step</numerusform>
            <numerusform>{name} moves %n steps</numerusform>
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
