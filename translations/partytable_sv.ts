<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv">
<context>
    <name>List</name>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} och {last}</translation>
    </message>
</context>
</TS>
