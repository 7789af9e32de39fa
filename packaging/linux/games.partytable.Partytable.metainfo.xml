<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- AppStream wants an id in this form. It is a name, not an address. -->
  <id>games.partytable.Partytable</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Partytable</name>
  <summary>Scores, cards and an hourglass on the TV</summary>
  <summary xml:lang="sv">Poäng, kort och timglas på tv:n</summary>
  <summary xml:lang="da">Point, kort og timeglas på tv'et</summary>
  <description>
    <p>A companion for the party games Det Dårlige Selskab, Cowardly Bat and Värsta språket. You play at the table, and the TV keeps the score, shows the cards, runs the hourglass and checks the words.</p>
    <p xml:lang="sv">En spelledare för sällskapsspelen Det Dårlige Selskab, Cowardly Bat och Värsta språket. Ni spelar vid bordet, och tv:n räknar poängen, visar korten, sköter timglaset och kontrollerar orden.</p>
    <p xml:lang="da">En spilleder til selskabsspillene Det Dårlige Selskab, Cowardly Bat og Värsta språket. I spiller ved bordet, og tv'et holder styr på pointene, viser kortene, passer timeglasset og tjekker ordene.</p>
  </description>
  <launchable type="desktop-id">partytable.desktop</launchable>
  <provides>
    <binary>partytable</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="language-humor">moderate</content_attribute>
  </content_rating>
</component>
