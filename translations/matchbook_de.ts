<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>matchbook::Tr</name>
    <message>
        <source>! applies to “%1” alone, not to the comparison.</source>
        <translation>! gilt nur für „%1“, nicht für den Vergleich.</translation>
    </message>
    <message>
        <source># The pool&apos;s policy. Whatever is not set here has HTCondor&apos;s default.</source>
        <translation># Die Richtlinie des Pools. Was hier nicht gesetzt ist, hat den Standardwert von HTCondor.</translation>
    </message>
    <message>
        <source># Try an expression on each line. Nothing here is saved.</source>
        <translation># Probieren Sie in jeder Zeile einen Ausdruck aus. Hier wird nichts gespeichert.</translation>
    </message>
    <message>
        <source># starts a comment only at the start of a line. Here it is part of the expression.</source>
        <translation># leitet nur am Zeilenanfang einen Kommentar ein. Hier gehört es zum Ausdruck.</translation>
    </message>
    <message>
        <source>$(%1) is pasted in as text, without parentheses: %2. HTCondor therefore groups “%3” together.</source>
        <translation>$(%1) wird als Text eingesetzt, ohne Klammern: %2. HTCondor fasst daher „%3“ zusammen.</translation>
    </message>
    <message>
        <source>$CHOICE needs an index and a list.</source>
        <translation>$CHOICE braucht einen Index und eine Liste.</translation>
    </message>
    <message>
        <source>$RANDOM_CHOICE needs a list.</source>
        <translation>$RANDOM_CHOICE braucht eine Liste.</translation>
    </message>
    <message>
        <source>$RANDOM_INTEGER takes the least and the greatest number, and perhaps a step.</source>
        <translation>$RANDOM_INTEGER nimmt die kleinste und die größte Zahl und wahlweise eine Schrittweite.</translation>
    </message>
    <message>
        <source>$SUBSTR needs a name and a position.</source>
        <translation>$SUBSTR braucht einen Namen und eine Position.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a number and its unit</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (Alt+Enter)</source>
        <translation>%1 (Alt+Eingabe)</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message numerus="yes">
        <source>%1 CPU&lt;|&gt;%1 CPUs</source>
        <translation>
            <numerusform>%1 CPU</numerusform>
            <numerusform>%1 CPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 HTCondor cannot use %2 as it is.</source>
        <translation>%1 So kann HTCondor %2 nicht verwenden.</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 The daemon that reads %2 exits.</source>
        <translation>%1 Der Daemon, der %2 liest, beendet sich.</translation>
    </message>
    <message>
        <source>%1 WANT_VACATE is not true, so the job is killed.</source>
        <translation>%1 WANT_VACATE ist nicht wahr, daher wird der Job abgebrochen.</translation>
    </message>
    <message>
        <source>%1 WANT_VACATE is true, so the job is asked to leave.</source>
        <translation>%1 WANT_VACATE ist wahr, daher wird der Job zum Räumen aufgefordert.</translation>
    </message>
    <message>
        <source>%1 always ends in @ and a domain, so it is never “%2”.</source>
        <translation>%1 endet immer auf @ und eine Domain, ist also nie „%2“.</translation>
    </message>
    <message>
        <source>%1 and %2 are both in %3, so the factor between them makes one side far too large.</source>
        <translation>%1 und %2 sind beide in %3, daher macht der Faktor dazwischen eine Seite viel zu groß.</translation>
    </message>
    <message>
        <source>%1 and %2 measure different things, so comparing them says nothing.</source>
        <translation>%1 und %2 messen Verschiedenes, ihr Vergleich sagt also nichts aus.</translation>
    </message>
    <message>
        <source>%1 and %2 tie in every key. The real pool may pick either.</source>
        <translation>%1 und %2 liegen in jedem Kriterium gleichauf. Der echte Pool kann jeden der beiden wählen.</translation>
    </message>
    <message>
        <source>%1 are due &lt;b&gt;equal shares&lt;/b&gt;, with an effective priority of %2 each.</source>
        <translation>%1 stehen &lt;b&gt;gleiche Anteile&lt;/b&gt; zu, bei einer effektiven Priorität von je %2.</translation>
    </message>
    <message>
        <source>%1 asks for %2 and gets %3.</source>
        <translation>%1 verlangt %2 und erhält %3.</translation>
    </message>
    <message>
        <source>%1 beats %2 by its %3: %4 against %5.</source>
        <translation>%1 schlägt %2 im Kriterium %3: %4 gegenüber %5.</translation>
    </message>
    <message>
        <source>%1 belongs to jobs, but %2 sees no job, so it is always undefined.</source>
        <translation>%1 gehört zu Jobs, aber %2 sieht keinen Job; es ist daher immer undefined.</translation>
    </message>
    <message>
        <source>%1 belongs to slots, but %2 sees no slot, so it is always undefined.</source>
        <translation>%1 gehört zu Slots, aber %2 sieht keinen Slot; es ist daher immer undefined.</translation>
    </message>
    <message>
        <source>%1 belongs to the job, which in %2 is %3, so %4 is undefined.</source>
        <translation>%1 gehört zum Job, der in %2 %3 ist; daher ist %4 undefined.</translation>
    </message>
    <message>
        <source>%1 belongs to the slot, which in %2 is %3, so %4 is undefined.</source>
        <translation>%1 gehört zum Slot, der in %2 %3 ist; daher ist %4 undefined.</translation>
    </message>
    <message>
        <source>%1 binds looser than arithmetic, so it applies to all of “%2”, and %3 is only ever 0 or 1.</source>
        <translation>%1 bindet schwächer als Arithmetik, gilt also für das ganze „%2“, und %3 ist immer nur 0 oder 1.</translation>
    </message>
    <message>
        <source>%1 can be at most %2. %3</source>
        <translation>%1 kann höchstens %2 sein. %3</translation>
    </message>
    <message>
        <source>%1 can change where jobs go, and the prediction leaves it out.</source>
        <translation>%1 kann ändern, wohin Jobs gehen, und die Vorhersage lässt es außer Acht.</translation>
    </message>
    <message>
        <source>%1 cannot follow ?: directly. Put the value in parentheses.</source>
        <translation>%1 darf nicht direkt auf ?: folgen. Setzen Sie den Wert in Klammern.</translation>
    </message>
    <message>
        <source>%1 condor_submit refuses the file.</source>
        <translation>%1 condor_submit lehnt die Datei ab.</translation>
    </message>
    <message numerus="yes">
        <source>%1 counts only for newcomers. %n known submitter keeps a stored factor: %2 has %3. Change it with condor_userprio -setfactor.&lt;|&gt;%1 counts only for newcomers. %n known submitters keep their stored factors: %2, for one, has %3. Change them with condor_userprio -setfactor.</source>
        <translation>
            <numerusform>%1 zählt nur für Neue. %n bekannter Einreicher behält seinen gespeicherten Faktor: %2 hat %3. Ändern Sie ihn mit condor_userprio -setfactor.</numerusform>
            <numerusform>%1 zählt nur für Neue. %n bekannte Einreicher behalten ihre gespeicherten Faktoren: %2 etwa hat %3. Ändern Sie sie mit condor_userprio -setfactor.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 counts whole things, so its fraction is lost.</source>
        <translation>%1 zählt ganze Dinge, daher geht der Bruchteil verloren.</translation>
    </message>
    <message>
        <source>%1 does not parse. %2</source>
        <translation>%1 hat einen Syntaxfehler. %2</translation>
    </message>
    <message>
        <source>%1 does not parse. These are its last good values.</source>
        <translation>%1 hat einen Syntaxfehler. Das sind die letzten gültigen Werte.</translation>
    </message>
    <message>
        <source>%1 ends in @ and a domain but %2 does not, so they are never equal.</source>
        <translation>%1 endet auf @ und eine Domain, %2 aber nicht; sie sind also nie gleich.</translation>
    </message>
    <message>
        <source>%1 exists only in the negotiator&apos;s own copy of an ad, and for slots only in claimed ones.</source>
        <translation>%1 gibt es nur in der Kopie eines Ads beim Negotiator, und bei Slots nur in belegten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 for %2 of %Ln job&lt;|&gt;%1 for %2 of %Ln jobs</source>
        <translation>
            <numerusform>%1 für %2 von %Ln Job</numerusform>
            <numerusform>%1 für %2 von %Ln Jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gave the same in the %n case tried, which is no proof that it always does.&lt;|&gt;%1 gave the same in all %n cases tried, which is no proof that it always does.</source>
        <translation>
            <numerusform>%1 ergab in %n erprobten Fall dasselbe; das beweist nicht, dass es immer so ist.</numerusform>
            <numerusform>%1 ergab in allen %n erprobten Fällen dasselbe; das beweist nicht, dass es immer so ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gets %2 despite a ceiling of %3: a match is made while any room is left under it, however wide the slot.</source>
        <translation>%1 erhält %2 trotz einer Obergrenze von %3: Zugeordnet wird, solange darunter noch Platz ist, wie breit der Slot auch sei.</translation>
    </message>
    <message>
        <source>%1 gets %2 despite a ceiling of %3: the schedd fills each matched machine from &lt;b&gt;leftovers&lt;/b&gt;, which ignore ceilings.</source>
        <translation>%1 erhält %2 trotz einer Obergrenze von %3: Der Schedd füllt jeden zugeordneten Rechner aus &lt;b&gt;Resten&lt;/b&gt;, für die Obergrenzen nicht gelten.</translation>
    </message>
    <message>
        <source>%1 gets %2 rather than %3.</source>
        <translation>%1 erhält %2 statt %3.</translation>
    </message>
    <message>
        <source>%1 gives 0 for equal texts, and 0 counts as false, so this holds when they differ.</source>
        <translation>%1 ergibt 0 für gleiche Texte, und 0 gilt als false; das trifft also zu, wenn sie verschieden sind.</translation>
    </message>
    <message>
        <source>%1 has an error on line %2, so this result may not be what was meant.</source>
        <translation>%1 hat einen Fehler in Zeile %2, daher ist dieses Ergebnis vielleicht nicht das gemeinte.</translation>
    </message>
    <message>
        <source>%1 has an error on line %2. This is the last good result.</source>
        <translation>%1 hat einen Fehler in Zeile %2. Das ist das letzte gültige Ergebnis.</translation>
    </message>
    <message>
        <source>%1 has been laid out anew.</source>
        <translation>%1 wurde neu formatiert.</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and has unsaved changes here. Take the version on disk?</source>
        <translation>%1 wurde auf dem Datenträger geändert und hat hier ungespeicherte Änderungen. Die Fassung vom Datenträger übernehmen?</translation>
    </message>
    <message>
        <source>%1 has no @ in it, so it is never “%2”.</source>
        <translation>%1 enthält kein @, ist also nie „%2“.</translation>
    </message>
    <message>
        <source>%1 has no effect unless %2 is set too.</source>
        <translation>%1 hat keine Wirkung, solange nicht auch %2 gesetzt ist.</translation>
    </message>
    <message>
        <source>%1 has no effect while %2 is false.</source>
        <translation>%1 hat keine Wirkung, solange %2 false ist.</translation>
    </message>
    <message>
        <source>%1 has no effect, because %2 does not list %3.</source>
        <translation>%1 hat keine Wirkung, weil %3 nicht in %2 steht.</translation>
    </message>
    <message>
        <source>%1 has no effect, because GROUP_NAMES does not list %2.</source>
        <translation>%1 hat keine Wirkung, weil %2 nicht in GROUP_NAMES steht.</translation>
    </message>
    <message>
        <source>%1 has no effect, because only the %2 reads %3.</source>
        <translation>%1 hat keine Wirkung, weil nur der %2 %3 liest.</translation>
    </message>
    <message>
        <source>%1 has no effect, because the group has a static quota too, and that wins.</source>
        <translation>%1 hat keine Wirkung, weil die Gruppe auch eine statische Quote hat, und diese geht vor.</translation>
    </message>
    <message>
        <source>%1 has no quota and accepts no surplus, so neither it nor any subgroup can run jobs.</source>
        <translation>%1 hat keine Quote und nimmt keinen Überschuss an, daher kann weder die Gruppe noch eine Untergruppe Jobs ausführen.</translation>
    </message>
    <message>
        <source>%1 has no value at this point, so %2 is left with a gap and does not parse.</source>
        <translation>%1 hat an dieser Stelle keinen Wert, daher bleibt in %2 eine Lücke, und es lässt sich nicht parsen.</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>hier %1</translation>
    </message>
    <message>
        <source>%1 here is the attribute that %2 itself defines, so it is undefined. An earlier value of a setting is written as a macro, with $( ).</source>
        <translation>%1 ist hier das Attribut, das %2 selbst definiert, und daher undefined. Den früheren Wert einer Einstellung schreibt man als Makro, mit $( ).</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %2 in %Ln slot&lt;|&gt;%1 holds %2 in %Ln slots</source>
        <translation>
            <numerusform>%1 belegt %2 in %Ln Slot</numerusform>
            <numerusform>%1 belegt %2 in %Ln Slots</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 includes itself.</source>
        <translation>%1 bindet sich selbst ein.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is a length of time, but this is a date, counted in seconds since 1970.</source>
        <translation>%1 ist eine Dauer, aber das ist ein Zeitpunkt in Sekunden seit 1970.</translation>
    </message>
    <message>
        <source>%1 is a macro. Without $( ) it is sought in the ads, where it is undefined.</source>
        <translation>%1 ist ein Makro. Ohne $( ) wird es in den Ads gesucht, wo es undefined ist.</translation>
    </message>
    <message>
        <source>%1 is a submit command, and has no effect in the configuration.</source>
        <translation>%1 ist ein Submit-Befehl und hat in der Konfiguration keine Wirkung.</translation>
    </message>
    <message>
        <source>%1 is a submit command. In an expression, the attribute that it sets is called %2.</source>
        <translation>%1 ist ein Submit-Befehl. In einem Ausdruck heißt das Attribut, das er setzt, %2.</translation>
    </message>
    <message>
        <source>%1 is an amount in %2, but this is a condition, which counts as 0 or 1.</source>
        <translation>%1 ist eine Menge in %2, aber das ist eine Bedingung, die als 0 oder 1 zählt.</translation>
    </message>
    <message>
        <source>%1 is an attribute and not a macro, so $(%1) expands to nothing.</source>
        <translation>%1 ist ein Attribut und kein Makro, daher expandiert $(%1) zu nichts.</translation>
    </message>
    <message>
        <source>%1 is an attribute and not a macro, so $(%1) expands to nothing. Join it to the text with strcat().</source>
        <translation>%1 ist ein Attribut und kein Makro, daher expandiert $(%1) zu nichts. Verbinden Sie es mit strcat() mit dem Text.</translation>
    </message>
    <message>
        <source>%1 is compared with this text as a whole. For a pattern use regexp(), and for a list stringListMember().</source>
        <translation>%1 wird mit diesem Text als Ganzem verglichen. Verwenden Sie für ein Muster regexp() und für eine Liste stringListMember().</translation>
    </message>
    <message>
        <source>%1 is defined in terms of itself (%2). HTCondor hangs when it needs the value.</source>
        <translation>%1 ist durch sich selbst definiert (%2). HTCondor bleibt hängen, wenn es den Wert braucht.</translation>
    </message>
    <message>
        <source>%1 is due %2 times the share of %3: an effective priority of %4 against %5, and lower is better.</source>
        <translation>%1 steht %2-mal so viel zu wie %3: effektive Priorität %4 gegenüber %5, und niedriger ist besser.</translation>
    </message>
    <message>
        <source>%1 is evaluated only for held jobs, whose JobStatus is 5, and is true for none of them.</source>
        <translation>%1 wird nur für angehaltene Jobs ausgewertet, deren JobStatus 5 ist, und ist für keinen davon wahr.</translation>
    </message>
    <message>
        <source>%1 is evaluated only for jobs that are idle or running, and is true for none of them.</source>
        <translation>%1 wird nur für wartende oder laufende Jobs ausgewertet und ist für keinen davon wahr.</translation>
    </message>
    <message>
        <source>%1 is evaluated with no TARGET, so %2 is always undefined.</source>
        <translation>%1 wird ohne TARGET ausgewertet, daher ist %2 immer undefined.</translation>
    </message>
    <message>
        <source>%1 is in %2 and %3 is in %4, and this does not convert the one to the other.</source>
        <translation>%1 ist in %2 und %3 in %4, und das rechnet das eine nicht ins andere um.</translation>
    </message>
    <message>
        <source>%1 is in %2 but %3 is in %4, and as written the two sides are a factor of about %5 apart.</source>
        <translation>%1 ist in %2, aber %3 in %4, und so liegen die beiden Seiten etwa um den Faktor %5 auseinander.</translation>
    </message>
    <message>
        <source>%1 is in %2, so this limit is %3 %2. Was another unit meant?</source>
        <translation>%1 ist in %2, diese Grenze ist also %3 %2. War eine andere Einheit gemeint?</translation>
    </message>
    <message>
        <source>%1 is in MiB, so this is %2 GiB, more than a machine is likely to have.</source>
        <translation>%1 ist in MiB, das sind also %2 GiB: mehr, als ein Rechner haben dürfte.</translation>
    </message>
    <message>
        <source>%1 is neither in the project nor on this computer, so it is left out.</source>
        <translation>%1 ist weder im Projekt noch auf diesem Computer und entfällt daher.</translation>
    </message>
    <message>
        <source>%1 is never “%2”. Its values are %3.</source>
        <translation>%1 ist nie „%2“. Seine Werte sind %3.</translation>
    </message>
    <message>
        <source>%1 is no daemon of HTCondor&apos;s, and no file here gives a program for it.</source>
        <translation>%1 ist kein Daemon von HTCondor, und keine Datei hier nennt ein Programm dafür.</translation>
    </message>
    <message>
        <source>%1 is not a submit command, and nothing uses it.</source>
        <translation>%1 ist kein Submit-Befehl, und nichts verwendet es.</translation>
    </message>
    <message>
        <source>%1 is not a submit command, and nothing uses it. An attribute of the job needs a + before its name.</source>
        <translation>%1 ist kein Submit-Befehl, und nichts verwendet es. Ein Attribut des Jobs braucht ein + vor dem Namen.</translation>
    </message>
    <message>
        <source>%1 is not a submit command, and nothing uses it. Did you mean %2?</source>
        <translation>%1 ist kein Submit-Befehl, und nichts verwendet es. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1 is not a submit command, so the job does not get what it asks for. Did you mean %2?</source>
        <translation>%1 ist kein Submit-Befehl, daher erhält der Job nicht, was er verlangt. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1 is not in the project, so userMap() finds nothing in this map.</source>
        <translation>%1 ist nicht im Projekt, daher findet userMap() in dieser Tabelle nichts.</translation>
    </message>
    <message>
        <source>%1 is only a macro of the configuration, so slots lack it. List it in STARTD_ATTRS.</source>
        <translation>%1 ist nur ein Makro der Konfiguration und fehlt daher den Slots. Tragen Sie es in STARTD_ATTRS ein.</translation>
    </message>
    <message>
        <source>%1 is plain text, so the quotes become part of its value.</source>
        <translation>%1 ist reiner Text, daher werden die Anführungszeichen Teil des Werts.</translation>
    </message>
    <message>
        <source>%1 is read as a ClassAd expression, and this is not one. Text needs double quotes.</source>
        <translation>%1 wird als ClassAd-Ausdruck gelesen, und das ist keiner. Text braucht doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is read from outside the project.</source>
        <translation>%1 wird von außerhalb des Projekts gelesen.</translation>
    </message>
    <message>
        <source>%1 is served before %2 and takes %3.</source>
        <translation>%1 wird vor %2 bedient und nimmt %3.</translation>
    </message>
    <message>
        <source>%1 is the only submitter, and gets %2 of %3.</source>
        <translation>%1 ist der einzige Einreicher und erhält %2 von %3.</translation>
    </message>
    <message>
        <source>%1 is then undefined, and is ignored.</source>
        <translation>%1 ist dann undefined und wird ignoriert.</translation>
    </message>
    <message>
        <source>%1 is then undefined, and the job matches no slot.</source>
        <translation>%1 ist dann undefined, und der Job passt zu keinem Slot.</translation>
    </message>
    <message>
        <source>%1 is then undefined, which counts as false.</source>
        <translation>%1 ist dann undefined, was als false zählt.</translation>
    </message>
    <message>
        <source>%1 is true for every idle or running job, so none ever finishes.</source>
        <translation>%1 ist für jeden wartenden oder laufenden Job wahr, daher wird keiner je fertig.</translation>
    </message>
    <message>
        <source>%1 is true for no job in any status. Only a held job has a hold reason.</source>
        <translation>%1 ist für keinen Job wahr, in welchem Status auch immer. Nur ein angehaltener Job hat einen Haltegrund.</translation>
    </message>
    <message>
        <source>%1 is true, by %2.</source>
        <translation>%1 ist wahr, wegen %2.</translation>
    </message>
    <message>
        <source>%1 is true.</source>
        <translation>%1 ist wahr.</translation>
    </message>
    <message>
        <source>%1 is what this one slot holds. The dynamic slot that is cut for a small job has less, and evaluates START again. The machine&apos;s is Total%1.</source>
        <translation>%1 ist, was dieser eine Slot hat. Der dynamische Slot für einen kleinen Job hat weniger und wertet START erneut aus. Der Wert des Rechners ist Total%1.</translation>
    </message>
    <message>
        <source>%1 is worked out once, with no ad in view, so “%2” is undefined and HTCondor refuses the value.</source>
        <translation>%1 wird einmal berechnet, ohne Blick auf ein Ad; daher ist „%2“ undefined, und HTCondor lehnt den Wert ab.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not a number.</source>
        <translation>%1 ist „%2“, und das ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1 keeps a &lt;b&gt;stored&lt;/b&gt; factor of %2, since %3 applies only to newcomers.</source>
        <translation>%1 behält den &lt;b&gt;gespeicherten&lt;/b&gt; Faktor %2, denn %3 gilt nur für Neue.</translation>
    </message>
    <message>
        <source>%1 leaves %2 of its quota unused; %3 accepts surplus and takes %4.</source>
        <translation>%1 lässt %2 der Quote ungenutzt; %3 nimmt Überschuss an und erhält %4.</translation>
    </message>
    <message>
        <source>%1 leaves %2 of its quota unused; %3 has jobs waiting, but does not accept surplus.</source>
        <translation>%1 lässt %2 der Quote ungenutzt; %3 hat wartende Jobs, nimmt aber keinen Überschuss an.</translation>
    </message>
    <message>
        <source>%1 lies in the past, so this difference is never positive.</source>
        <translation>%1 liegt in der Vergangenheit, daher ist diese Differenz nie positiv.</translation>
    </message>
    <message>
        <source>%1 lists %2, but no file here sets %3.</source>
        <translation>%1 nennt %2, aber keine Datei hier setzt %3.</translation>
    </message>
    <message>
        <source>%1 lists %2, but no file here sets it, so the attribute is missing.</source>
        <translation>%1 nennt %2, aber keine Datei hier setzt es, daher fehlt das Attribut.</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not “%2”.</source>
        <translation>%1 muss eine ganze Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 must be at least %2.</source>
        <translation>%1 muss mindestens %2 sein.</translation>
    </message>
    <message>
        <source>%1 must be of type %2, but this is of type %3.</source>
        <translation>%1 muss vom Typ %2 sein, aber das ist vom Typ %3.</translation>
    </message>
    <message>
        <source>%1 must be one of %2.</source>
        <translation>%1 muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>%1 must be true or false, not “%2”.</source>
        <translation>%1 muss true oder false sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 needs a name and a value here, so the submission fails.</source>
        <translation>%1 braucht hier einen Namen und einen Wert, daher scheitert das Einreichen.</translation>
    </message>
    <message>
        <source>%1 needs an amount.</source>
        <translation>%1 braucht eine Menge.</translation>
    </message>
    <message>
        <source>%1 never exceeds %2. %3</source>
        <translation>%1 ist nie größer als %2. %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 pass.</source>
        <translation>%1 von %2 bestehen.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2 of %Ln slot&lt;|&gt;%1 on %2 of %Ln slots</source>
        <translation>
            <numerusform>%1 auf %2 von %Ln Slot</numerusform>
            <numerusform>%1 auf %2 von %Ln Slots</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2. Bars start just below the lowest rank.</source>
        <translation>%1 auf %2. Die Balken beginnen knapp unter dem niedrigsten Rang.</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %Ln</source>
        <translation>
            <numerusform>%1 auf %Ln</numerusform>
            <numerusform>%1 auf %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on all</source>
        <translation>%1 auf allen</translation>
    </message>
    <message numerus="yes">
        <source>%1 runs %Ln job on %2 machines.&lt;|&gt;%1 runs %Ln jobs on %2 machines.</source>
        <translation>
            <numerusform>%1 führt %Ln Job auf %2 Rechnern aus.</numerusform>
            <numerusform>%1 führt %Ln Jobs auf %2 Rechnern aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs %Ln job on %2.&lt;|&gt;%1 runs %Ln jobs on %2.</source>
        <translation>
            <numerusform>%1 führt %Ln Job auf %2 aus.</numerusform>
            <numerusform>%1 führt %Ln Jobs auf %2 aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs &lt;b&gt;%Ln job on each&lt;/b&gt; of %2 machines.&lt;|&gt;%1 runs &lt;b&gt;%Ln jobs on each&lt;/b&gt; of %2 machines.</source>
        <translation>
            <numerusform>%1 führt auf %2 Rechnern &lt;b&gt;je %Ln Job&lt;/b&gt; aus.</numerusform>
            <numerusform>%1 führt auf %2 Rechnern &lt;b&gt;je %Ln Jobs&lt;/b&gt; aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs at least %n job&lt;|&gt;%1 runs at least %n jobs</source>
        <translation>
            <numerusform>%1 führt mindestens %n Job aus</numerusform>
            <numerusform>%1 führt mindestens %n Jobs aus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 serves as a macro in %2, but condor_submit reads it too, and puts it in jobs. Give your macro another name.</source>
        <translation>%1 dient in %2 als Makro, aber auch condor_submit liest es und schreibt es in Jobs. Geben Sie Ihrem Makro einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 takes a number, not true or false.</source>
        <translation>%1 nimmt eine Zahl, nicht true oder false.</translation>
    </message>
    <message>
        <source>%1 takes a plain number, not a percentage.</source>
        <translation>%1 nimmt eine einfache Zahl, keinen Prozentwert.</translation>
    </message>
    <message>
        <source>%1 takes only names. Give each its value on a line of its own.</source>
        <translation>%1 nimmt nur Namen. Geben Sie jedem seinen Wert in einer eigenen Zeile.</translation>
    </message>
    <message>
        <source>%1 ties with %2 in rank, and wins because it is idle.</source>
        <translation>%1 hat denselben Rang wie %2 und gewinnt, weil er frei ist.</translation>
    </message>
    <message>
        <source>%1 ties with %2 in rank, and wins because it prefers this job to its present one.</source>
        <translation>%1 hat denselben Rang wie %2 und gewinnt, weil er diesen Job seinem jetzigen vorzieht.</translation>
    </message>
    <message>
        <source>%1 took the last slot that matches, because its group was served first. GROUP_SORT_EXPR orders the groups; priorities and factors do not.</source>
        <translation>%1 hat den letzten passenden Slot genommen, weil seine Gruppe zuerst bedient wurde. GROUP_SORT_EXPR ordnet die Gruppen, nicht Prioritäten und Faktoren.</translation>
    </message>
    <message>
        <source>%1 was served first and took the last slot that matches.</source>
        <translation>%1 wurde zuerst bedient und hat den letzten passenden Slot genommen.</translation>
    </message>
    <message>
        <source>%1 was the only candidate.</source>
        <translation>%1 war der einzige Kandidat.</translation>
    </message>
    <message>
        <source>%1 would be laid out anew.</source>
        <translation>%1 würde neu formatiert.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 … %2</source>
        <translation>%1 … %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1, %2, %3.</source>
        <comment>counts of errors, warnings and notes</comment>
        <translation>%1, %2, %3.</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>%1, fully expanded</source>
        <translation>%1, vollständig expandiert</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a menu and its action</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: the pre-job rank is undefined here.</source>
        <translation>%1: Der Pre-Job-Rang ist hier undefined.</translation>
    </message>
    <message>
        <source>%1[*] – Matchbook</source>
        <translation>%1[*] – Matchbook</translation>
    </message>
    <message>
        <source>%1nd</source>
        <comment>ordinal</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1rd</source>
        <comment>ordinal</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1st</source>
        <comment>ordinal</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1th</source>
        <comment>ordinal</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%L1 error</source>
        <translation>%L1 error</translation>
    </message>
    <message>
        <source>%L1 false</source>
        <translation>%L1 false</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln job&lt;|&gt;%L1 of %Ln jobs</source>
        <translation>
            <numerusform>%L1 von %Ln Job</numerusform>
            <numerusform>%L1 von %Ln Jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln slot&lt;|&gt;%L1 of %Ln slots</source>
        <translation>
            <numerusform>%L1 von %Ln Slot</numerusform>
            <numerusform>%L1 von %Ln Slots</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 true</source>
        <translation>%L1 true</translation>
    </message>
    <message>
        <source>%L1 undefined</source>
        <translation>%L1 undefined</translation>
    </message>
    <message>
        <source>%L1 with various values</source>
        <translation>%L1 mit verschiedenen Werten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU free&lt;|&gt;%Ln CPUs free</source>
        <translation>
            <numerusform>%Ln CPU frei</numerusform>
            <numerusform>%Ln CPUs frei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU, held by %1&lt;|&gt;%Ln CPUs, held by %1</source>
        <translation>
            <numerusform>%Ln CPU, belegt von %1</numerusform>
            <numerusform>%Ln CPUs, belegt von %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU&lt;|&gt;%Ln CPUs</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU&lt;|&gt;%Ln GPUs</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error&lt;|&gt;%Ln errors</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln error</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln false</source>
        <translation>
            <numerusform>%Ln false</numerusform>
            <numerusform>%Ln false</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job is like this.&lt;|&gt;%Ln jobs are like this.</source>
        <translation>
            <numerusform>%Ln Job ist so.</numerusform>
            <numerusform>%Ln Jobs sind so.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job starts on leftovers, which ignore shares.&lt;|&gt;%Ln jobs start on leftovers, which ignore shares.</source>
        <translation>
            <numerusform>%Ln Job startet auf Resten, für die Anteile nicht gelten.</numerusform>
            <numerusform>%Ln Jobs starten auf Resten, für die Anteile nicht gelten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job starts.&lt;|&gt;%Ln jobs start.</source>
        <translation>
            <numerusform>%Ln Job startet.</numerusform>
            <numerusform>%Ln Jobs starten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job waits.&lt;|&gt;%Ln jobs wait.</source>
        <translation>
            <numerusform>%Ln Job wartet.</numerusform>
            <numerusform>%Ln Jobs warten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job&lt;|&gt;%Ln jobs</source>
        <translation>
            <numerusform>%Ln Job</numerusform>
            <numerusform>%Ln Jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln machine&lt;|&gt;%Ln machines</source>
        <translation>
            <numerusform>%Ln Rechner</numerusform>
            <numerusform>%Ln Rechner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln weiterer</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other&lt;|&gt;%Ln others</source>
        <translation>
            <numerusform>%Ln weiterer</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln ersetzt</numerusform>
            <numerusform>%Ln ersetzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slot&lt;|&gt;%Ln slots</source>
        <translation>
            <numerusform>%Ln Slot</numerusform>
            <numerusform>%Ln Slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step rules nothing out&lt;|&gt;%Ln steps rule nothing out</source>
        <translation>
            <numerusform>%Ln Schritt schließt nichts aus</numerusform>
            <numerusform>%Ln Schritte schließen nichts aus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln true</source>
        <translation>
            <numerusform>%Ln true</numerusform>
            <numerusform>%Ln true</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln undefined</source>
        <translation>
            <numerusform>%Ln undefined</numerusform>
            <numerusform>%Ln undefined</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning&lt;|&gt;%Ln warnings</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check fails.&lt;|&gt;%n checks fail.</source>
        <translation>
            <numerusform>%n Prüfung schlägt fehl.</numerusform>
            <numerusform>%n Prüfungen schlagen fehl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error&lt;|&gt;%n errors</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle job is parallel, and the prediction leaves it out.&lt;|&gt;%n idle jobs are parallel, and the prediction leaves them out.</source>
        <translation>
            <numerusform>%n wartender Job ist parallel, und die Vorhersage lässt ihn aus.</numerusform>
            <numerusform>%n wartende Jobs sind parallel, und die Vorhersage lässt sie aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle job matches the slot.&lt;|&gt;%n idle jobs match the slot.</source>
        <translation>
            <numerusform>%n wartender Job passt zum Slot.</numerusform>
            <numerusform>%n wartende Jobs passen zum Slot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job runs.&lt;|&gt;%n jobs run.</source>
        <translation>
            <numerusform>%n Job läuft.</numerusform>
            <numerusform>%n Jobs laufen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lacks %1&lt;|&gt;%n lack %1</source>
        <translation>
            <numerusform>%n ohne %1</numerusform>
            <numerusform>%n ohne %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note&lt;|&gt;%n notes</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %L1 jobs has no %2 (%3).&lt;|&gt;%n of %L1 jobs have no %2 (%3).</source>
        <translation>
            <numerusform>%n von %L1 Jobs hat kein %2 (%3).</numerusform>
            <numerusform>%n von %L1 Jobs haben kein %2 (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %L1 slots has no %2 (%3).&lt;|&gt;%n of %L1 slots have no %2 (%3).</source>
        <translation>
            <numerusform>%n von %L1 Slots hat kein %2 (%3).</numerusform>
            <numerusform>%n von %L1 Slots haben kein %2 (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot is for backfill or can be matched again. The prediction takes it as an ordinary one.&lt;|&gt;%n slots are for backfill or can be matched again. The prediction takes them as ordinary ones.</source>
        <translation>
            <numerusform>%n Slot ist für Backfill oder erneut zuordenbar. Die Vorhersage behandelt ihn als gewöhnlichen.</numerusform>
            <numerusform>%n Slots sind für Backfill oder erneut zuordenbar. Die Vorhersage behandelt sie als gewöhnliche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot is offline. The prediction takes it to be awake.&lt;|&gt;%n slots are offline. The prediction takes them to be awake.</source>
        <translation>
            <numerusform>%n Slot ist offline. Die Vorhersage nimmt ihn als wach an.</numerusform>
            <numerusform>%n Slots sind offline. Die Vorhersage nimmt sie als wach an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waits.&lt;|&gt;%n wait.</source>
        <translation>
            <numerusform>%n wartet.</numerusform>
            <numerusform>%n warten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning&lt;|&gt;%n warnings</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;&amp; binds tighter than ||, so “%1” is one alternative, and none of it applies to “%2”. Put parentheses round the &amp;&amp; to say so, or round the || if it should apply to both.</source>
        <translation>&amp;&amp; bindet stärker als ||, daher ist „%1“ eine Alternative, und nichts davon gilt für „%2“. Klammern Sie das &amp;&amp;, um das zu zeigen, oder das ||, wenn es für beide gelten soll.</translation>
    </message>
    <message>
        <source>&amp;About Matchbook</source>
        <translation>Über &amp;Matchbook</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Export Rules as a Script…</source>
        <translation>Regeln als Skript e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Import from a Pool…</source>
        <translation>Aus einem Pool &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Pool</source>
        <translation>&amp;Pool</translation>
    </message>
    <message>
        <source>&amp;Quick Fix</source>
        <translation>Schnellk&amp;orrektur</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>(from the %1 ad)</source>
        <translation>(aus dem Ad %1)</translation>
    </message>
    <message>
        <source>(it begins here)</source>
        <translation>(hier beginnt es)</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>(nicht gesetzt)</translation>
    </message>
    <message>
        <source>(refers to itself)</source>
        <translation>(verweist auf sich selbst)</translation>
    </message>
    <message>
        <source>&lt;b&gt;Everyone counts as remote&lt;/b&gt;: no submitter&apos;s domain equals &lt;code&gt;ACCOUNTANT_LOCAL_DOMAIN&lt;/code&gt;.</source>
        <translation>&lt;b&gt;Alle gelten als fremd&lt;/b&gt;: Die Domain keines Einreichers ist gleich &lt;code&gt;ACCOUNTANT_LOCAL_DOMAIN&lt;/code&gt;.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Matchbook %1&lt;/b&gt;&lt;p&gt;An editor that shows what HTCondor policy will do, as HTCondor 25.14 would do it. It is free software under the GNU General Public License, version 3.&lt;/p&gt;</source>
        <translation>&lt;b&gt;Matchbook %1&lt;/b&gt;&lt;p&gt;Ein Editor, der zeigt, was HTCondor-Richtlinien bewirken, so wie HTCondor 25.14 sie ausführen würde. Er ist freie Software unter der GNU General Public License, Version 3.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;No further job starts.&lt;/b&gt;</source>
        <translation>&lt;b&gt;Kein weiterer Job startet.&lt;/b&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;No job is matched.&lt;/b&gt;</source>
        <translation>&lt;b&gt;Kein Job wird zugeordnet.&lt;/b&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;No job starts.&lt;/b&gt;</source>
        <translation>&lt;b&gt;Kein Job startet.&lt;/b&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;No slot&lt;/b&gt; can take job %1 as the pool stands.</source>
        <translation>&lt;b&gt;Kein Slot&lt;/b&gt; kann Job %1 im jetzigen Pool aufnehmen.</translation>
    </message>
    <message>
        <source>&lt;code&gt;GROUP_SORT_EXPR&lt;/code&gt; puts it first: %1 against %2.</source>
        <translation>&lt;code&gt;GROUP_SORT_EXPR&lt;/code&gt; stellt sie voran: %1 gegenüber %2.</translation>
    </message>
    <message>
        <source>= Effective</source>
        <translation>= Effektiv</translation>
    </message>
    <message>
        <source>?: binds tightest, so it gives a fallback to “%1” alone.</source>
        <translation>?: bindet am stärksten und gibt daher nur „%1“ einen Ersatzwert.</translation>
    </message>
    <message>
        <source>?: binds tightest, so “%1” is multiplied too, not just its fallback.</source>
        <translation>?: bindet am stärksten, daher wird auch „%1“ multipliziert, nicht nur sein Ersatzwert.</translation>
    </message>
    <message>
        <source>A `#` starts a comment only at the beginning of a line. Anywhere else it is part of the value.</source>
        <translation>Ein `#` leitet nur am Zeilenanfang einen Kommentar ein. Überall sonst gehört es zum Wert.</translation>
    </message>
    <message>
        <source>A `warning :` line is reached.</source>
        <translation>Eine Zeile `warning :` wird erreicht.</translation>
    </message>
    <message>
        <source>A backslash at the end of a value pulls the next statement into it.</source>
        <translation>Ein Backslash am Ende eines Werts zieht die nächste Anweisung in ihn hinein.</translation>
    </message>
    <message>
        <source>A bare number here means just %1. Add a unit such as MB or GB.</source>
        <translation>Eine bloße Zahl bedeutet hier nur %1. Ergänzen Sie eine Einheit wie MB oder GB.</translation>
    </message>
    <message>
        <source>A bare number is a condition of its own: any but 0 is always true. Write a whole comparison.</source>
        <translation>Eine bloße Zahl ist eine eigene Bedingung: Jede außer 0 ist immer wahr. Schreiben Sie einen vollständigen Vergleich.</translation>
    </message>
    <message>
        <source>A bare number is in MiB for memory, KiB for disk and seconds for time. This one is too small to be meant so.</source>
        <translation>Eine bloße Zahl ist bei Speicher in MiB, bei Plattenplatz in KiB und bei Zeit in Sekunden. Diese ist zu klein, um so gemeint zu sein.</translation>
    </message>
    <message>
        <source>A call of a function that does not exist parses, and then is error.</source>
        <translation>Der Aufruf einer Funktion, die es nicht gibt, lässt sich parsen und ergibt dann error.</translation>
    </message>
    <message>
        <source>A call with too few or too many arguments parses, and then is error.</source>
        <translation>Ein Aufruf mit zu wenigen oder zu vielen Argumenten lässt sich parsen und ergibt dann error.</translation>
    </message>
    <message>
        <source>A ceiling of 17 of the 20 cores does not hold, because the schedd fills whole nodes from leftovers. A concurrency limit is a hard cap.</source>
        <translation>Eine Obergrenze von 17 der 20 Kerne hält nicht, weil der Schedd ganze Knoten aus Resten füllt. Ein Concurrency-Limit ist eine harte Grenze.</translation>
    </message>
    <message>
        <source>A claimed slot has the %1 of its running job, and a bare name finds that one, not the new job&apos;s.</source>
        <translation>Ein belegter Slot hat das %1 seines laufenden Jobs, und ein bloßer Name findet dieses, nicht das des neuen Jobs.</translation>
    </message>
    <message>
        <source>A command line to run, in place of executable and arguments.</source>
        <translation>Eine auszuführende Befehlszeile, anstelle von executable und arguments.</translation>
    </message>
    <message>
        <source>A comment must have a line to itself. Here it becomes part of the value of %1.</source>
        <translation>Ein Kommentar braucht eine eigene Zeile. Hier wird er Teil des Werts von %1.</translation>
    </message>
    <message>
        <source>A comparison or `&amp;&amp;` binds looser than arithmetic. Without parentheses it takes in the whole rank, which is then only 0 or 1.</source>
        <translation>Ein Vergleich oder `&amp;&amp;` bindet schwächer als Arithmetik. Ohne Klammern erfasst er den ganzen Rang, der dann nur 0 oder 1 ist.</translation>
    </message>
    <message>
        <source>A comparison with %1 is never true or false, whatever the other side is. Only =?= and =!= can test for it.</source>
        <translation>Ein Vergleich mit %1 ist nie true oder false, was auch auf der anderen Seite steht. Nur =?= und =!= können darauf prüfen.</translation>
    </message>
    <message>
        <source>A condition comes out the same whatever the ads hold.</source>
        <translation>Eine Bedingung ergibt dasselbe, was auch immer in den Ads steht.</translation>
    </message>
    <message>
        <source>A condition that is joined to every job&apos;s requirements.</source>
        <translation>Eine Bedingung, die an die Requirements jedes Jobs angefügt wird.</translation>
    </message>
    <message>
        <source>A container job needs a container_image.</source>
        <translation>Ein container-Job braucht ein container_image.</translation>
    </message>
    <message>
        <source>A countable resource of the site&apos;s own: an amount, or the names of its instances.</source>
        <translation>Eine zählbare Ressource des Standorts: eine Menge oder die Namen ihrer Exemplare.</translation>
    </message>
    <message>
        <source>A decimal point needs a digit after it.</source>
        <translation>Nach einem Dezimalpunkt muss eine Ziffer stehen.</translation>
    </message>
    <message>
        <source>A division by zero is error.</source>
        <translation>Eine Division durch null ergibt error.</translation>
    </message>
    <message>
        <source>A docker job needs a docker_image.</source>
        <translation>Ein docker-Job braucht ein docker_image.</translation>
    </message>
    <message>
        <source>A dump ends in the middle of an ad.</source>
        <translation>Ein Dump endet mitten in einem Ad.</translation>
    </message>
    <message>
        <source>A dump is past Matchbook&apos;s limits.</source>
        <translation>Ein Dump überschreitet Matchbooks Grenzen.</translation>
    </message>
    <message>
        <source>A dynamic quota is at most 100%.</source>
        <translation>Eine dynamische Quote ist höchstens 100 %.</translation>
    </message>
    <message>
        <source>A dynamic slot evaluates its parent&apos;s `START` again, but has neither `PartitionableSlot` nor the `Child` lists. The match is made, and the claim then fails.</source>
        <translation>Ein dynamischer Slot wertet das `START` des übergeordneten erneut aus, hat aber weder `PartitionableSlot` noch die `Child`-Listen. Die Zuordnung gelingt, und der Claim scheitert dann.</translation>
    </message>
    <message>
        <source>A factor below 1 is stored as 1. To favour someone more, raise the others&apos; factors.</source>
        <translation>Ein Faktor unter 1 wird als 1 gespeichert. Um jemanden stärker zu bevorzugen, erhöhen Sie die Faktoren der anderen.</translation>
    </message>
    <message>
        <source>A file cannot be read.</source>
        <translation>Eine Datei lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>A file of ads is in none of the formats that Matchbook reads.</source>
        <translation>Eine Datei mit Ads hat keines der Formate, die Matchbook liest.</translation>
    </message>
    <message>
        <source>A file that is included or named does not exist.</source>
        <translation>Eine eingebundene oder genannte Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>A function such as `$INT` gets an argument that it cannot use, on which HTCondor exits.</source>
        <translation>Eine Funktion wie `$INT` erhält ein Argument, das sie nicht verwenden kann, woraufhin sich HTCondor beendet.</translation>
    </message>
    <message>
        <source>A further rule like SYSTEM_PERIODIC_HOLD. It applies only if SYSTEM_PERIODIC_HOLD_NAMES lists it.</source>
        <translation>Eine weitere Regel wie SYSTEM_PERIODIC_HOLD. Sie gilt nur, wenn sie in SYSTEM_PERIODIC_HOLD_NAMES steht.</translation>
    </message>
    <message>
        <source>A further rule like SYSTEM_PERIODIC_RELEASE. It applies only if SYSTEM_PERIODIC_RELEASE_NAMES lists it.</source>
        <translation>Eine weitere Regel wie SYSTEM_PERIODIC_RELEASE. Sie gilt nur, wenn sie in SYSTEM_PERIODIC_RELEASE_NAMES steht.</translation>
    </message>
    <message>
        <source>A further rule like SYSTEM_PERIODIC_REMOVE. It applies only if SYSTEM_PERIODIC_REMOVE_NAMES lists it.</source>
        <translation>Eine weitere Regel wie SYSTEM_PERIODIC_REMOVE. Sie gilt nur, wenn sie in SYSTEM_PERIODIC_REMOVE_NAMES steht.</translation>
    </message>
    <message>
        <source>A further rule like SYSTEM_PERIODIC_VACATE. It applies only if SYSTEM_PERIODIC_VACATE_NAMES lists it.</source>
        <translation>Eine weitere Regel wie SYSTEM_PERIODIC_VACATE. Sie gilt nur, wenn sie in SYSTEM_PERIODIC_VACATE_NAMES steht.</translation>
    </message>
    <message>
        <source>A grid job needs a grid_resource.</source>
        <translation>Ein grid-Job braucht eine grid_resource.</translation>
    </message>
    <message>
        <source>A group with no quota that accepts no surplus can run nothing.</source>
        <translation>Eine Gruppe ohne Quote, die keinen Überschuss annimmt, kann nichts ausführen.</translation>
    </message>
    <message>
        <source>A group&apos;s name has only letters, digits, underscores and dots.</source>
        <translation>Ein Gruppenname besteht nur aus Buchstaben, Ziffern, Unterstrichen und Punkten.</translation>
    </message>
    <message>
        <source>A job cannot have both concurrency_limits and concurrency_limits_expr.</source>
        <translation>Ein Job kann nicht zugleich concurrency_limits und concurrency_limits_expr haben.</translation>
    </message>
    <message>
        <source>A job has no %1 until it has run.</source>
        <translation>Ein Job hat kein %1, bevor er gelaufen ist.</translation>
    </message>
    <message>
        <source>A job is given what it requests, however much the matched slot has.</source>
        <translation>Ein Job erhält, was er anfordert, wie viel der zugeordnete Slot auch hat.</translation>
    </message>
    <message>
        <source>A job that a signal ended has no %1.</source>
        <translation>Ein Job, den ein Signal beendet hat, hat kein %1.</translation>
    </message>
    <message>
        <source>A job that is always released, or never finished, goes round for ever if it keeps failing.</source>
        <translation>Ein Job, der immer freigegeben oder nie abgeschlossen wird, kreist ewig, wenn er immer wieder scheitert.</translation>
    </message>
    <message>
        <source>A job&apos;s arguments as a list.</source>
        <translation>Die Argumente eines Jobs als Liste.</translation>
    </message>
    <message>
        <source>A kind of machine cannot be divided as the slot types say.</source>
        <translation>Eine Art von Rechner lässt sich nicht so aufteilen, wie die Slot-Typen es verlangen.</translation>
    </message>
    <message>
        <source>A knob or a job names a group that `GROUP_NAMES` does not list.</source>
        <translation>Ein Parameter oder Job nennt eine Gruppe, die nicht in `GROUP_NAMES` steht.</translation>
    </message>
    <message>
        <source>A knob&apos;s name ends at the first blank, and the other words before the `=` are ignored.</source>
        <translation>Der Name eines Parameters endet am ersten Leerzeichen, und die übrigen Wörter vor dem `=` werden ignoriert.</translation>
    </message>
    <message>
        <source>A length of time, from seconds or from text such as &quot;1:30:00&quot;.</source>
        <translation>Eine Dauer, aus Sekunden oder aus Text wie &quot;1:30:00&quot;.</translation>
    </message>
    <message>
        <source>A line of a dump is not `Name = value`.</source>
        <translation>Eine Zeile eines Dumps ist nicht `Name = value`.</translation>
    </message>
    <message>
        <source>A line that is no command and that nothing uses does nothing. A misspelt `request_` line asks for a resource that no slot has.</source>
        <translation>Eine Zeile, die kein Befehl ist und nirgends verwendet wird, bewirkt nichts. Eine falsch geschriebene `request_`-Zeile fordert eine Ressource an, die kein Slot hat.</translation>
    </message>
    <message>
        <source>A list as a job&apos;s arguments.</source>
        <translation>Eine Liste als Argumente eines Jobs.</translation>
    </message>
    <message>
        <source>A list of rules or daemons has a name that nothing defines.</source>
        <translation>Eine Liste von Regeln oder Daemons enthält einen Namen, der nirgends definiert ist.</translation>
    </message>
    <message>
        <source>A lower factor is better, and %1 is below DEFAULT_PRIO_FACTOR (%2), so these users get more than the others.</source>
        <translation>Ein niedrigerer Faktor ist besser, und %1 liegt unter DEFAULT_PRIO_FACTOR (%2); diese Benutzer erhalten also mehr als die anderen.</translation>
    </message>
    <message>
        <source>A lower priority value is better, so this lets only worse users take slots from better ones.</source>
        <translation>Ein niedrigerer Prioritätswert ist besser; so können also nur schlechter gestellte Benutzer besser gestellten Slots wegnehmen.</translation>
    </message>
    <message>
        <source>A lower priority value or factor is better, and the group with the least sort key goes first.</source>
        <translation>Ein niedrigerer Prioritätswert oder Faktor ist besser, und die Gruppe mit dem kleinsten Sortierwert kommt zuerst.</translation>
    </message>
    <message>
        <source>A machine of the kind %1 has enough %2 for only %3 of these %4 slots. The rest are left out.</source>
        <translation>Bei einem Rechner der Art %1 reicht %2 nur für %3 dieser %4 Slots. Die übrigen entfallen.</translation>
    </message>
    <message>
        <source>A macro becomes an attribute of the slots only when `STARTD_ATTRS` lists it.</source>
        <translation>Ein Makro wird nur dann zum Attribut der Slots, wenn es in `STARTD_ATTRS` steht.</translation>
    </message>
    <message>
        <source>A macro is pasted in as text. Without parentheses, the operators round it can bind to a part of it.</source>
        <translation>Ein Makro wird als Text eingesetzt. Ohne Klammern können die Operatoren ringsum an einen Teil davon binden.</translation>
    </message>
    <message>
        <source>A macro or a submit command is written without `$( )`, so it is sought in the ads.</source>
        <translation>Ein Makro oder Submit-Befehl steht ohne `$( )` und wird daher in den Ads gesucht.</translation>
    </message>
    <message>
        <source>A macro that nothing sets expands to nothing. This rule speaks where that spoils an expression, or a like name exists.</source>
        <translation>Ein nirgends gesetztes Makro expandiert zu nichts. Diese Regel meldet sich, wo das einen Ausdruck verdirbt oder es einen ähnlichen Namen gibt.</translation>
    </message>
    <message>
        <source>A minus sign before a condition is error, although a condition can be subtracted or multiplied.</source>
        <translation>Ein Minuszeichen vor einer Bedingung ergibt error, obwohl sich eine Bedingung subtrahieren oder multiplizieren lässt.</translation>
    </message>
    <message>
        <source>A moment as text, in the format of C&apos;s strftime.</source>
        <translation>Ein Zeitpunkt als Text, im Format der C-Funktion strftime.</translation>
    </message>
    <message>
        <source>A name ends at the first blank, so this sets %1 and ignores “%2”.</source>
        <translation>Ein Name endet am ersten Leerzeichen; das setzt also %1 und ignoriert „%2“.</translation>
    </message>
    <message>
        <source>A name may hold only letters, digits, underscores and dots.</source>
        <translation>Ein Name darf nur Buchstaben, Ziffern, Unterstriche und Punkte enthalten.</translation>
    </message>
    <message>
        <source>A name, or a constraint</source>
        <translation>Name, Filter</translation>
    </message>
    <message>
        <source>A named transform, submit requirement, periodic rule or cron job counts only when its list has the name.</source>
        <translation>Benannte Transformationen, Submit-Anforderungen, periodische Regeln und Cron-Jobs zählen nur, wenn ihr Name in ihrer Liste steht.</translation>
    </message>
    <message>
        <source>A new job is refused unless this is true. It applies only if SUBMIT_REQUIREMENT_NAMES lists it.</source>
        <translation>Ein neuer Job wird abgelehnt, wenn das nicht wahr ist. Es gilt nur, wenn es in SUBMIT_REQUIREMENT_NAMES steht.</translation>
    </message>
    <message>
        <source>A number of seconds as days, hours, minutes and seconds.</source>
        <translation>Eine Anzahl Sekunden als Tage, Stunden, Minuten und Sekunden.</translation>
    </message>
    <message>
        <source>A number, or a part of the pool such as 85%</source>
        <translation>Eine Zahl oder ein Teil des Pools wie 85%</translation>
    </message>
    <message>
        <source>A parallel job needs a machine_count.</source>
        <translation>Ein paralleler Job braucht einen machine_count.</translation>
    </message>
    <message>
        <source>A parenthesis, brace or bracket has no partner.</source>
        <translation>Eine runde, geschweifte oder eckige Klammer hat kein Gegenstück.</translation>
    </message>
    <message>
        <source>A part of the text, counted in bytes from 0. Negative numbers count from the end.</source>
        <translation>Ein Teil des Texts, in Bytes ab 0 gezählt. Negative Zahlen zählen vom Ende.</translation>
    </message>
    <message>
        <source>A point in time, from seconds since 1970 or from a written date.</source>
        <translation>Ein Zeitpunkt, aus Sekunden seit 1970 oder aus einem geschriebenen Datum.</translation>
    </message>
    <message>
        <source>A priority factor is at least 1.</source>
        <translation>Ein Prioritätsfaktor ist mindestens 1.</translation>
    </message>
    <message>
        <source>A program that reports the instances of a resource.</source>
        <translation>Ein Programm, das die Exemplare einer Ressource meldet.</translation>
    </message>
    <message>
        <source>A project is a folder of HTCondor&apos;s own files. Add machines and jobs to it from the Pool menu.</source>
        <translation>Ein Projekt ist ein Ordner mit HTCondors eigenen Dateien. Rechner und Jobs fügen Sie über das Menü Pool hinzu.</translation>
    </message>
    <message>
        <source>A project&apos;s folder, or single files.</source>
        <translation>Der Ordner eines Projekts oder einzelne Dateien.</translation>
    </message>
    <message>
        <source>A random number from zero to just below the limit, new at each evaluation.</source>
        <translation>Eine Zufallszahl von null bis knapp unter die Grenze, bei jeder Auswertung neu.</translation>
    </message>
    <message>
        <source>A schedd would refuse %L1 jobs at once, since MAX_JOBS_PER_SUBMISSION is %L2. They are kept in the queue here.</source>
        <translation>Ein Schedd würde %L1 Jobs auf einmal ablehnen, da MAX_JOBS_PER_SUBMISSION %L2 ist. Hier bleiben sie in der Warteschlange.</translation>
    </message>
    <message>
        <source>A second assignment replaces the first. To add to a value, begin with `$(NAME)`.</source>
        <translation>Eine zweite Zuweisung ersetzt die erste. Um einen Wert zu ergänzen, beginnen Sie mit `$(NAME)`.</translation>
    </message>
    <message>
        <source>A setting takes a single =. The second character becomes part of the value of %1.</source>
        <translation>Eine Einstellung hat nur ein =. Das zweite Zeichen wird Teil des Werts von %1.</translation>
    </message>
    <message>
        <source>A silencing comment names a rule that does not exist.</source>
        <translation>Ein unterdrückender Kommentar nennt eine Regel, die es nicht gibt.</translation>
    </message>
    <message>
        <source>A single %1 works on the bits of integers, and on conditions it is error. Write %2.</source>
        <translation>Ein einzelnes %1 wirkt auf die Bits ganzer Zahlen und ergibt bei Bedingungen error. Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>A slice is [start:end:step], in whole numbers and with a step above 0.</source>
        <translation>Ein Ausschnitt lautet [Anfang:Ende:Schritt], in ganzen Zahlen und mit einem Schritt über 0.</translation>
    </message>
    <message>
        <source>A slot that nobody holds has no %1.</source>
        <translation>Ein Slot, den niemand belegt, hat kein %1.</translation>
    </message>
    <message>
        <source>A small pool to play with</source>
        <translation>Ein kleiner Pool zum Ausprobieren</translation>
    </message>
    <message>
        <source>A static quota counts cores, so this is less than one core. A share of the pool is a dynamic quota.</source>
        <translation>Eine statische Quote zählt Kerne, das ist also weniger als ein Kern. Ein Anteil am Pool ist eine dynamische Quote.</translation>
    </message>
    <message>
        <source>A string cannot hold a zero byte.</source>
        <translation>Eine Zeichenkette darf kein Nullbyte enthalten.</translation>
    </message>
    <message>
        <source>A string has no closing quote.</source>
        <translation>Einer Zeichenkette fehlt das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>A subgroup whose parent is not listed is dropped.</source>
        <translation>Eine Untergruppe, deren Obergruppe nicht aufgeführt ist, wird verworfen.</translation>
    </message>
    <message>
        <source>A submitter has jobs on several schedds. The prediction takes them as one queue.</source>
        <translation>Ein Einreicher hat Jobs auf mehreren Schedds. Die Vorhersage behandelt sie als eine Warteschlange.</translation>
    </message>
    <message>
        <source>A submitter&apos;s domain is compared with this text as a whole, and never equals it, so everyone counts as remote.</source>
        <translation>Die Domain eines Einreichers wird mit diesem Text als Ganzem verglichen und ist ihm nie gleich, daher gelten alle als fremd.</translation>
    </message>
    <message>
        <source>A submitter&apos;s factor is stored when it is first seen. The knobs never change it afterwards.</source>
        <translation>Der Faktor eines Einreichers wird beim ersten Auftreten gespeichert. Die Parameter ändern ihn danach nie mehr.</translation>
    </message>
    <message>
        <source>A suspended job goes on again at once, because CONTINUE is true whenever SUSPEND is. Set CONTINUE to the opposite condition.</source>
        <translation>Ein pausierter Job läuft sofort weiter, weil CONTINUE immer wahr ist, wenn SUSPEND es ist. Setzen Sie CONTINUE auf die gegenteilige Bedingung.</translation>
    </message>
    <message>
        <source>A term that is added to every job&apos;s rank.</source>
        <translation>Ein Term, der zum Rang jedes Jobs addiert wird.</translation>
    </message>
    <message>
        <source>A transform has no command “%1”, so every submission fails.</source>
        <translation>Eine Transformation kennt keinen Befehl „%1“, daher scheitert jedes Einreichen.</translation>
    </message>
    <message>
        <source>A value ends with its line unless that line ends in a backslash. The next line is then refused, or quietly defines a macro.</source>
        <translation>Ein Wert endet mit seiner Zeile, sofern diese nicht auf einen Backslash endet. Die nächste Zeile wird dann abgelehnt oder definiert unbemerkt ein Makro.</translation>
    </message>
    <message>
        <source>A value expands past Matchbook&apos;s limits.</source>
        <translation>Ein Wert expandiert über Matchbooks Grenzen hinaus.</translation>
    </message>
    <message>
        <source>A value is missing after %1.</source>
        <translation>Nach %1 fehlt ein Wert.</translation>
    </message>
    <message>
        <source>A value is missing before %1.</source>
        <translation>Vor %1 fehlt ein Wert.</translation>
    </message>
    <message>
        <source>A value that begins with `@=tag` runs to a line that holds only `@tag`.</source>
        <translation>Ein Wert, der mit `@=tag` beginnt, reicht bis zu einer Zeile, in der nur `@tag` steht.</translation>
    </message>
    <message>
        <source>A value uses a macro that none of the project&apos;s files sets. Another file or the command line may.</source>
        <translation>Ein Wert verwendet ein Makro, das keine Datei des Projekts setzt. Eine andere Datei oder die Befehlszeile könnte es tun.</translation>
    </message>
    <message>
        <source>A value&apos;s type does not fit its operator, function or setting. The result is error, or for `=?=` always false.</source>
        <translation>Der Typ eines Werts passt nicht zu seinem Operator, seiner Funktion oder Einstellung. Das Ergebnis ist error, bei `=?=` immer false.</translation>
    </message>
    <message>
        <source>A vm job needs a vm_type and a vm_memory.</source>
        <translation>Ein vm-Job braucht vm_type und vm_memory.</translation>
    </message>
    <message>
        <source>A whole number cannot begin with 0.</source>
        <translation>Eine ganze Zahl darf nicht mit 0 beginnen.</translation>
    </message>
    <message>
        <source>About Matchbook</source>
        <translation>Über Matchbook</translation>
    </message>
    <message>
        <source>Accepts what other groups leave unused</source>
        <translation>Nimmt an, was andere Gruppen ungenutzt lassen</translation>
    </message>
    <message>
        <source>Accounting group</source>
        <translation>Accounting-Gruppe</translation>
    </message>
    <message>
        <source>AccountingGroup ends in the user&apos;s name, as in %1.alice. The group alone is AcctGroup.</source>
        <translation>AccountingGroup endet auf den Benutzernamen, wie in %1.alice. Die Gruppe allein ist AcctGroup.</translation>
    </message>
    <message>
        <source>Act on either</source>
        <translation>Bei einem von beiden handeln</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation>%1 zu %2 hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>&amp;Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;Group…</source>
        <translation>&amp;Gruppe hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;Jobs…</source>
        <translation>&amp;Jobs hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;Machines…</source>
        <translation>&amp;Rechner hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;Submitter…</source>
        <translation>&amp;Einreicher hinzufügen…</translation>
    </message>
    <message>
        <source>Add Factor &amp;Rule…</source>
        <translation>&amp;Faktorregel hinzufügen…</translation>
    </message>
    <message>
        <source>Add Factor Rule</source>
        <translation>Faktorregel hinzufügen</translation>
    </message>
    <message>
        <source>Add Group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Add Jobs</source>
        <translation>Jobs hinzufügen</translation>
    </message>
    <message>
        <source>Add Machines</source>
        <translation>Rechner hinzufügen</translation>
    </message>
    <message>
        <source>Add Submitter</source>
        <translation>Einreicher hinzufügen</translation>
    </message>
    <message>
        <source>Add a backslash</source>
        <translation>Backslash hinzufügen</translation>
    </message>
    <message>
        <source>Add commas</source>
        <translation>Kommas hinzufügen</translation>
    </message>
    <message>
        <source>Add double quotes</source>
        <translation>Doppelte Anführungszeichen hinzufügen</translation>
    </message>
    <message>
        <source>Add parentheses</source>
        <translation>Klammern hinzufügen</translation>
    </message>
    <message>
        <source>Add the group %1 first: HTCondor drops a group that has no parent.</source>
        <translation>Fügen Sie zuerst die Gruppe %1 hinzu: HTCondor verwirft eine Gruppe ohne Obergruppe.</translation>
    </message>
    <message>
        <source>Add the parent</source>
        <translation>Obergruppe hinzufügen</translation>
    </message>
    <message>
        <source>Ads</source>
        <translation>Ads</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>After a complete `c ? a : b`, HTCondor ignores whatever does not fit, and says nothing.</source>
        <translation>Nach einem vollständigen `c ? a : b` ignoriert HTCondor stillschweigend alles, was nicht passt.</translation>
    </message>
    <message>
        <source>After one match, the schedd fills the rest of a partitionable slot without asking the negotiator, so a ceiling is not a hard limit.</source>
        <translation>Nach einer Zuordnung füllt der Schedd den Rest eines partitionierbaren Slots, ohne den Negotiator zu fragen; eine Obergrenze ist also keine harte Grenze.</translation>
    </message>
    <message>
        <source>After one match, the schedd fills the rest of a partitionable slot without asking the negotiator, so quotas are not hard limits.</source>
        <translation>Nach einer Zuordnung füllt der Schedd den Rest eines partitionierbaren Slots, ohne den Negotiator zu fragen; Quoten sind also keine harten Grenzen.</translation>
    </message>
    <message>
        <source>All %L1 jobs write to this one file, and overwrite each other.</source>
        <translation>Alle %L1 Jobs schreiben in diese eine Datei und überschreiben einander.</translation>
    </message>
    <message>
        <source>All of them start on other slots.</source>
        <translation>Sie starten alle auf anderen Slots.</translation>
    </message>
    <message>
        <source>All of this is taken as the program&apos;s file name. Its arguments go in the arguments command.</source>
        <translation>All das gilt als Dateiname des Programms. Seine Argumente gehören in den Befehl arguments.</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Zugeteilt</translation>
    </message>
    <message>
        <source>Allocation of groups</source>
        <translation>Zuteilung der Gruppen</translation>
    </message>
    <message>
        <source>Allotted</source>
        <translation>Zuteil.</translation>
    </message>
    <message>
        <source>Also caps the jobs that a submitter offers in one turn of the negotiator. 0 lifts the cap.</source>
        <translation>Begrenzt auch die Jobs, die ein Einreicher in einer Runde des Negotiators anbietet. 0 hebt die Grenze auf.</translation>
    </message>
    <message>
        <source>Among the groups with idle jobs of their own</source>
        <translation>Unter den Gruppen mit eigenen wartenden Jobs</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>An `error :` line is reached.</source>
        <translation>Eine Zeile `error :` wird erreicht.</translation>
    </message>
    <message>
        <source>An ad for each free GPU, which require_gpus is tested against.</source>
        <translation>Ein Ad für jede freie GPU, gegen das require_gpus geprüft wird.</translation>
    </message>
    <message>
        <source>An ad in a dump has an attribute twice, as happens when the blank line between two ads is lost.</source>
        <translation>Ein Ad in einem Dump hat ein Attribut zweimal, wie es geschieht, wenn die Leerzeile zwischen zwei Ads verloren geht.</translation>
    </message>
    <message>
        <source>An ad is written in brackets, like [Cpus = 4; Memory = 8192].</source>
        <translation>Ein Ad steht in eckigen Klammern, etwa [Cpus = 4; Memory = 8192].</translation>
    </message>
    <message>
        <source>An ad with the parts of a time.</source>
        <translation>Ein Ad mit den Bestandteilen einer Zeit.</translation>
    </message>
    <message>
        <source>An attribute name is needed here.</source>
        <translation>Hier fehlt ein Attributname.</translation>
    </message>
    <message>
        <source>An attribute of a slot that the job ran in, as job_machine_attrs records it. 0 is the latest run.</source>
        <translation>Ein Attribut eines Slots, in dem der Job lief, wie job_machine_attrs es festhält. 0 ist der jüngste Lauf.</translation>
    </message>
    <message>
        <source>An attribute of an ad is written name = value.</source>
        <translation>Ein Attribut eines Ads schreibt man Name = Wert.</translation>
    </message>
    <message>
        <source>An attribute of the job&apos;s own. The value is a ClassAd expression, so text needs double quotes.</source>
        <translation>Ein eigenes Attribut des Jobs. Der Wert ist ein ClassAd-Ausdruck, Text braucht also doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>An attribute&apos;s name has only letters, digits and underscores.</source>
        <translation>Ein Attributname besteht nur aus Buchstaben, Ziffern und Unterstrichen.</translation>
    </message>
    <message>
        <source>An editor that shows what HTCondor policy will do.</source>
        <translation>Ein Editor, der zeigt, was HTCondor-Richtlinien bewirken.</translation>
    </message>
    <message>
        <source>An empty PREEMPTION_REQUIREMENTS always passes, so any job may evict any other. Write false to forbid that.</source>
        <translation>Ein leeres PREEMPTION_REQUIREMENTS ist immer erfüllt, sodass jeder Job jeden verdrängen darf. Schreiben Sie false, um das zu verbieten.</translation>
    </message>
    <message>
        <source>An empty value removes the default of %1 and leaves no policy. Write true or false.</source>
        <translation>Ein leerer Wert entfernt den Standardwert von %1 und lässt keine Richtlinie übrig. Schreiben Sie true oder false.</translation>
    </message>
    <message>
        <source>An empty value removes the default. An empty `PREEMPTION_REQUIREMENTS` allows every preemption.</source>
        <translation>Ein leerer Wert entfernt den Standardwert. Ein leeres `PREEMPTION_REQUIREMENTS` erlaubt jede Verdrängung.</translation>
    </message>
    <message>
        <source>An environment in the old form, with semicolons, rewritten in the present one.</source>
        <translation>Eine Umgebung der alten Form mit Semikolons, in die heutige umgeschrieben.</translation>
    </message>
    <message>
        <source>An eviction begins MachineMaxVacateTime (%L1 s) before retirement ends, so a retirement this short delays nothing.</source>
        <translation>Die Räumung beginnt MachineMaxVacateTime (%L1 s) vor dem Ende der Auslaufzeit; eine so kurze Auslaufzeit verzögert also nichts.</translation>
    </message>
    <message>
        <source>An exit code is a whole number.</source>
        <translation>Ein Exit-Code ist eine ganze Zahl.</translation>
    </message>
    <message>
        <source>An exit code, or a condition, that ends the retries.</source>
        <translation>Ein Exit-Code oder eine Bedingung, womit die Wiederholungen enden.</translation>
    </message>
    <message>
        <source>An expression reads the attribute that it defines, which is undefined there.</source>
        <translation>Ein Ausdruck liest das Attribut, das er definiert und das dort undefined ist.</translation>
    </message>
    <message>
        <source>An id that is unique across schedds.</source>
        <translation>Eine ID, die über Schedds hinweg eindeutig ist.</translation>
    </message>
    <message>
        <source>An included file was read from outside the project&apos;s folder.</source>
        <translation>Eine eingebundene Datei wurde von außerhalb des Projektordners gelesen.</translation>
    </message>
    <message>
        <source>An integer that does not fit in 64 bits is read as 0.</source>
        <translation>Eine ganze Zahl, die nicht in 64 Bit passt, wird als 0 gelesen.</translation>
    </message>
    <message>
        <source>An older name for SUBMIT_ATTRS that is still read.</source>
        <translation>Ein älterer Name für SUBMIT_ATTRS, der noch gelesen wird.</translation>
    </message>
    <message>
        <source>An older name for SubmitterUserPrio.</source>
        <translation>Ein älterer Name für SubmitterUserPrio.</translation>
    </message>
    <message>
        <source>An operator from another language, such as `=`, `and` or `&lt;&gt;`, or a single `&amp;` or `|` between conditions.</source>
        <translation>Ein Operator aus einer anderen Sprache, etwa `=`, `and` oder `&lt;&gt;`, oder ein einzelnes `&amp;` oder `|` zwischen Bedingungen.</translation>
    </message>
    <message>
        <source>An operator has nothing on one side.</source>
        <translation>Auf einer Seite eines Operators steht nichts.</translation>
    </message>
    <message>
        <source>An operator such as &amp;&amp; or || is missing before %1.</source>
        <translation>Vor %1 fehlt ein Operator wie &amp;&amp; oder ||.</translation>
    </message>
    <message>
        <source>An s3:// or gs:// address needs s3_access_key_id_file and s3_secret_access_key_file.</source>
        <translation>Eine Adresse mit s3:// oder gs:// braucht s3_access_key_id_file und s3_secret_access_key_file.</translation>
    </message>
    <message>
        <source>Another name for ceiling.</source>
        <translation>Ein anderer Name für ceiling.</translation>
    </message>
    <message>
        <source>Another program has changed %1. Overwrite its changes?</source>
        <translation>Ein anderes Programm hat %1 geändert. Seine Änderungen überschreiben?</translation>
    </message>
    <message>
        <source>Another setting, or the lack of one, keeps this one from having any effect.</source>
        <translation>Eine andere Einstellung, oder ihr Fehlen, nimmt dieser jede Wirkung.</translation>
    </message>
    <message>
        <source>Apply it to running jobs only</source>
        <translation>Nur auf laufende Jobs anwenden</translation>
    </message>
    <message>
        <source>Arrive one by one</source>
        <translation>Einzeln eintreffen</translation>
    </message>
    <message>
        <source>As configured: a number is static, a percentage dynamic.</source>
        <translation>Wie konfiguriert: Eine Zahl ist statisch, ein Prozentwert dynamisch.</translation>
    </message>
    <message>
        <source>As strcmp, but ignoring case.</source>
        <translation>Wie strcmp, aber ohne Beachtung der Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Assumes that PREEMPTION_RANK does not change as matches are made.</source>
        <translation>Nimmt an, dass sich PREEMPTION_RANK während der Zuordnungen nicht ändert.</translation>
    </message>
    <message>
        <source>Assumes that PREEMPTION_REQUIREMENTS does not change as matches are made.</source>
        <translation>Nimmt an, dass sich PREEMPTION_REQUIREMENTS während der Zuordnungen nicht ändert.</translation>
    </message>
    <message>
        <source>At most two jobs of a user on each node</source>
        <translation>Höchstens zwei Jobs eines Benutzers je Knoten</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Attribute of</source>
        <translation>Attribut von</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Attributes of the running job that are copied to its slot.</source>
        <translation>Attribute des laufenden Jobs, die in seinen Slot kopiert werden.</translation>
    </message>
    <message>
        <source>Attributes such as `QDate` are dates. The time since one is `time()` minus it.</source>
        <translation>Attribute wie `QDate` sind Zeitpunkte. Die Zeit seit einem solchen ist `time()` minus dieser.</translation>
    </message>
    <message>
        <source>Attributes that each slot sees of all the others, as slot1_Name and so on.</source>
        <translation>Attribute, die jeder Slot von allen anderen sieht, als slot1_Name und so weiter.</translation>
    </message>
    <message>
        <source>Attributes that nobody may change once the job is queued.</source>
        <translation>Attribute, die niemand ändern darf, sobald der Job eingereiht ist.</translation>
    </message>
    <message>
        <source>Attributes that only an administrator may change once the job is queued.</source>
        <translation>Attribute, die nur ein Administrator ändern darf, sobald der Job eingereiht ist.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Backfill slots are not modelled, so these are left out.</source>
        <translation>Backfill-Slots werden nicht modelliert, daher entfallen diese.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Before the first cycle</source>
        <translation>Vor dem ersten Zyklus</translation>
    </message>
    <message>
        <source>Before this edit: %1</source>
        <translation>Vor dieser Änderung: %1</translation>
    </message>
    <message>
        <source>Both ads have this attribute, and a bare name finds the one in MY.</source>
        <translation>Beide Ads haben dieses Attribut, und ein bloßer Name findet das in MY.</translation>
    </message>
    <message>
        <source>Both branches are numbers other than 0, so as a condition this is always true.</source>
        <translation>Beide Zweige sind Zahlen ungleich 0, als Bedingung ist das also immer wahr.</translation>
    </message>
    <message>
        <source>Both branches are the same, so the test changes nothing.</source>
        <translation>Beide Zweige sind gleich, der Test ändert also nichts.</translation>
    </message>
    <message>
        <source>Both sides are the same attribute of the same ad. Write MY. before one and TARGET. before the other.</source>
        <translation>Beide Seiten sind dasselbe Attribut desselben Ads. Schreiben Sie MY. vor das eine und TARGET. vor das andere.</translation>
    </message>
    <message>
        <source>Both sides of “%1” are integers, so the fraction is dropped, and any share below 1 is 0.</source>
        <translation>Beide Seiten von „%1“ sind ganze Zahlen, daher entfällt der Bruchteil, und jeder Anteil unter 1 ist 0.</translation>
    </message>
    <message>
        <source>Busy, and cannot be preempted</source>
        <translation>Belegt und nicht verdrängbar</translation>
    </message>
    <message>
        <source>By default, condor_submit takes only one `queue` statement, and nothing after it.</source>
        <translation>Standardmäßig nimmt condor_submit nur eine `queue`-Anweisung und nichts danach.</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>Nach Gruppe</translation>
    </message>
    <message>
        <source>By submitter</source>
        <translation>Nach Einreicher</translation>
    </message>
    <message>
        <source>CPUs each</source>
        <translation>CPUs pro Stück</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Cancelled. This is the result from before; F5 starts again.</source>
        <translation>Abgebrochen. Das ist das vorige Ergebnis; F5 startet neu.</translation>
    </message>
    <message>
        <source>Candidate slots</source>
        <translation>Mögliche Slots</translation>
    </message>
    <message>
        <source>Catches</source>
        <translation>Trifft</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Central manager</source>
        <translation>Central Manager</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Change %1 from %2 to %3.</source>
        <translation>Ändern Sie %1 von %2 auf %3.</translation>
    </message>
    <message>
        <source>Change %1 to %2.</source>
        <translation>Ändern Sie %1 in %2.</translation>
    </message>
    <message>
        <source>Change Machines</source>
        <translation>Rechner ändern</translation>
    </message>
    <message>
        <source>Charges nothing for slots whose job is paused.</source>
        <translation>Rechnet Slots, deren Job pausiert ist, nicht an.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Choose Job…</source>
        <translation>Job wählen…</translation>
    </message>
    <message>
        <source>Choose Slot…</source>
        <translation>Slot wählen…</translation>
    </message>
    <message>
        <source>Choose a folder that holds no project yet.</source>
        <translation>Wählen Sie einen Ordner, der noch kein Projekt enthält.</translation>
    </message>
    <message>
        <source>Chooses among claimed slots that tie on all other ranks. The highest is taken.</source>
        <translation>Wählt unter belegten Slots, die in allen anderen Rängen gleichauf liegen. Der höchste wird genommen.</translation>
    </message>
    <message>
        <source>Chooses the slots to drain, highest first.</source>
        <translation>Wählt die zu leerenden Slots, der höchste Wert zuerst.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>ClassAds have no operator %1. Write %2.</source>
        <translation>ClassAds kennen keinen Operator %1. Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>Click a value to change it.</source>
        <translation>Zum Ändern auf einen Wert klicken.</translation>
    </message>
    <message>
        <source>Click for its ads, and double-click for its text.</source>
        <translation>Ein Klick zeigt die Ads, ein Doppelklick den Text.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close it at the end</source>
        <translation>Am Ende schließen</translation>
    </message>
    <message>
        <source>Close the string</source>
        <translation>Zeichenkette schließen</translation>
    </message>
    <message>
        <source>Co&amp;mplete</source>
        <translation>&amp;Vervollständigen</translation>
    </message>
    <message>
        <source>Colour of blocks</source>
        <translation>Farbe der Blöcke</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Commands apply to the `queue` statement below them.</source>
        <translation>Befehle gelten für die `queue`-Anweisung unter ihnen.</translation>
    </message>
    <message>
        <source>Comparisons do not chain: this compares the true or false of “%1” with “%2”. Join two comparisons with &amp;&amp;.</source>
        <translation>Vergleiche lassen sich nicht verketten: Das vergleicht das true oder false von „%1“ mit „%2“. Verbinden Sie zwei Vergleiche mit &amp;&amp;.</translation>
    </message>
    <message>
        <source>Computes the job&apos;s concurrency limits for each slot.</source>
        <translation>Berechnet die Concurrency-Limits des Jobs für jeden Slot.</translation>
    </message>
    <message>
        <source>Continue the line</source>
        <translation>Zeile fortsetzen</translation>
    </message>
    <message>
        <source>Convert with %1</source>
        <translation>Mit %1 umrechnen</translation>
    </message>
    <message>
        <source>Copy Commands</source>
        <translation>Befehle kopieren</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>Als CSV kopieren</translation>
    </message>
    <message>
        <source>Cores before</source>
        <translation>Kerne vorher</translation>
    </message>
    <message>
        <source>Counts on the schedd to fill a matched partitionable slot before the next one is matched.</source>
        <translation>Verlässt sich darauf, dass der Schedd einen zugeordneten partitionierbaren Slot füllt, bevor der nächste zugeordnet wird.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Creates jobs gradually, so that no more than this many are idle.</source>
        <translation>Erzeugt Jobs nach und nach, sodass höchstens so viele warten.</translation>
    </message>
    <message>
        <source>Creates jobs gradually, so that no more than this many are in the queue.</source>
        <translation>Erzeugt Jobs nach und nach, sodass höchstens so viele in der Warteschlange stehen.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Curly quotes, long dashes and non-breaking spaces come along when text is pasted from a document. HTCondor knows only the plain characters.</source>
        <translation>Typografische Anführungszeichen, lange Striche und geschützte Leerzeichen kommen mit, wenn Text aus einem Dokument eingefügt wird. HTCondor kennt nur die einfachen Zeichen.</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>Cycle %1: %4 refuses job %2 of %3.</source>
        <translation>Zyklus %1: %4 lehnt Job %2 von %3 ab.</translation>
    </message>
    <message>
        <source>Cycle %1: job %2 of %3 starts on %4.</source>
        <translation>Zyklus %1: Job %2 von %3 startet auf %4.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Entscheidend</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Defined as</source>
        <translation>Definiert als</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Demand that is not met</source>
        <translation>Ungedeckter Bedarf</translation>
    </message>
    <message>
        <source>Detail for HoldReasonCode.</source>
        <translation>Näheres zu HoldReasonCode.</translation>
    </message>
    <message>
        <source>Disk space that is kept back from the slots. It is in MiB although the slots report KiB.</source>
        <translation>Plattenplatz, der den Slots vorenthalten wird. Er ist in MiB, obwohl die Slots KiB melden.</translation>
    </message>
    <message>
        <source>Divide as real numbers</source>
        <translation>Als Gleitkommazahlen teilen</translation>
    </message>
    <message>
        <source>Dividing two integers drops the fraction.</source>
        <translation>Beim Teilen zweier ganzer Zahlen entfällt der Bruchteil.</translation>
    </message>
    <message>
        <source>Double-click to change them.</source>
        <translation>Zum Ändern doppelklicken.</translation>
    </message>
    <message>
        <source>Drag a quota</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>EXTENDED_SUBMIT_COMMANDS forbids this command.</source>
        <translation>EXTENDED_SUBMIT_COMMANDS verbietet diesen Befehl.</translation>
    </message>
    <message>
        <source>Each line must be a JSON object with the key &quot;expr&quot;.</source>
        <translation>Jede Zeile muss ein JSON-Objekt mit dem Schlüssel &quot;expr&quot; sein.</translation>
    </message>
    <message>
        <source>Each new dynamic slot evaluates START again, where “%1” is not what it is in the parent. It refuses the job, so nothing runs.</source>
        <translation>Jeder neue dynamische Slot wertet START erneut aus, und dort ist „%1“ nicht dasselbe wie im übergeordneten. Er lehnt den Job ab, sodass nichts läuft.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>End the file with a line break</source>
        <translation>Datei mit einem Zeilenumbruch beenden</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Every check passes.</source>
        <translation>Alle Prüfungen sind bestanden.</translation>
    </message>
    <message>
        <source>Every group gets all that it asks for.</source>
        <translation>Jede Gruppe erhält alles, was sie verlangt.</translation>
    </message>
    <message>
        <source>Every slot has an attribute %1 of HTCondor&apos;s own, and yours competes with it. Give yours another name.</source>
        <translation>Jeder Slot hat ein HTCondor-eigenes Attribut %1, mit dem Ihres konkurriert. Geben Sie Ihrem einen anderen Namen.</translation>
    </message>
    <message>
        <source>Every value of %1 passes one of these tests, so together they exclude nothing. Was &amp;&amp; meant?</source>
        <translation>Jeder Wert von %1 besteht einen dieser Tests, zusammen schließen sie also nichts aus. War &amp;&amp; gemeint?</translation>
    </message>
    <message numerus="yes">
        <source>Everyone keeps their cores, and %n job moves.&lt;|&gt;Everyone keeps their cores, and %n jobs move.</source>
        <translation>
            <numerusform>Alle behalten ihre Kerne, und %n Job zieht um.</numerusform>
            <numerusform>Alle behalten ihre Kerne, und %n Jobs ziehen um.</numerusform>
        </translation>
    </message>
    <message>
        <source>Evicts any running job for which it is true.</source>
        <translation>Räumt jeden laufenden Job, für den es wahr ist.</translation>
    </message>
    <message>
        <source>Evicts the running job once it is true.</source>
        <translation>Räumt den laufenden Job, sobald es wahr ist.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>ExitStatus stays 0 whatever the program returns. The program&apos;s status is ExitCode.</source>
        <translation>ExitStatus bleibt 0, was auch immer das Programm zurückgibt. Der Status des Programms ist ExitCode.</translation>
    </message>
    <message>
        <source>Exp&amp;lain</source>
        <translation>Erk&amp;lären</translation>
    </message>
    <message>
        <source>Expands to</source>
        <translation>Expandiert zu</translation>
    </message>
    <message>
        <source>Export Panel as PNG…</source>
        <translation>Bereich als PNG exportieren…</translation>
    </message>
    <message>
        <source>Export Panel as SVG…</source>
        <translation>Bereich als SVG exportieren…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export as PNG…</source>
        <translation>Als PNG exportieren…</translation>
    </message>
    <message>
        <source>Export as SVG…</source>
        <translation>Als SVG exportieren…</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>FEHLSCHLAG</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Factor from</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Factor rules</source>
        <translation>Faktorregeln</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>Faktoren</translation>
    </message>
    <message>
        <source>Factors change nothing here: they only order the submitters &lt;b&gt;within a group&lt;/b&gt;, and no group has two.</source>
        <translation>Faktoren ändern hier nichts: Sie ordnen nur die Einreicher &lt;b&gt;innerhalb einer Gruppe&lt;/b&gt;, und keine Gruppe hat zwei.</translation>
    </message>
    <message>
        <source>Factors that were set by hand in the real pool</source>
        <translation>Faktoren, die im echten Pool von Hand gesetzt wurden</translation>
    </message>
    <message>
        <source>Fair share and groups</source>
        <translation>Fair Share und Gruppen</translation>
    </message>
    <message>
        <source>Fall back on %1</source>
        <translation>Ersatzweise %1 nehmen</translation>
    </message>
    <message>
        <source>Fetching %1…</source>
        <translation>%1 wird geholt…</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Files include each other.</source>
        <translation>Dateien binden einander ein.</translation>
    </message>
    <message>
        <source>Files that are read after those folders.</source>
        <translation>Dateien, die nach diesen Ordnern gelesen werden.</translation>
    </message>
    <message>
        <source>Fill in “%1”.</source>
        <translation>Füllen Sie „%1“ aus.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>We&amp;itersuchen</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rü&amp;ckwärts suchen</translation>
    </message>
    <message>
        <source>Find U&amp;ses</source>
        <translation>Verwendun&amp;gen suchen</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Find, or add Name = value</source>
        <translation>Name oder Name = Wert</translation>
    </message>
    <message>
        <source>Finishes the job without running it.</source>
        <translation>Schließt den Job ab, ohne ihn auszuführen.</translation>
    </message>
    <message>
        <source>Five machines, two groups and three users. Change any line of the policy, and watch where the jobs go.</source>
        <translation>Fünf Rechner, zwei Gruppen und drei Benutzer. Ändern Sie eine beliebige Zeile der Richtlinie und sehen Sie, wohin die Jobs gehen.</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Korrektur: %1</translation>
    </message>
    <message>
        <source>Fixed %1: %2</source>
        <translation>%1 korrigiert: %2</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Folders whose files are read next, in the order of their names.</source>
        <translation>Ordner, deren Dateien als Nächstes gelesen werden, nach Namen geordnet.</translation>
    </message>
    <message>
        <source>For %1, %2 was %3 and is %4.</source>
        <translation>Für %1 war %2 %3 und ist jetzt %4.</translation>
    </message>
    <message>
        <source>For %1, %2.</source>
        <translation>Für %1: %2.</translation>
    </message>
    <message>
        <source>For %1, if %5, %2 was %3 and is %4.</source>
        <translation>Für %1 war %2 %3 und ist jetzt %4 (angenommen, %5).</translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>Zum Beispiel %1</translation>
    </message>
    <message>
        <source>For job %1, which does not run, %2.</source>
        <translation>Für Job %1, der nicht läuft: %2.</translation>
    </message>
    <message>
        <source>For job %1, which runs on %2, %3.</source>
        <translation>Für Job %1, der auf %2 läuft: %3.</translation>
    </message>
    <message>
        <source>Free on %1</source>
        <translation>Frei auf %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Further attributes of dynamic slots to list in their parent&apos;s Child attributes.</source>
        <translation>Weitere Attribute dynamischer Slots, die in den Child-Attributen des übergeordneten stehen sollen.</translation>
    </message>
    <message>
        <source>GPUs each</source>
        <translation>GPUs pro Stück</translation>
    </message>
    <message>
        <source>GROUP_NAMES does not list %1, so these jobs are in no group, and get only what the groups leave.</source>
        <translation>%1 steht nicht in GROUP_NAMES; diese Jobs sind daher in keiner Gruppe und erhalten nur, was die Gruppen übrig lassen.</translation>
    </message>
    <message>
        <source>GROUP_NAMES does not list %1. Did you mean %2?</source>
        <translation>%1 steht nicht in GROUP_NAMES. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>GROUP_SORT_EXPR is %1.</source>
        <translation>GROUP_SORT_EXPR ist %1.</translation>
    </message>
    <message>
        <source>GROUP_SORT_EXPR sees only a group&apos;s name, quota and usage, so %1 is always undefined.</source>
        <translation>GROUP_SORT_EXPR sieht nur Name, Quote und Nutzung einer Gruppe, daher ist %1 immer undefined.</translation>
    </message>
    <message>
        <source>Gets</source>
        <translation>Erhält</translation>
    </message>
    <message>
        <source>Gets %1, with a quota of %2 and a demand of %3.</source>
        <translation>Erhält %1, bei einer Quote von %2 und einem Bedarf von %3.</translation>
    </message>
    <message>
        <source>Give a user such as alice or alice@physics.example.org.</source>
        <translation>Geben Sie einen Benutzer wie alice oder alice@physics.example.org an.</translation>
    </message>
    <message>
        <source>Give each job its own</source>
        <translation>Jedem Job eine eigene geben</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Ergibt</translation>
    </message>
    <message>
        <source>Gives one of two values, and evaluates only that one. An undefined condition gives undefined.</source>
        <translation>Ergibt einen von zwei Werten und wertet nur diesen aus. Ist die Bedingung undefined, ergibt es undefined.</translation>
    </message>
    <message>
        <source>Gives the job its vacate time when it is held or removed.</source>
        <translation>Gibt dem Job seine Räumfrist, wenn er angehalten oder entfernt wird.</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Zur &amp;Definition</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Groups can exceed their quotas, because the schedd fills partitionable slots from leftovers without asking.</source>
        <translation>Gruppen können ihre Quoten überschreiten, weil der Schedd partitionierbare Slots ungefragt aus Resten füllt.</translation>
    </message>
    <message>
        <source>Groups go in order of usage over quota, here %1 against %2; priority factors play no part.</source>
        <translation>Gruppen kommen nach Nutzung geteilt durch Quote an die Reihe, hier %1 gegenüber %2; Prioritätsfaktoren spielen keine Rolle.</translation>
    </message>
    <message>
        <source>HTCondor cannot read an indented last line unless a line break follows it.</source>
        <translation>HTCondor kann eine eingerückte letzte Zeile nur lesen, wenn ihr ein Zeilenumbruch folgt.</translation>
    </message>
    <message>
        <source>HTCondor does nothing with an attribute called %1. Did you mean %2?</source>
        <translation>HTCondor tut nichts mit einem Attribut namens %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>HTCondor evaluates no more than 400 levels, and each `||` of a chain is a level.</source>
        <translation>HTCondor wertet höchstens 400 Ebenen aus, und jedes `||` einer Kette ist eine Ebene.</translation>
    </message>
    <message>
        <source>HTCondor exits when it expands this. %1</source>
        <translation>HTCondor beendet sich, wenn es das expandiert. %1</translation>
    </message>
    <message>
        <source>HTCondor exits, because %1 does not parse. %2</source>
        <translation>HTCondor beendet sich, weil sich %1 nicht parsen lässt. %2</translation>
    </message>
    <message>
        <source>HTCondor exits, because %1 is above %2.</source>
        <translation>HTCondor beendet sich, weil %1 über %2 liegt.</translation>
    </message>
    <message>
        <source>HTCondor exits, because %1 is below %2.</source>
        <translation>HTCondor beendet sich, weil %1 unter %2 liegt.</translation>
    </message>
    <message>
        <source>HTCondor exits, because %1 is neither true nor false.</source>
        <translation>HTCondor beendet sich, weil %1 weder true noch false ist.</translation>
    </message>
    <message>
        <source>HTCondor exits, because %1 is not a number.</source>
        <translation>HTCondor beendet sich, weil %1 keine Zahl ist.</translation>
    </message>
    <message>
        <source>HTCondor gives up with error past 400 levels of operators, and a long chain counts as levels. Use member() or stringListMember() for a long list.</source>
        <translation>Ab 400 Operatorebenen gibt HTCondor mit error auf, und eine lange Kette zählt als Ebenen. Verwenden Sie für eine lange Liste member() oder stringListMember().</translation>
    </message>
    <message>
        <source>HTCondor has no template %1 in the category %2.</source>
        <translation>HTCondor hat keine Vorlage %1 in der Kategorie %2.</translation>
    </message>
    <message>
        <source>HTCondor has no “%1” universe. Most jobs are “vanilla” or “container”.</source>
        <translation>HTCondor hat kein Universum „%1“. Die meisten Jobs sind „vanilla“ oder „container“.</translation>
    </message>
    <message>
        <source>HTCondor leaves “%1” as it stands. A macro is written %2.</source>
        <translation>HTCondor lässt „%1“ so stehen. Ein Makro schreibt man %2.</translation>
    </message>
    <message>
        <source>HTCondor no longer has this knob, command or universe.</source>
        <translation>Diesen Parameter, diesen Befehl oder dieses Universum gibt es in HTCondor nicht mehr.</translation>
    </message>
    <message>
        <source>HTCondor no longer reads %1. %2</source>
        <translation>HTCondor liest %1 nicht mehr. %2</translation>
    </message>
    <message>
        <source>HTCondor prints this warning: %1</source>
        <translation>HTCondor gibt diese Warnung aus: %1</translation>
    </message>
    <message>
        <source>HTCondor reads no knob called %1, so this has no effect. Did you mean %2?</source>
        <translation>HTCondor liest keinen Parameter namens %1, daher hat das keine Wirkung. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>HTCondor reports the last line&apos;s error at this line, because the file does not end with a line break.</source>
        <translation>HTCondor meldet den Fehler der letzten Zeile in dieser Zeile, weil die Datei nicht mit einem Zeilenumbruch endet.</translation>
    </message>
    <message>
        <source>HTCondor silently drops “%1”, because it stops reading after a complete c ? a : b.</source>
        <translation>HTCondor verwirft „%1“ stillschweigend, weil es nach einem vollständigen c ? a : b nicht weiterliest.</translation>
    </message>
    <message>
        <source>HTCondor still reads this knob, but warns of it and does not honour it everywhere.</source>
        <translation>HTCondor liest diesen Parameter noch, warnt aber davor und beachtet ihn nicht überall.</translation>
    </message>
    <message>
        <source>HTCondor stops here with the message: %1</source>
        <translation>HTCondor bricht hier mit dieser Meldung ab: %1</translation>
    </message>
    <message>
        <source>HTCondor takes a whole number here. For a part of the pool, type a percentage such as 85%.</source>
        <translation>HTCondor nimmt hier eine ganze Zahl. Für einen Teil des Pools geben Sie einen Prozentwert wie 85% ein.</translation>
    </message>
    <message>
        <source>HTCondor takes any name for a macro, so a misspelt knob silently does nothing.</source>
        <translation>HTCondor nimmt jeden Namen als Makro, daher bewirkt ein falsch geschriebener Parameter stillschweigend nichts.</translation>
    </message>
    <message>
        <source>HTCondor warns that %1 is obsolete, and may ignore it. %2</source>
        <translation>HTCondor warnt, dass %1 veraltet ist, und ignoriert es womöglich. %2</translation>
    </message>
    <message>
        <source>HTCondor would run “%1” and read what it prints. Matchbook runs no commands, so that is left out.</source>
        <translation>HTCondor würde „%1“ ausführen und die Ausgabe lesen. Matchbook führt keine Befehle aus, daher entfällt das.</translation>
    </message>
    <message>
        <source>HTCondor&apos;s default</source>
        <translation>Standardwert von HTCondor</translation>
    </message>
    <message>
        <source>HTCondor&apos;s defaults</source>
        <translation>Standardwerte von HTCondor</translation>
    </message>
    <message>
        <source>HTCondor&apos;s version, as a line of text in which the number is the second word.</source>
        <translation>Die Version von HTCondor, als Textzeile, deren zweites Wort die Nummer ist.</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Here $(%1) is still HTCondor&apos;s default, %2, which decides the %3 whatever the rest says.</source>
        <translation>Hier ist $(%1) noch der Standardwert von HTCondor, %2, und der entscheidet das %3, was auch immer der Rest sagt.</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Belegt von</translation>
    </message>
    <message>
        <source>Holds a subtree to the quota of any group above it that refuses surplus.</source>
        <translation>Hält einen Teilbaum an die Quote jeder Gruppe darüber, die Überschuss ablehnt.</translation>
    </message>
    <message>
        <source>Hour of the week</source>
        <translation>Stunde der Woche</translation>
    </message>
    <message>
        <source>How far local time is ahead of UTC.</source>
        <translation>Wie weit die Ortszeit UTC voraus ist.</translation>
    </message>
    <message>
        <source>How long a daemon waits for its jobs in a graceful shutdown before it kills them.</source>
        <translation>Wie lange ein Daemon beim geordneten Herunterfahren auf seine Jobs wartet, bevor er sie abbricht.</translation>
    </message>
    <message>
        <source>How long a job may run before an eviction takes effect.</source>
        <translation>Wie lange ein Job laufen darf, bevor eine Räumung greift.</translation>
    </message>
    <message>
        <source>How long a job may run, counted from its start, before an eviction takes effect.</source>
        <translation>Wie lange ein Job ab seinem Start laufen darf, bevor eine Räumung greift.</translation>
    </message>
    <message>
        <source>How long all jobs of this claim have run.</source>
        <translation>Wie lange alle Jobs dieses Claims gelaufen sind.</translation>
    </message>
    <message>
        <source>How long an evicted job has between the soft signal and being killed.</source>
        <translation>Wie viel Zeit ein geräumter Job zwischen dem sanften Signal und dem Abbruch hat.</translation>
    </message>
    <message>
        <source>How long an evicted job waits before it may be matched again.</source>
        <translation>Wie lange ein geräumter Job wartet, bevor er erneut zugeordnet werden darf.</translation>
    </message>
    <message>
        <source>How long the job goes on running while its schedd is out of reach.</source>
        <translation>Wie lange der Job weiterläuft, während sein Schedd nicht erreichbar ist.</translation>
    </message>
    <message>
        <source>How long the job has been paused in all.</source>
        <translation>Wie lange der Job insgesamt pausiert war.</translation>
    </message>
    <message>
        <source>How long the job has been paused.</source>
        <translation>Wie lange der Job pausiert war.</translation>
    </message>
    <message>
        <source>How long the job has run, without pauses.</source>
        <translation>Wie lange der Job gelaufen ist, ohne Pausen.</translation>
    </message>
    <message>
        <source>How long the job&apos;s last run took.</source>
        <translation>Wie lange der letzte Lauf des Jobs dauerte.</translation>
    </message>
    <message>
        <source>How long the machine expects to stay available.</source>
        <translation>Wie lange der Rechner voraussichtlich verfügbar bleibt.</translation>
    </message>
    <message>
        <source>How long the running job is still safe from eviction.</source>
        <translation>Wie lange der laufende Job noch vor einer Räumung sicher ist.</translation>
    </message>
    <message>
        <source>How long the schedd keeps the slot for another job after this one.</source>
        <translation>Wie lange der Schedd den Slot nach diesem Job für einen weiteren behält.</translation>
    </message>
    <message>
        <source>How long the startd waits for a killed job to be gone.</source>
        <translation>Wie lange der Startd wartet, bis ein abgebrochener Job verschwunden ist.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many dynamic slots have been cut from this one.</source>
        <translation>Wie viele dynamische Slots von diesem abgeteilt wurden.</translation>
    </message>
    <message>
        <source>How many equal slots to make. Slot types override it.</source>
        <translation>Wie viele gleiche Slots angelegt werden. Slot-Typen gehen vor.</translation>
    </message>
    <message>
        <source>How many jobs may be sending input files at once.</source>
        <translation>Wie viele Jobs gleichzeitig Eingabedateien senden dürfen.</translation>
    </message>
    <message>
        <source>How many jobs of this schedd may run at once.</source>
        <translation>Wie viele Jobs dieses Schedds gleichzeitig laufen dürfen.</translation>
    </message>
    <message>
        <source>How many jobs one run of condor_submit may add.</source>
        <translation>Wie viele Jobs ein Aufruf von condor_submit hinzufügen darf.</translation>
    </message>
    <message>
        <source>How many jobs one user may have in the queue. It does not limit how many run.</source>
        <translation>Wie viele Jobs ein Benutzer in der Warteschlange haben darf. Es begrenzt nicht, wie viele laufen.</translation>
    </message>
    <message>
        <source>How many jobs the queue may hold.</source>
        <translation>Wie viele Jobs die Warteschlange fassen darf.</translation>
    </message>
    <message>
        <source>How many machines begin to drain in an hour.</source>
        <translation>Wie viele Rechner pro Stunde mit dem Leeren beginnen.</translation>
    </message>
    <message>
        <source>How many machines may drain at once. -1 is without limit.</source>
        <translation>Wie viele Rechner gleichzeitig geleert werden dürfen. -1 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>How many shadows the job has had.</source>
        <translation>Wie viele Shadows der Job hatte.</translation>
    </message>
    <message>
        <source>How many slots a parallel job needs at once.</source>
        <translation>Wie viele Slots ein paralleler Job gleichzeitig braucht.</translation>
    </message>
    <message>
        <source>How many slots of this type to make. Without it there are none.</source>
        <translation>Wie viele Slots dieses Typs angelegt werden. Ohne diese Angabe gibt es keine.</translation>
    </message>
    <message>
        <source>How many units of this concurrency limit the whole pool may use at once.</source>
        <translation>Wie viele Einheiten dieses Concurrency-Limits der ganze Pool gleichzeitig nutzen darf.</translation>
    </message>
    <message>
        <source>How many words the list has.</source>
        <translation>Wie viele Wörter die Liste hat.</translation>
    </message>
    <message>
        <source>How much a group may gain before the next group has a turn.</source>
        <translation>Wie viel eine Gruppe hinzugewinnen darf, bevor die nächste an der Reihe ist.</translation>
    </message>
    <message>
        <source>How much has been sent to the job.</source>
        <translation>Wie viel an den Job gesendet wurde.</translation>
    </message>
    <message>
        <source>How much has come back from the job.</source>
        <translation>Wie viel vom Job zurückgekommen ist.</translation>
    </message>
    <message>
        <source>How much of this resource a match takes from a partitionable slot under a consumption policy.</source>
        <translation>Wie viel von dieser Ressource eine Zuordnung unter einer Consumption Policy aus einem partitionierbaren Slot nimmt.</translation>
    </message>
    <message>
        <source>How much the job likes a slot.</source>
        <translation>Wie sehr der Job einen Slot bevorzugt.</translation>
    </message>
    <message>
        <source>How much the job likes a slot. It decides only among slots that tie on the pool&apos;s pre-job rank.</source>
        <translation>Wie sehr der Job einen Slot bevorzugt. Es entscheidet nur unter Slots, die im Pre-Job-Rang des Pools gleichauf liegen.</translation>
    </message>
    <message>
        <source>How much the job needs of one of the site&apos;s own resources.</source>
        <translation>Wie viel der Job von einer eigenen Ressource des Standorts braucht.</translation>
    </message>
    <message>
        <source>How much the slot likes a job. A job with a higher value can take the slot from the one that is running.</source>
        <translation>Wie sehr der Slot einen Job bevorzugt. Ein Job mit höherem Wert kann dem laufenden den Slot wegnehmen.</translation>
    </message>
    <message>
        <source>How often HTCondor itself has held the job.</source>
        <translation>Wie oft HTCondor selbst den Job angehalten hat.</translation>
    </message>
    <message>
        <source>How often a job may be released from hold. -1 is without limit.</source>
        <translation>Wie oft ein angehaltener Job freigegeben werden darf. -1 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>How often a job that fails is run again.</source>
        <translation>Wie oft ein gescheiterter Job erneut ausgeführt wird.</translation>
    </message>
    <message>
        <source>How often in a cycle quota that went unused is dealt out again.</source>
        <translation>Wie oft in einem Zyklus ungenutzte Quote neu verteilt wird.</translation>
    </message>
    <message>
        <source>How often the job has been held. It is missing until the first time.</source>
        <translation>Wie oft der Job angehalten wurde. Bis zum ersten Mal fehlt es.</translation>
    </message>
    <message>
        <source>How often the job has been paused.</source>
        <translation>Wie oft der Job pausiert wurde.</translation>
    </message>
    <message>
        <source>How often the job has been sent to a slot.</source>
        <translation>Wie oft der Job zu einem Slot geschickt wurde.</translation>
    </message>
    <message>
        <source>How often the job has started again after an interruption.</source>
        <translation>Wie oft der Job nach einer Unterbrechung neu gestartet ist.</translation>
    </message>
    <message>
        <source>How often the job is run again after failing.</source>
        <translation>Wie oft der Job nach einem Fehlschlag erneut ausgeführt wird.</translation>
    </message>
    <message>
        <source>How often the job&apos;s program has ended by itself.</source>
        <translation>Wie oft das Programm des Jobs von selbst geendet hat.</translation>
    </message>
    <message>
        <source>How often the job&apos;s program has started.</source>
        <translation>Wie oft das Programm des Jobs gestartet ist.</translation>
    </message>
    <message>
        <source>How stage 1 works out</source>
        <translation>Wie Stufe 1 ausgeht</translation>
    </message>
    <message>
        <source>How the %1 adds up</source>
        <translation>Wie sich der %1 zusammensetzt</translation>
    </message>
    <message>
        <source>How the kernel holds a job to its slot&apos;s memory.</source>
        <translation>Wie der Kernel einen Job auf den Speicher seines Slots beschränkt.</translation>
    </message>
    <message>
        <source>IS_OWNER is not true, so the slot is free.</source>
        <translation>IS_OWNER ist nicht wahr, daher ist der Slot frei.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Ignore %1 here</source>
        <translation>%1 hier ignorieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import from a Pool</source>
        <translation>Aus einem Pool importieren</translation>
    </message>
    <message>
        <source>Imported slots keep the consumption policy that they were dumped with, which is none. To try one, describe the machines in matchbook.toml.</source>
        <translation>Importierte Slots behalten die Consumption Policy aus ihrem Dump, also keine. Um eine auszuprobieren, beschreiben Sie die Rechner in matchbook.toml.</translation>
    </message>
    <message>
        <source>In a pattern, * repeats the character before it, even zero times. Any text is written .*</source>
        <translation>In einem Muster wiederholt * das Zeichen davor, auch nullmal. Beliebigen Text schreibt man .*</translation>
    </message>
    <message>
        <source>In a transform this only defines a macro, which nothing uses. An attribute of the job is set with SET.</source>
        <translation>In einer Transformation definiert das nur ein Makro, das nichts verwendet. Ein Attribut des Jobs setzt man mit SET.</translation>
    </message>
    <message>
        <source>In an expression, text without double quotes is the name of an attribute.</source>
        <translation>In einem Ausdruck ist Text ohne doppelte Anführungszeichen der Name eines Attributs.</translation>
    </message>
    <message>
        <source>In how many ads of the list the condition is true.</source>
        <translation>In wie vielen Ads der Liste die Bedingung wahr ist.</translation>
    </message>
    <message>
        <source>In quotes this is an ordinary string, which a missing attribute is not.</source>
        <translation>In Anführungszeichen ist das eine gewöhnliche Zeichenkette, und ein fehlendes Attribut ist keine.</translation>
    </message>
    <message>
        <source>In serving order</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>In the default pre-job rank, each free core is worth 100000. A smaller bonus decides only between slots of equal size.</source>
        <translation>Im standardmäßigen Pre-Job-Rang zählt jeder freie Kern 100000. Ein kleinerer Bonus entscheidet nur zwischen gleich großen Slots.</translation>
    </message>
    <message>
        <source>In the project&apos;s jobs</source>
        <translation>In den Jobs des Projekts</translation>
    </message>
    <message>
        <source>In the project&apos;s slots</source>
        <translation>In den Slots des Projekts</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Includes are nested past HTCondor&apos;s limit of %1 levels.</source>
        <translation>Includes sind tiefer als die von HTCondor erlaubten %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>Insert &amp;&amp;</source>
        <translation>&amp;&amp; einfügen</translation>
    </message>
    <message>
        <source>Inside a continued value, a comment line ends the value unless it too ends in a backslash.</source>
        <translation>In einem fortgesetzten Wert beendet eine Kommentarzeile den Wert, sofern nicht auch sie auf einen Backslash endet.</translation>
    </message>
    <message>
        <source>It applies to nothing.</source>
        <translation>Sie trifft auf nichts zu.</translation>
    </message>
    <message>
        <source>It asks for no more.</source>
        <translation>Mehr ist nicht verlangt.</translation>
    </message>
    <message numerus="yes">
        <source>It fails in %1 of %n case. %2&lt;|&gt;It fails in %1 of %n cases. %2</source>
        <translation>
            <numerusform>Sie schlägt in %1 von %n Fall fehl. %2</numerusform>
            <numerusform>Sie schlägt in %1 von %n Fällen fehl. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>It has its share.</source>
        <translation>Hat seinen Anteil.</translation>
    </message>
    <message numerus="yes">
        <source>It holds in the %n case.&lt;|&gt;It holds in all %n cases.</source>
        <translation>
            <numerusform>Sie gilt in %n Fall.</numerusform>
            <numerusform>Sie gilt in allen %n Fällen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Der Wert ist %1.</translation>
    </message>
    <message>
        <source>It preempts %1, because PREEMPTION_REQUIREMENTS allows it.</source>
        <translation>Er verdrängt %1, weil PREEMPTION_REQUIREMENTS es erlaubt.</translation>
    </message>
    <message>
        <source>It preempts %1, because the slot&apos;s RANK prefers the new job.</source>
        <translation>Er verdrängt %1, weil der RANK des Slots den neuen Job vorzieht.</translation>
    </message>
    <message>
        <source>It takes what others leave.</source>
        <translation>Nimmt, was andere übrig lassen.</translation>
    </message>
    <message>
        <source>It was running before.</source>
        <translation>Er lief schon vorher.</translation>
    </message>
    <message>
        <source>It would be %1.</source>
        <translation>Es wäre %1.</translation>
    </message>
    <message>
        <source>Its allocation in the first round</source>
        <translation>Ihre Zuteilung in der ersten Runde</translation>
    </message>
    <message>
        <source>Its share is %1, and it gets %2.</source>
        <translation>Sein Anteil ist %1, und er erhält %2.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Job %1 (%2) starts on %3.</source>
        <translation>Job %1 (%2) startet auf %3.</translation>
    </message>
    <message>
        <source>Job %1 can go only to %2.</source>
        <translation>Job %1 kann nur an %2 gehen.</translation>
    </message>
    <message numerus="yes">
        <source>Job %1 goes first to %2 or to the other slot that ties with it.&lt;|&gt;Job %1 goes first to %2 or to one of the %Ln others that tie with it.</source>
        <translation>
            <numerusform>Job %1 geht zuerst an %2 oder an den anderen gleichrangigen Slot.</numerusform>
            <numerusform>Job %1 geht zuerst an %2 oder an einen der %Ln anderen gleichrangigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Job %1 goes first to %2.</source>
        <translation>Job %1 geht zuerst an %2.</translation>
    </message>
    <message>
        <source>Job %1 is one that still waits.</source>
        <translation>Job %1 ist einer, der noch wartet.</translation>
    </message>
    <message>
        <source>Job %1 of %2</source>
        <translation>Job %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Job %1 of %2, and %n more like it&lt;|&gt;Job %1 of %2, and %n more like it</source>
        <translation>
            <numerusform>Job %1 von %2 und %n weiterer dieser Art</numerusform>
            <numerusform>Job %1 von %2 und %n weitere dieser Art</numerusform>
        </translation>
    </message>
    <message>
        <source>Job %1 on %2</source>
        <translation>Job %1 auf %2</translation>
    </message>
    <message>
        <source>Job %1 starts on %2.</source>
        <translation>Job %1 startet auf %2.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Jobs above 1024 MB should go to the marked node, and small jobs should stay off it. A rank that only rewards large jobs lets the next small job follow them there.</source>
        <translation>Jobs über 1024 MB sollen auf den markierten Knoten, und kleine Jobs sollen ihm fernbleiben. Ein Rang, der nur große Jobs belohnt, lässt den nächsten kleinen Job dorthin folgen.</translation>
    </message>
    <message>
        <source>Jobs are matched with their first request. Retrying with a larger one is not modelled.</source>
        <translation>Jobs werden mit ihrer ersten Anforderung zugeordnet. Ein neuer Versuch mit einer größeren wird nicht modelliert.</translation>
    </message>
    <message>
        <source>Jobs left</source>
        <translation>Jobs übrig</translation>
    </message>
    <message>
        <source>Jobs were still being moved when the limit on cycles was reached.</source>
        <translation>Als die Höchstzahl an Zyklen erreicht war, zogen noch Jobs um.</translation>
    </message>
    <message>
        <source>Keep the earlier items</source>
        <translation>Frühere Einträge behalten</translation>
    </message>
    <message>
        <source>Keeps an idle slot in the Owner state. No job is in view, so job attributes are undefined.</source>
        <translation>Hält einen freien Slot im Zustand Owner. Kein Job ist im Blick, daher sind Job-Attribute undefined.</translation>
    </message>
    <message>
        <source>Keeps the finished job in the queue while it is true.</source>
        <translation>Behält den fertigen Job in der Warteschlange, solange es wahr ist.</translation>
    </message>
    <message>
        <source>Keeps the folders of transferred files.</source>
        <translation>Behält die Ordner übertragener Dateien bei.</translation>
    </message>
    <message>
        <source>KiB</source>
        <translation>KiB</translation>
    </message>
    <message>
        <source>Kind of ad</source>
        <translation>Art des Ads</translation>
    </message>
    <message>
        <source>Knobs that become attributes of every job. Their values are read as ClassAd expressions.</source>
        <translation>Parameter, die zu Attributen jedes Jobs werden. Ihre Werte werden als ClassAd-Ausdrücke gelesen.</translation>
    </message>
    <message>
        <source>Knobs that become attributes of every slot. Their values are read as ClassAd expressions.</source>
        <translation>Parameter, die zu Attributen jedes Slots werden. Ihre Werte werden als ClassAd-Ausdrücke gelesen.</translation>
    </message>
    <message>
        <source>Knobs that the negotiator adds to each slot it matches, for the job to record.</source>
        <translation>Parameter, die der Negotiator jedem zugeordneten Slot hinzufügt, damit der Job sie festhält.</translation>
    </message>
    <message>
        <source>Large jobs to high-memory nodes</source>
        <translation>Große Jobs auf Knoten mit viel Speicher</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Late materialization is not modelled: all the jobs are in the queue at once.</source>
        <translation>Späte Materialisierung wird nicht modelliert: Alle Jobs stehen sofort in der Warteschlange.</translation>
    </message>
    <message>
        <source>Lay &amp;Out Long Expressions</source>
        <translation>Lange Ausdrücke &amp;formatieren</translation>
    </message>
    <message>
        <source>Leave out the domain</source>
        <translation>Domain weglassen</translation>
    </message>
    <message>
        <source>Leaves static quotas as written when they exceed the pool. It also lets a parent keep its whole quota besides its children&apos;s.</source>
        <translation>Lässt statische Quoten unverändert, wenn sie den Pool übersteigen. Außerdem behält eine Obergruppe ihre ganze Quote neben denen ihrer Untergruppen.</translation>
    </message>
    <message>
        <source>Leaves the jobs&apos; own ranks out of the order of slots.</source>
        <translation>Lässt die eigenen Ränge der Jobs bei der Reihenfolge der Slots außer Acht.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Let dynamic slots through</source>
        <translation>Dynamische Slots durchlassen</translation>
    </message>
    <message>
        <source>Lets a job that fails this rule in, with a warning.</source>
        <translation>Lässt einen Job, der diese Regel nicht besteht, mit einer Warnung zu.</translation>
    </message>
    <message>
        <source>Lets a paused job go on.</source>
        <translation>Lässt einen pausierten Job weiterlaufen.</translation>
    </message>
    <message>
        <source>Lets one job evict several dynamic slots to make room for itself.</source>
        <translation>Lässt einen Job mehrere dynamische Slots räumen, um sich Platz zu schaffen.</translation>
    </message>
    <message>
        <source>Lets the negotiator match a partitionable slot many times in one cycle, charging each job its own size.</source>
        <translation>Lässt den Negotiator einen partitionierbaren Slot in einem Zyklus mehrfach zuordnen und jedem Job seine eigene Größe anrechnen.</translation>
    </message>
    <message>
        <source>Lets the schedd fill the rest of a matched partitionable slot itself, heedless of shares, quotas, ceilings and ranks.</source>
        <translation>Lässt den Schedd den Rest eines zugeordneten partitionierbaren Slots selbst füllen, ohne Rücksicht auf Anteile, Quoten, Obergrenzen und Ränge.</translation>
    </message>
    <message>
        <source>Lifts each submitter&apos;s limit, so the best one takes all it can use.</source>
        <translation>Hebt die Grenze jedes Einreichers auf, sodass der beste alles nimmt, was er nutzen kann.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Lines and comments</source>
        <translation>Zeilen und Kommentare</translation>
    </message>
    <message>
        <source>List the attributes in STARTD_ATTRS.</source>
        <translation>Tragen Sie die Attribute in STARTD_ATTRS ein.</translation>
    </message>
    <message>
        <source>List the attributes in STARTD_SLOT_ATTRS.</source>
        <translation>Tragen Sie die Attribute in STARTD_SLOT_ATTRS ein.</translation>
    </message>
    <message>
        <source>Lists are divided by commas, and several variables need double quotes round them all.</source>
        <translation>Listen werden durch Kommas getrennt, und mehrere Variablen brauchen doppelte Anführungszeichen um alle herum.</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Looks the user up in a table of the configuration. With more arguments it picks one of the results.</source>
        <translation>Schlägt den Benutzer in einer Tabelle der Konfiguration nach. Mit weiteren Argumenten wählt es eines der Ergebnisse.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Niedriger ist besser.</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>MY is the job</source>
        <translation>MY ist der Job</translation>
    </message>
    <message>
        <source>MY is the slot</source>
        <translation>MY ist der Slot</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Machines of one kind, numbered after their name. They are written to matchbook.toml.</source>
        <translation>Rechner einer Art, nach ihrem Namen durchnummeriert. Sie werden in matchbook.toml geschrieben.</translation>
    </message>
    <message>
        <source>Machines race for leftover jobs, so the real pool may deal them out otherwise.</source>
        <translation>Rechner wetteifern um die übrigen Jobs; der echte Pool kann sie daher anders verteilen.</translation>
    </message>
    <message>
        <source>Machines with the same value are taken to share their files.</source>
        <translation>Bei Rechnern mit demselben Wert wird angenommen, dass sie ihre Dateien teilen.</translation>
    </message>
    <message>
        <source>Machines with the same value share their files.</source>
        <translation>Rechner mit demselben Wert teilen ihre Dateien.</translation>
    </message>
    <message>
        <source>Machines with the same value share their user accounts.</source>
        <translation>Rechner mit demselben Wert teilen ihre Benutzerkonten.</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>Makros</translation>
    </message>
    <message>
        <source>Macros are defined in terms of each other. HTCondor hangs when it needs one.</source>
        <translation>Makros verweisen in ihrer Definition aufeinander. HTCondor bleibt hängen, wenn es eines braucht.</translation>
    </message>
    <message>
        <source>Macros are nested here past the limit of %1 levels.</source>
        <translation>Makros sind hier tiefer als die erlaubten %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>Made from a submit file.</source>
        <translation>Aus einer Submit-Datei erzeugt.</translation>
    </message>
    <message>
        <source>Made from matchbook.toml.</source>
        <translation>Aus matchbook.toml erzeugt.</translation>
    </message>
    <message>
        <source>Make it dynamic</source>
        <translation>Dynamisch machen</translation>
    </message>
    <message>
        <source>Make it gigabytes</source>
        <translation>Gigabyte daraus machen</translation>
    </message>
    <message>
        <source>Make them a list</source>
        <translation>Eine Liste daraus machen</translation>
    </message>
    <message>
        <source>Makes the jobs, with the commands above it.</source>
        <translation>Erzeugt die Jobs, mit den Befehlen darüber.</translation>
    </message>
    <message>
        <source>Match by match: %1 of %2</source>
        <translation>Zuordnung %1 von %2</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>Matchbook runs no inventory script. Give the amount with MACHINE_RESOURCE_%1.</source>
        <translation>Matchbook führt kein Inventarskript aus. Geben Sie die Menge mit MACHINE_RESOURCE_%1 an.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>Matches claimed slots even while their jobs have retirement time left.</source>
        <translation>Ordnet belegte Slots auch dann zu, wenn ihre Jobs noch Auslaufzeit haben.</translation>
    </message>
    <message>
        <source>Measures a group&apos;s idle jobs by their size. If not, each counts as one.</source>
        <translation>Misst die wartenden Jobs einer Gruppe nach ihrer Größe. Wenn nicht, zählt jeder als eins.</translation>
    </message>
    <message>
        <source>Memory each</source>
        <translation>Speicher pro Stück</translation>
    </message>
    <message>
        <source>Memory is counted in MiB, but disk space, `ImageSize` and `ResidentSetSize` in KiB.</source>
        <translation>Speicher wird in MiB gezählt, Plattenplatz, `ImageSize` und `ResidentSetSize` aber in KiB.</translation>
    </message>
    <message>
        <source>Memory that is kept back from the slots.</source>
        <translation>Speicher, der den Slots vorenthalten wird.</translation>
    </message>
    <message>
        <source>Mend the error in this file first.</source>
        <translation>Beheben Sie zuerst den Fehler in dieser Datei.</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>Move it above queue</source>
        <translation>Vor queue verschieben</translation>
    </message>
    <message>
        <source>Move the comment above</source>
        <translation>Kommentar nach oben verschieben</translation>
    </message>
    <message>
        <source>Multiply by -1</source>
        <translation>Mit -1 multiplizieren</translation>
    </message>
    <message>
        <source>NEGOTIATOR_SUBMITTER_CONSTRAINT or NEGOTIATOR_JOB_CONSTRAINT keeps the jobs from the negotiator.</source>
        <translation>NEGOTIATOR_SUBMITTER_CONSTRAINT oder NEGOTIATOR_JOB_CONSTRAINT hält die Jobs vom Negotiator fern.</translation>
    </message>
    <message>
        <source>NUM_SLOTS has no effect where slot types are counted with NUM_SLOTS_TYPE.</source>
        <translation>NUM_SLOTS hat keine Wirkung, wo Slot-Typen mit NUM_SLOTS_TYPE gezählt werden.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Negative, zero or positive as the texts sort, heeding case. Equal texts give 0, which counts as false.</source>
        <translation>Negativ, null oder positiv, je nach Reihenfolge der Texte, mit Beachtung der Schreibweise. Gleiche Texte ergeben 0, was als false zählt.</translation>
    </message>
    <message>
        <source>Negative, zero or positive as the versions sort, with runs of digits read as numbers.</source>
        <translation>Negativ, null oder positiv, je nach Reihenfolge der Versionen; Ziffernfolgen gelten als Zahlen.</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>No [[jobs]] entry of matchbook.toml names this file, so its jobs are not in the queue.</source>
        <translation>Kein Eintrag [[jobs]] in matchbook.toml nennt diese Datei, daher stehen ihre Jobs nicht in der Warteschlange.</translation>
    </message>
    <message>
        <source>No ad is known to have %1, so it is undefined. Did you mean %2?</source>
        <translation>Kein bekanntes Ad hat %1, daher ist es undefined. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>No ad is known to have this attribute, but one has a like name.</source>
        <translation>Kein bekanntes Ad hat dieses Attribut, aber eines hat einen ähnlichen Namen.</translation>
    </message>
    <message>
        <source>No entry of matchbook.toml submits this file, so its jobs are not in the queue.</source>
        <translation>Kein Eintrag in matchbook.toml reicht diese Datei ein, daher stehen ihre Jobs nicht in der Warteschlange.</translation>
    </message>
    <message>
        <source>No expression here needs laying out.</source>
        <translation>Hier muss kein Ausdruck formatiert werden.</translation>
    </message>
    <message>
        <source>No file here sets %1, so it expands to nothing in %2.</source>
        <translation>Keine Datei hier setzt %1, daher expandiert es in %2 zu nichts.</translation>
    </message>
    <message>
        <source>No file here uses %1, and it is no knob that Matchbook knows.</source>
        <translation>Keine Datei hier verwendet %1, und es ist kein Parameter, den Matchbook kennt.</translation>
    </message>
    <message>
        <source>No idle job meets %1.</source>
        <translation>Kein wartender Job erfüllt %1.</translation>
    </message>
    <message>
        <source>No idle job meets these together: %1.</source>
        <translation>Kein wartender Job erfüllt all das zugleich: %1.</translation>
    </message>
    <message>
        <source>No job is idle.</source>
        <translation>Kein Job wartet.</translation>
    </message>
    <message>
        <source>No job moves, but some match other slots than before.</source>
        <translation>Kein Job zieht um, aber einige passen zu anderen Slots als zuvor.</translation>
    </message>
    <message>
        <source>No job waits.</source>
        <translation>Kein Job wartet.</translation>
    </message>
    <message>
        <source>No macro is called %1, so this expands to nothing. Did you mean %2?</source>
        <translation>Kein Makro heißt %1, daher expandiert das zu nichts. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>No macro is called %1, so this expands to nothing. The queue statement sets %2.</source>
        <translation>Kein Makro heißt %1, daher expandiert das zu nichts. Die queue-Anweisung setzt %2.</translation>
    </message>
    <message>
        <source>No more machines are drained once this many are whole. -1 is without limit.</source>
        <translation>Sind so viele Rechner ganz frei, werden keine weiteren geleert. -1 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>No retirement time is left.</source>
        <translation>Es bleibt keine Auslaufzeit.</translation>
    </message>
    <message>
        <source>No sample has “%1” as its %2, but one has “%3”.</source>
        <translation>Kein Beispiel hat „%1“ als %2, aber eines hat „%3“.</translation>
    </message>
    <message>
        <source>No shell reads these values, so `&gt;`, `|`, `~` and arguments after the program&apos;s name mean nothing special.</source>
        <translation>Keine Shell liest diese Werte, daher bedeuten `&gt;`, `|`, `~` und Argumente nach dem Programmnamen nichts Besonderes.</translation>
    </message>
    <message>
        <source>No shell reads this, so it does not stand for the home folder.</source>
        <translation>Keine Shell liest das, daher steht es nicht für den Home-Ordner.</translation>
    </message>
    <message>
        <source>No shell reads this, so the program gets “%1” as an argument. Use the input, output or shell command.</source>
        <translation>Keine Shell liest das, daher erhält das Programm „%1“ als Argument. Verwenden Sie den Befehl input, output oder shell.</translation>
    </message>
    <message>
        <source>No slot in the project has as much as %1 asks for, even when it is empty.</source>
        <translation>Kein Slot im Projekt hat so viel, wie %1 verlangt, selbst wenn er leer ist.</translation>
    </message>
    <message>
        <source>No slot matches the job.</source>
        <translation>Kein Slot passt zum Job.</translation>
    </message>
    <message>
        <source>No slot meets %1.</source>
        <translation>Kein Slot erfüllt %1.</translation>
    </message>
    <message>
        <source>No slot meets %1: neither the job nor any slot has %2.</source>
        <translation>Kein Slot erfüllt %1: Weder der Job noch ein Slot hat %2.</translation>
    </message>
    <message>
        <source>No slot meets these together: %1.</source>
        <translation>Kein Slot erfüllt all das zugleich: %1.</translation>
    </message>
    <message>
        <source>No slot that is free, or that may be preempted, matches.</source>
        <translation>Kein freier oder verdrängbarer Slot passt.</translation>
    </message>
    <message>
        <source>No user above 85% of the cores</source>
        <translation>Kein Benutzer über 85 % der Kerne</translation>
    </message>
    <message>
        <source>No value of %1 passes all of these tests, so together they are never true. Was || meant?</source>
        <translation>Kein Wert von %1 besteht all diese Tests, zusammen sind sie also nie wahr. War || gemeint?</translation>
    </message>
    <message>
        <source>None of the project&apos;s ads meets a clause or a request, or has the value that it names.</source>
        <translation>Kein Ad des Projekts erfüllt eine Bedingung oder Anforderung oder hat den Wert, den sie nennt.</translation>
    </message>
    <message>
        <source>None of them has %1.</source>
        <translation>Keiner davon hat %1.</translation>
    </message>
    <message>
        <source>Not every job has %1.</source>
        <translation>Nicht jeder Job hat %1.</translation>
    </message>
    <message>
        <source>Not every slot has %1.</source>
        <translation>Nicht jeder Slot hat %1.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Not on offer in this cycle</source>
        <translation>In diesem Zyklus nicht angeboten</translation>
    </message>
    <message>
        <source>Nothing but this expression compares priorities, so a user with a worse priority may evict a better one.</source>
        <translation>Nur dieser Ausdruck vergleicht Prioritäten; ein Benutzer mit schlechterer Priorität kann daher einen mit besserer verdrängen.</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>Es gibt keinen Unterschied.</translation>
    </message>
    <message>
        <source>Nothing in the project uses this macro, and it is no known knob.</source>
        <translation>Nichts im Projekt verwendet dieses Makro, und es ist kein bekannter Parameter.</translation>
    </message>
    <message>
        <source>Nothing may follow the “)” that ends the items.</source>
        <translation>Nach der „)“, die die Liste beendet, darf nichts folgen.</translation>
    </message>
    <message>
        <source>Nothing more has happened after %1.</source>
        <translation>Nach %1 ist nichts weiter geschehen.</translation>
    </message>
    <message>
        <source>Nothing uses %1. It becomes an attribute of the slots only if STARTD_ATTRS lists it.</source>
        <translation>Nichts verwendet %1. Zum Attribut der Slots wird es nur, wenn es in STARTD_ATTRS steht.</translation>
    </message>
    <message>
        <source>Nothing uses “%1”. Is it misspelt?</source>
        <translation>Nichts verwendet „%1“. Ist es falsch geschrieben?</translation>
    </message>
    <message>
        <source>Nothing waits.</source>
        <translation>Nichts wartet.</translation>
    </message>
    <message>
        <source>Numbers and units</source>
        <translation>Zahlen und Einheiten</translation>
    </message>
    <message>
        <source>Numbers in an expression take no unit such as %1. Write the number out.</source>
        <translation>Zahlen in einem Ausdruck haben keine Einheit wie %1. Schreiben Sie die Zahl aus.</translation>
    </message>
    <message>
        <source>ON_EXIT_OR_EVICT needs should_transfer_files = YES.</source>
        <translation>ON_EXIT_OR_EVICT braucht should_transfer_files = YES.</translation>
    </message>
    <message>
        <source>Of a vm job&apos;s settings, only vm_type and vm_memory are modelled.</source>
        <translation>Von den Einstellungen eines vm-Jobs werden nur vm_type und vm_memory modelliert.</translation>
    </message>
    <message>
        <source>OnExitRemove is false, so the job will run again.</source>
        <translation>OnExitRemove ist false, daher läuft der Job erneut.</translation>
    </message>
    <message>
        <source>One core of 16 is free, and three groups want it. A priority factor only orders the submitters within a group; GROUP_SORT_EXPR orders the groups.</source>
        <translation>Einer von 16 Kernen ist frei, und drei Gruppen wollen ihn. Ein Prioritätsfaktor ordnet nur die Einreicher innerhalb einer Gruppe; GROUP_SORT_EXPR ordnet die Gruppen.</translation>
    </message>
    <message>
        <source>One partitionable slot, not a slot for each CPU</source>
        <translation>Ein partitionierbarer Slot statt eines Slots je CPU</translation>
    </message>
    <message>
        <source>One undefined term makes the whole rank undefined, so the other terms are lost too.</source>
        <translation>Ist ein Term undefined, ist es der ganze Rang, sodass auch die anderen Terme verloren gehen.</translation>
    </message>
    <message>
        <source>Only `$(NAME)` is expanded: not `$NAME`, `${NAME}` or `$( NAME )`, nor a fallback with operators in it.</source>
        <translation>Nur `$(NAME)` wird expandiert: nicht `$NAME`, `${NAME}` oder `$( NAME )`, und auch kein Ersatzwert mit Operatoren.</translation>
    </message>
    <message>
        <source>Only `PREEMPTION_REQUIREMENTS` compares the two submitters&apos; priorities.</source>
        <translation>Nur `PREEMPTION_REQUIREMENTS` vergleicht die Prioritäten der beiden Einreicher.</translation>
    </message>
    <message>
        <source>Only a request that is one plain number may end in K, M, G or T. Expressions and knobs take no units.</source>
        <translation>Nur eine Anforderung aus einer einzelnen Zahl darf auf K, M, G oder T enden. Ausdrücke und Parameter kennen keine Einheiten.</translation>
    </message>
    <message>
        <source>Only commas and blanks divide this list, unless a third argument names other characters.</source>
        <translation>Nur Kommas und Leerzeichen trennen diese Liste, sofern kein drittes Argument andere Zeichen nennt.</translation>
    </message>
    <message>
        <source>Only commas divide this list, so this is one file with blanks in its name.</source>
        <translation>Nur Kommas trennen diese Liste, das ist also eine einzige Datei mit Leerzeichen im Namen.</translation>
    </message>
    <message>
        <source>Only configuration and submit files can be formatted.</source>
        <translation>Nur Konfigurations- und Submit-Dateien lassen sich formatieren.</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>Nur in</translation>
    </message>
    <message>
        <source>Only jobs for which this is true are offered for matching.</source>
        <translation>Nur Jobs, für die das wahr ist, werden zur Zuordnung angeboten.</translation>
    </message>
    <message>
        <source>Only one kind of slot has %1. In the others it is missing, not false or 0.</source>
        <translation>Nur eine Art von Slot hat %1. In den anderen fehlt es und ist nicht etwa false oder 0.</translation>
    </message>
    <message>
        <source>Only slots for which this is true count towards shares and quotas.</source>
        <translation>Nur Slots, für die das wahr ist, zählen für Anteile und Quoten.</translation>
    </message>
    <message>
        <source>Only submitters for whom this is true take part.</source>
        <translation>Nur Einreicher, für die das wahr ist, nehmen teil.</translation>
    </message>
    <message>
        <source>Only the %1 has the function %2, so here it is error.</source>
        <translation>Nur der %1 hat die Funktion %2, daher ergibt sie hier error.</translation>
    </message>
    <message>
        <source>Only the boolean true passes PREEMPTION_REQUIREMENTS, so with a number nothing is preempted.</source>
        <translation>Nur der Wahrheitswert true erfüllt PREEMPTION_REQUIREMENTS; mit einer Zahl wird also nichts verdrängt.</translation>
    </message>
    <message>
        <source>Only the first %L1 of these machines get their own $(HOSTNAME).</source>
        <translation>Nur die ersten %L1 dieser Rechner erhalten einen eigenen $(HOSTNAME).</translation>
    </message>
    <message>
        <source>Only “endif” can follow an “else”, not “%1”.</source>
        <translation>Auf „else“ kann nur „endif“ folgen, nicht „%1“.</translation>
    </message>
    <message>
        <source>Only “ifexist” and “command” can stand between “include” and its colon.</source>
        <translation>Zwischen „include“ und dem Doppelpunkt dürfen nur „ifexist“ und „command“ stehen.</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Files…</source>
        <translation>&amp;Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Offene Dateien</translation>
    </message>
    <message>
        <source>Opening a project runs no command, so the lines that one would print are missing.</source>
        <translation>Das Öffnen eines Projekts führt keinen Befehl aus, daher fehlen die Zeilen, die ein solcher ausgäbe.</translation>
    </message>
    <message>
        <source>Options count only in lower case, so this pattern still heeds case.</source>
        <translation>Optionen zählen nur in Kleinbuchstaben, daher beachtet dieses Muster weiter die Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>Orders the groups in a cycle, least value first. It sees AccountingGroup, GroupQuota, GroupResourcesInUse and GroupResourcesAllocated.</source>
        <translation>Ordnet die Gruppen in einem Zyklus, der kleinste Wert zuerst. Es sieht AccountingGroup, GroupQuota, GroupResourcesInUse und GroupResourcesAllocated.</translation>
    </message>
    <message>
        <source>Orders the job among its submitter&apos;s own jobs, highest first.</source>
        <translation>Ordnet den Job unter den Jobs seines Einreichers ein, der höchste Wert zuerst.</translation>
    </message>
    <message>
        <source>Orders the job among its submitter&apos;s own jobs, highest first. It has no effect on other people&apos;s.</source>
        <translation>Ordnet den Job unter den Jobs seines Einreichers ein, der höchste Wert zuerst. Auf die Jobs anderer wirkt es nicht.</translation>
    </message>
    <message>
        <source>Orders the slots that tie on the pre-job rank and on the job&apos;s own rank. It is kept in 32 bits.</source>
        <translation>Ordnet die Slots, die im Pre-Job-Rang und im Rang des Jobs gleichauf liegen. Der Wert wird in 32 Bit gehalten.</translation>
    </message>
    <message>
        <source>Other jobs get there first.</source>
        <translation>Andere Jobs kommen ihm zuvor.</translation>
    </message>
    <message>
        <source>Other names for output files, as in &quot;a = b; c = d&quot;.</source>
        <translation>Andere Namen für Ausgabedateien, wie in &quot;a = b; c = d&quot;.</translation>
    </message>
    <message>
        <source>Overwrites</source>
        <translation>Überschreibt</translation>
    </message>
    <message>
        <source>Own configuration</source>
        <translation>Eigene Konfiguration</translation>
    </message>
    <message>
        <source>PREEMPT has no effect: while WANT_SUSPEND is true only a suspended job is asked, and SUSPEND is false.</source>
        <translation>PREEMPT hat keine Wirkung: Solange WANT_SUSPEND true ist, gilt es nur für pausierte Jobs, und SUSPEND ist false.</translation>
    </message>
    <message>
        <source>PREEMPTION_RANK has no effect: PREEMPTION_REQUIREMENTS is false and no slot has a RANK, so there is never a victim to choose.</source>
        <translation>PREEMPTION_RANK hat keine Wirkung: PREEMPTION_REQUIREMENTS ist false und kein Slot hat einen RANK, also ist nie ein Opfer zu wählen.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Pauses the running job. It counts only while WANT_SUSPEND is true.</source>
        <translation>Pausiert den laufenden Job. Es zählt nur, solange WANT_SUSPEND wahr ist.</translation>
    </message>
    <message>
        <source>Periodic policies are evaluated for idle and held jobs too.</source>
        <translation>Periodische Richtlinien werden auch für wartende und angehaltene Jobs ausgewertet.</translation>
    </message>
    <message>
        <source>Physics owns the pool and should get most of it. Quotes around the local domain make everyone remote. A rule by pattern gives chemistry a factor of its own.</source>
        <translation>Der Pool gehört der Physik, und sie soll das meiste erhalten. Anführungszeichen um die lokale Domain machen alle zu Fremden. Eine Regel nach Muster gibt der Chemie einen eigenen Faktor.</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Pool-wide limits that the job counts against, as name or name:units.</source>
        <translation>Poolweite Limits, auf die der Job angerechnet wird, als Name oder Name:Einheiten.</translation>
    </message>
    <message>
        <source>Post-job</source>
        <translation>Post-Job</translation>
    </message>
    <message>
        <source>Pre-job</source>
        <translation>Pre-Job</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Verdrängung</translation>
    </message>
    <message>
        <source>Present in</source>
        <translation>Vorhanden in</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Priorities</source>
        <translation>Prioritäten</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Priority factor</source>
        <translation>Prioritätsfaktor</translation>
    </message>
    <message>
        <source>Priority factors by domain and by pattern</source>
        <translation>Prioritätsfaktoren nach Domain und Muster</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message numerus="yes">
        <source>Problems %Ln</source>
        <translation>
            <numerusform>Probleme %Ln</numerusform>
            <numerusform>Probleme %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Put the caret in a setting or on a macro.</source>
        <translation>Setzen Sie den Cursor in eine Einstellung oder auf ein Makro.</translation>
    </message>
    <message>
        <source>Put the caret on a knob, a macro, an attribute or a function.</source>
        <translation>Setzen Sie den Cursor auf einen Parameter, ein Makro, ein Attribut oder eine Funktion.</translation>
    </message>
    <message>
        <source>Put the caret on a name that the project&apos;s files use.</source>
        <translation>Setzen Sie den Cursor auf einen Namen, den die Dateien des Projekts verwenden.</translation>
    </message>
    <message>
        <source>Puts a job that PREEMPT evicts on hold in its queue. It evicts nothing by itself.</source>
        <translation>Hält einen Job, den PREEMPT räumt, in seiner Warteschlange an. Es räumt selbst nichts.</translation>
    </message>
    <message>
        <source>Puts any job on hold for which it is true.</source>
        <translation>Hält jeden Job an, für den es wahr ist.</translation>
    </message>
    <message>
        <source>Puts the job on hold once it is true.</source>
        <translation>Hält den Job an, sobald es wahr ist.</translation>
    </message>
    <message>
        <source>Puts the job on hold when its program ends, if it is true.</source>
        <translation>Hält den Job beim Ende seines Programms an, wenn es wahr ist.</translation>
    </message>
    <message>
        <source>Queue the dump</source>
        <translation>Dump einreihen</translation>
    </message>
    <message>
        <source>Queue the submit files</source>
        <translation>Submit-Dateien einreihen</translation>
    </message>
    <message>
        <source>Queues the job on hold.</source>
        <translation>Reiht den Job angehalten ein.</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation>Quoten</translation>
    </message>
    <message>
        <source>Quotes and types</source>
        <translation>Anführungszeichen und Typen</translation>
    </message>
    <message>
        <source>Quotes turn a condition or a number into a string.</source>
        <translation>Anführungszeichen machen aus einer Bedingung oder Zahl eine Zeichenkette.</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Erset&amp;zen…</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Read Files &amp;Again</source>
        <translation>Dateien &amp;neu lesen</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>Gelesen von</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Reading stops here, at the limit of %L1 statements.</source>
        <translation>Das Lesen endet hier, an der Grenze von %L1 Anweisungen.</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>Lesen der Dateien</translation>
    </message>
    <message>
        <source>Reads the text as an expression and evaluates it here.</source>
        <translation>Liest den Text als Ausdruck und wertet ihn hier aus.</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>Real priority</source>
        <translation>Reale Priorität</translation>
    </message>
    <message>
        <source>Refuses a job that fits only without rounding.</source>
        <translation>Lehnt einen Job ab, der nur ohne Rundung passt.</translation>
    </message>
    <message>
        <source>Refuses a submit file with anything after its first queue statement.</source>
        <translation>Lehnt eine Submit-Datei ab, in der nach der ersten queue-Anweisung noch etwas steht.</translation>
    </message>
    <message>
        <source>Releases any held job for which it is true, unless a person held it.</source>
        <translation>Gibt jeden angehaltenen Job frei, für den es wahr ist, sofern ihn keine Person angehalten hat.</translation>
    </message>
    <message>
        <source>Releases the held job once it is true.</source>
        <translation>Gibt den angehaltenen Job frei, sobald es wahr ist.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove %1, which is %2.</source>
        <translation>Entfernen Sie %1, derzeit %2.</translation>
    </message>
    <message>
        <source>Remove %1.</source>
        <translation>Entfernen Sie %1.</translation>
    </message>
    <message>
        <source>Remove TARGET.</source>
        <translation>TARGET. entfernen</translation>
    </message>
    <message>
        <source>Remove the backslash</source>
        <translation>Backslash entfernen</translation>
    </message>
    <message>
        <source>Remove the byte-order mark</source>
        <translation>Byte-Order-Mark entfernen</translation>
    </message>
    <message>
        <source>Remove the line.</source>
        <translation>Entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>Remove the line; Globus jobs are no longer supported.</source>
        <translation>Entfernen Sie die Zeile; Globus-Jobs werden nicht mehr unterstützt.</translation>
    </message>
    <message>
        <source>Remove the line; it belonged to the standard universe.</source>
        <translation>Entfernen Sie die Zeile; sie gehörte zum Universum standard.</translation>
    </message>
    <message>
        <source>Remove the quotes</source>
        <translation>Anführungszeichen entfernen</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Diese Regel entfernen</translation>
    </message>
    <message>
        <source>Removes any job for which it is true.</source>
        <translation>Entfernt jeden Job, für den es wahr ist.</translation>
    </message>
    <message>
        <source>Removes the job once it is true.</source>
        <translation>Entfernt den Job, sobald es wahr ist.</translation>
    </message>
    <message>
        <source>Rename it to %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>Repeat the comparison</source>
        <translation>Vergleich wiederholen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Replace the project&apos;s %1?</source>
        <translation>%1 des Projekts ersetzen?</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>Require both</source>
        <translation>Beides verlangen</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Requirements</translation>
    </message>
    <message>
        <source>Requirements of job %1</source>
        <translation>Requirements von Job %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Reuses one job&apos;s sorted slots for the like jobs that follow, without ranking them again.</source>
        <translation>Verwendet die sortierten Slots eines Jobs für die folgenden gleichartigen Jobs, ohne sie neu zu ordnen.</translation>
    </message>
    <message>
        <source>Rounds up to a multiple. With a list, to its first item that is large enough, or else to a multiple of the last.</source>
        <translation>Rundet auf ein Vielfaches auf. Mit einer Liste auf ihr erstes Element, das groß genug ist, sonst auf ein Vielfaches des letzten.</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Running and idle jobs</source>
        <translation>Laufende und wartende Jobs</translation>
    </message>
    <message>
        <source>Runs the job in the nice-user group, which gets only what nobody else wants.</source>
        <translation>Führt den Job in der Gruppe nice-user aus, die nur erhält, was sonst niemand will.</translation>
    </message>
    <message>
        <source>S&amp;how Fully Expanded</source>
        <translation>Vollständig e&amp;xpandiert zeigen</translation>
    </message>
    <message>
        <source>START again, on the dynamic slot</source>
        <translation>erneut START, auf dem dynamischen Slot</translation>
    </message>
    <message>
        <source>START is not true</source>
        <translation>START ist nicht wahr</translation>
    </message>
    <message>
        <source>SUBMIT_REQUEST_MISSING_UNITS asks for a unit here, such as MB or GB.</source>
        <translation>SUBMIT_REQUEST_MISSING_UNITS verlangt hier eine Einheit wie MB oder GB.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as a Project</source>
        <translation>Als Projekt speichern</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Notizblock</translation>
    </message>
    <message>
        <source>Scratch, line %1</source>
        <translation>Notizblock, Zeile %1</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Sends standard error home while the job runs.</source>
        <translation>Sendet die Standardfehlerausgabe zurück, während der Job läuft.</translation>
    </message>
    <message>
        <source>Sends standard output home while the job runs.</source>
        <translation>Sendet die Standardausgabe zurück, während der Job läuft.</translation>
    </message>
    <message>
        <source>Set %1 to %2.</source>
        <translation>Setzen Sie %1 auf %2.</translation>
    </message>
    <message>
        <source>Set %1 to true</source>
        <translation>%1 auf true setzen</translation>
    </message>
    <message>
        <source>Set Clock…</source>
        <translation>Uhr stellen…</translation>
    </message>
    <message>
        <source>Set NUM_SLOTS.</source>
        <translation>Setzen Sie NUM_SLOTS.</translation>
    </message>
    <message>
        <source>Set before in</source>
        <translation>Zuvor gesetzt in</translation>
    </message>
    <message>
        <source>Set in</source>
        <translation>Gesetzt in</translation>
    </message>
    <message>
        <source>Set when the job is submitted.</source>
        <translation>Wird beim Einreichen des Jobs gesetzt.</translation>
    </message>
    <message>
        <source>Several environments as one. Later values win.</source>
        <translation>Mehrere Umgebungen als eine. Spätere Werte gehen vor.</translation>
    </message>
    <message>
        <source>Several jobs, or a job and its log, write to one file.</source>
        <translation>Mehrere Jobs, oder ein Job und sein Log, schreiben in eine Datei.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Shares of groups</source>
        <translation>Anteile der Gruppen</translation>
    </message>
    <message>
        <source>Shortens the time between the soft signal and being killed.</source>
        <translation>Verkürzt die Zeit zwischen dem sanften Signal und dem Abbruch.</translation>
    </message>
    <message>
        <source>Shortens the time that the slot would give the job before evicting it.</source>
        <translation>Verkürzt die Zeit, die der Slot dem Job vor der Räumung gäbe.</translation>
    </message>
    <message>
        <source>Single quotes enclose the name of an attribute, so %1 is undefined. A string takes double quotes.</source>
        <translation>Einfache Anführungszeichen umschließen einen Attributnamen, daher ist %1 undefined. Eine Zeichenkette braucht doppelte.</translation>
    </message>
    <message>
        <source>Single quotes enclose the name of an attribute.</source>
        <translation>Einfache Anführungszeichen umschließen den Namen eines Attributs.</translation>
    </message>
    <message>
        <source>Single quotes keep words together only if the whole value is in double quotes.</source>
        <translation>Einfache Anführungszeichen halten Wörter nur zusammen, wenn der ganze Wert in doppelten steht.</translation>
    </message>
    <message>
        <source>Size of blocks</source>
        <translation>Größe der Blöcke</translation>
    </message>
    <message>
        <source>Sized by CPUs</source>
        <translation>Größe: CPUs</translation>
    </message>
    <message>
        <source>Sized by GPUs</source>
        <translation>Größe: GPUs</translation>
    </message>
    <message>
        <source>Sized by memory</source>
        <translation>Größe: Speicher</translation>
    </message>
    <message>
        <source>Slide through the week, Monday to Sunday.</source>
        <translation>Durch die Woche schieben, von Montag bis Sonntag.</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>Slot %1</translation>
    </message>
    <message>
        <source>Slot attributes that each job records when it starts, as MachineAttrName0.</source>
        <translation>Slot-Attribute, die jeder Job beim Start festhält, als MachineAttrName0.</translation>
    </message>
    <message>
        <source>Slot attributes that the job records when it starts, as MachineAttrName0.</source>
        <translation>Slot-Attribute, die der Job beim Start festhält, als MachineAttrName0.</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>Slots for which this is not true are invisible to the negotiator.</source>
        <translation>Slots, für die das nicht wahr ist, sind für den Negotiator unsichtbar.</translation>
    </message>
    <message>
        <source>Slots it cannot have</source>
        <translation>Slots, die er nicht haben kann</translation>
    </message>
    <message>
        <source>Slots left</source>
        <translation>Slots übrig</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>Some ads lack an attribute. The policy would hold if it were 0, empty or false, but it is undefined, and so is the policy.</source>
        <translation>Manchen Ads fehlt ein Attribut. Die Richtlinie gälte, wenn es 0, leer oder false wäre, aber es ist undefined, und die Richtlinie damit auch.</translation>
    </message>
    <message>
        <source>Some knobs have no default, so extending them leaves an operator with nothing before it.</source>
        <translation>Manche Parameter haben keinen Standardwert; erweitert man sie, bleibt ein Operator, vor dem nichts steht.</translation>
    </message>
    <message>
        <source>Some samples meet “%1”, but none of those that meet the clauses before it.</source>
        <translation>Einige Beispiele erfüllen „%1“, aber keines von denen, die die Bedingungen davor erfüllen.</translation>
    </message>
    <message>
        <source>Some submitters tie exactly, and the real pool may serve them in another order.</source>
        <translation>Einige Einreicher liegen genau gleichauf; der echte Pool kann sie in anderer Reihenfolge bedienen.</translation>
    </message>
    <message>
        <source>Some submitters tie in priority. They go by name here; the real pool may order them otherwise.</source>
        <translation>Einige Einreicher haben dieselbe Priorität. Hier geht es nach Namen; der echte Pool kann sie anders ordnen.</translation>
    </message>
    <message>
        <source>Sources, floors and ceilings</source>
        <translation>Herkunft, Unter- und Obergrenzen</translation>
    </message>
    <message>
        <source>Stage 1 divides the pool among groups. Open a group for stage 2, among its submitters.</source>
        <translation>Stufe 1 teilt den Pool unter den Gruppen auf. Öffnen Sie eine Gruppe für Stufe 2, unter ihren Einreichern.</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>Stands in for START on a machine that is being drained.</source>
        <translation>Vertritt START auf einem Rechner, der geleert wird.</translation>
    </message>
    <message>
        <source>Stands in for START while the machine drains.</source>
        <translation>Vertritt START, während der Rechner geleert wird.</translation>
    </message>
    <message>
        <source>Start matching</source>
        <translation>Passen neu</translation>
    </message>
    <message>
        <source>Starts evicting the job, for good. While WANT_SUSPEND is true, only a paused job is asked.</source>
        <translation>Beginnt, den Job endgültig zu räumen. Solange WANT_SUSPEND wahr ist, gilt es nur für pausierte Jobs.</translation>
    </message>
    <message>
        <source>Statements such as SET and DEFAULT that rewrite a new job. They apply only if JOB_TRANSFORM_NAMES lists the name.</source>
        <translation>Anweisungen wie SET und DEFAULT, die einen neuen Job umschreiben. Sie gelten nur, wenn der Name in JOB_TRANSFORM_NAMES steht.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step through the matches</source>
        <translation>Zuordnungen einzeln durchgehen</translation>
    </message>
    <message>
        <source>Stop matching</source>
        <translation>Passen nicht mehr</translation>
    </message>
    <message>
        <source>Stops waiting for a job that is being vacated, and kills it.</source>
        <translation>Wartet nicht länger auf einen Job, der geräumt wird, und bricht ihn ab.</translation>
    </message>
    <message>
        <source>Strings are ordered letter by letter, so “10.0” comes before “9.0”. Compare versions with versionGE() and its kin.</source>
        <translation>Zeichenketten werden Zeichen für Zeichen geordnet, daher kommt „10.0“ vor „9.0“. Vergleichen Sie Versionen mit versionGE() und Verwandten.</translation>
    </message>
    <message>
        <source>Strings are ordered letter by letter, which is not the order of versions.</source>
        <translation>Zeichenketten werden Zeichen für Zeichen geordnet, und das ist nicht die Reihenfolge von Versionen.</translation>
    </message>
    <message>
        <source>Strings in these files keep every backslash, so this pattern looks for a real one. Write it once.</source>
        <translation>Zeichenketten in diesen Dateien behalten jeden Backslash, daher sucht dieses Muster nach einem echten. Schreiben Sie ihn nur einmal.</translation>
    </message>
    <message>
        <source>Submit files</source>
        <translation>Submit-Dateien</translation>
    </message>
    <message>
        <source>Submitter</source>
        <translation>Einreicher</translation>
    </message>
    <message>
        <source>Submitters</source>
        <translation>Einreicher</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Surplus</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Swap space that the schedd leaves free when it starts shadows.</source>
        <translation>Swap, den der Schedd frei lässt, wenn er Shadows startet.</translation>
    </message>
    <message>
        <source>Swap the arguments</source>
        <translation>Argumente vertauschen</translation>
    </message>
    <message>
        <source>Swap the two priorities</source>
        <translation>Die beiden Prioritäten vertauschen</translation>
    </message>
    <message>
        <source>Syntax of expressions</source>
        <translation>Syntax von Ausdrücken</translation>
    </message>
    <message>
        <source>Taken (+) or left to others (−)</source>
        <translation>Genommen (+) oder anderen überlassen (−)</translation>
    </message>
    <message>
        <source>Taken alone</source>
        <translation>Für sich</translation>
    </message>
    <message>
        <source>Takes the place of APPEND_RANK for vanilla jobs.</source>
        <translation>Ersetzt APPEND_RANK für vanilla-Jobs.</translation>
    </message>
    <message>
        <source>Takes the place of APPEND_REQUIREMENTS for vanilla jobs.</source>
        <translation>Ersetzt APPEND_REQUIREMENTS für vanilla-Jobs.</translation>
    </message>
    <message>
        <source>Takes the place of CONTINUE for vanilla jobs.</source>
        <translation>Ersetzt CONTINUE für vanilla-Jobs.</translation>
    </message>
    <message>
        <source>Takes the place of DEFAULT_RANK for vanilla jobs.</source>
        <translation>Ersetzt DEFAULT_RANK für vanilla-Jobs.</translation>
    </message>
    <message>
        <source>Takes the place of KILL for vanilla jobs.</source>
        <translation>Ersetzt KILL für vanilla-Jobs.</translation>
    </message>
    <message>
        <source>Takes the place of PREEMPT for vanilla jobs.</source>
        <translation>Ersetzt PREEMPT für vanilla-Jobs.</translation>
    </message>
    <message>
        <source>Takes the place of SUSPEND for vanilla jobs.</source>
        <translation>Ersetzt SUSPEND für vanilla-Jobs.</translation>
    </message>
    <message>
        <source>Takes the place of WANT_SUSPEND for vanilla jobs.</source>
        <translation>Ersetzt WANT_SUSPEND für vanilla-Jobs.</translation>
    </message>
    <message>
        <source>Takes the place of WANT_VACATE for vanilla jobs.</source>
        <translation>Ersetzt WANT_VACATE für vanilla-Jobs.</translation>
    </message>
    <message>
        <source>Terms of the rank</source>
        <translation>Terme des Rangs</translation>
    </message>
    <message>
        <source>Test for equality</source>
        <translation>Auf Gleichheit prüfen</translation>
    </message>
    <message>
        <source>Text of %1</source>
        <translation>Text von %1</translation>
    </message>
    <message>
        <source>The %1 decides: it leads %2 by %3, mostly through %4.</source>
        <translation>Der %1 entscheidet: %3 Vorsprung vor %2, vor allem durch %4.</translation>
    </message>
    <message>
        <source>The %1 decides: it leads %2 by %3.</source>
        <translation>Der %1 entscheidet: %3 Vorsprung vor %2.</translation>
    </message>
    <message>
        <source>The %1 decides: on %2 it is undefined, which sorts last.</source>
        <translation>Der %1 entscheidet: Auf %2 ist er undefined und kommt damit zuletzt.</translation>
    </message>
    <message>
        <source>The %1 universe has been removed. Its successor is %2.</source>
        <translation>Das Universum %1 wurde entfernt. Sein Nachfolger ist %2.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln job&lt;|&gt;All %Ln jobs</source>
        <translation>
            <numerusform>%Ln Job</numerusform>
            <numerusform>Alle %Ln Jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln slot&lt;|&gt;All %Ln slots</source>
        <translation>
            <numerusform>%Ln Slot</numerusform>
            <numerusform>Alle %Ln Slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n job in the project does not meet “%1”. %2&lt;|&gt;None of the %n jobs in the project meets “%1”. %2</source>
        <translation>
            <numerusform>Der %n Job im Projekt erfüllt „%1“ nicht. %2</numerusform>
            <numerusform>Keiner der %n Jobs im Projekt erfüllt „%1“. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n second of retirement left is within the time to vacate.&lt;|&gt;The %n seconds of retirement left are within the time to vacate.</source>
        <translation>
            <numerusform>Die restliche Auslaufzeit von %n Sekunde liegt innerhalb der Räumfrist.</numerusform>
            <numerusform>Die restliche Auslaufzeit von %n Sekunden liegt innerhalb der Räumfrist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n slot in the project does not meet “%1”. %2&lt;|&gt;None of the %n slots in the project meets “%1”. %2</source>
        <translation>
            <numerusform>Der %n Slot im Projekt erfüllt „%1“ nicht. %2</numerusform>
            <numerusform>Keiner der %n Slots im Projekt erfüllt „%1“. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The Activity of each dynamic slot.</source>
        <translation>Die Activity jedes dynamischen Slots.</translation>
    </message>
    <message>
        <source>The CUDA version of the GPU&apos;s driver.</source>
        <translation>Die CUDA-Version des Treibers der GPU.</translation>
    </message>
    <message>
        <source>The CUDA version of the GPUs&apos; driver.</source>
        <translation>Die CUDA-Version des Treibers der GPUs.</translation>
    </message>
    <message>
        <source>The Docker image in which the job runs.</source>
        <translation>Das Docker-Image, in dem der Job läuft.</translation>
    </message>
    <message>
        <source>The GPU&apos;s compute capability.</source>
        <translation>Die Compute Capability der GPU.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory.</source>
        <translation>Der Speicher der GPU.</translation>
    </message>
    <message>
        <source>The GPU&apos;s model.</source>
        <translation>Das Modell der GPU.</translation>
    </message>
    <message>
        <source>The GPUs in the whole machine.</source>
        <translation>Die GPUs des ganzen Rechners.</translation>
    </message>
    <message>
        <source>The GPUs in this slot. In a partitionable slot, those that are still free.</source>
        <translation>Die GPUs in diesem Slot. In einem partitionierbaren Slot die noch freien.</translation>
    </message>
    <message>
        <source>The GPUs that the job asks for. A job that asks for none lacks it.</source>
        <translation>Die GPUs, die der Job anfordert. Einem Job, der keine anfordert, fehlt es.</translation>
    </message>
    <message>
        <source>The GPUs that the job needs.</source>
        <translation>Die GPUs, die der Job braucht.</translation>
    </message>
    <message>
        <source>The GPUs that the slot had when it was made.</source>
        <translation>Die GPUs, die der Slot beim Anlegen hatte.</translation>
    </message>
    <message>
        <source>The HoldReasonCode of the job&apos;s previous hold.</source>
        <translation>Der HoldReasonCode beim vorigen Anhalten des Jobs.</translation>
    </message>
    <message>
        <source>The HoldReasonSubCode for a hold by on_exit_hold.</source>
        <translation>Der HoldReasonSubCode für ein Anhalten durch on_exit_hold.</translation>
    </message>
    <message>
        <source>The HoldReasonSubCode for a hold by periodic_hold.</source>
        <translation>Der HoldReasonSubCode für ein Anhalten durch periodic_hold.</translation>
    </message>
    <message>
        <source>The HoldReasonSubCode that a job held by WANT_HOLD carries.</source>
        <translation>Der HoldReasonSubCode, den ein von WANT_HOLD angehaltener Job trägt.</translation>
    </message>
    <message>
        <source>The JobStatus before the present one.</source>
        <translation>Der JobStatus vor dem jetzigen.</translation>
    </message>
    <message>
        <source>The SlotID of the partitionable slot that this was cut from.</source>
        <translation>Die SlotID des partitionierbaren Slots, von dem dieser abgeteilt wurde.</translation>
    </message>
    <message>
        <source>The State of each dynamic slot.</source>
        <translation>Der State jedes dynamischen Slots.</translation>
    </message>
    <message>
        <source>The `queue` statement cannot be carried out.</source>
        <translation>Die `queue`-Anweisung lässt sich nicht ausführen.</translation>
    </message>
    <message>
        <source>The accounting groups. A subgroup is written parent.child, and its parent must be listed too.</source>
        <translation>Die Accounting-Gruppen. Eine Untergruppe schreibt man ober.unter, und ihre Obergruppe muss ebenfalls aufgeführt sein.</translation>
    </message>
    <message>
        <source>The accounting name of each dynamic slot.</source>
        <translation>Der Accounting-Name jedes dynamischen Slots.</translation>
    </message>
    <message>
        <source>The address for mail about the job.</source>
        <translation>Die Adresse für E-Mails zum Job.</translation>
    </message>
    <message>
        <source>The age after which a claim starts no further job and goes back to the negotiator. -1 is for ever.</source>
        <translation>Das Alter, ab dem ein Claim keinen weiteren Job startet und an den Negotiator zurückgeht. -1 heißt für immer.</translation>
    </message>
    <message>
        <source>The argument “%1” of %2 must be of type %3, but “%4” is of type %5, so the call is error.</source>
        <translation>Das Argument „%1“ von %2 muss vom Typ %3 sein, aber „%4“ ist vom Typ %5; der Aufruf ergibt daher error.</translation>
    </message>
    <message>
        <source>The attribute is in the other ad, or in none that the setting sees. In a slot&apos;s and the negotiator&apos;s expressions MY is the slot; in a job&apos;s it is the job.</source>
        <translation>Das Attribut steht im anderen Ad oder in keinem, das die Einstellung sieht. In den Ausdrücken eines Slots und des Negotiators ist MY der Slot, in denen eines Jobs der Job.</translation>
    </message>
    <message>
        <source>The attribute never has this value: it has one of a few, or it always or never has a domain.</source>
        <translation>Das Attribut hat nie diesen Wert: Es hat einen von wenigen, oder es hat immer oder nie eine Domain.</translation>
    </message>
    <message>
        <source>The attributes of an ad are separated by ;.</source>
        <translation>Die Attribute eines Ads werden durch ; getrennt.</translation>
    </message>
    <message>
        <source>The attributes that %1 keeps up to date are not modelled. To give machines a fixed value, use STARTD_ATTRS.</source>
        <translation>Die Attribute, die %1 aktuell hält, werden nicht modelliert. Für einen festen Wert verwenden Sie STARTD_ATTRS.</translation>
    </message>
    <message>
        <source>The base raised to a power.</source>
        <translation>Die Basis hoch einen Exponenten.</translation>
    </message>
    <message>
        <source>The best of %1 slots. Those with the same pre-job and job rank share a row.</source>
        <translation>Die besten von %1 Slots. Slots mit gleichem Pre-Job- und Job-Rang teilen sich eine Zeile.</translation>
    </message>
    <message>
        <source>The block that %1 begins on line %2 never ends. Its last line must be %3.</source>
        <translation>Der Block, den %1 in Zeile %2 beginnt, endet nie. Seine letzte Zeile muss %3 lauten.</translation>
    </message>
    <message>
        <source>The branches “%1” and “%2” are in different units.</source>
        <translation>Die Zweige „%1“ und „%2“ haben verschiedene Einheiten.</translation>
    </message>
    <message>
        <source>The ceiling of %1 can be exceeded, because the schedd fills partitionable slots from leftovers without asking. Set CLAIM_PARTITIONABLE_LEFTOVERS to false, or use a concurrency limit.</source>
        <translation>Die Obergrenze von %1 kann überschritten werden, weil der Schedd partitionierbare Slots ungefragt aus Resten füllt. Setzen Sie CLAIM_PARTITIONABLE_LEFTOVERS auf false oder verwenden Sie ein Concurrency-Limit.</translation>
    </message>
    <message>
        <source>The central manager&apos;s host name.</source>
        <translation>Der Hostname des Central Managers.</translation>
    </message>
    <message>
        <source>The change makes the negotiator exit. %1</source>
        <translation>Mit der Änderung beendet sich der Negotiator. %1</translation>
    </message>
    <message>
        <source>The character %1 has no meaning in an expression.</source>
        <translation>Das Zeichen %1 hat in einem Ausdruck keine Bedeutung.</translation>
    </message>
    <message>
        <source>The claim has ended.</source>
        <translation>Der Claim ist beendet.</translation>
    </message>
    <message>
        <source>The clock, in seconds since 1970.</source>
        <translation>Die Uhrzeit, in Sekunden seit 1970.</translation>
    </message>
    <message>
        <source>The cluster of the DAGMan job that submitted this one.</source>
        <translation>Der Cluster des DAGMan-Jobs, der diesen eingereicht hat.</translation>
    </message>
    <message>
        <source>The collector ignores ads for which this is not true.</source>
        <translation>Der Collector ignoriert Ads, für die das nicht wahr ist.</translation>
    </message>
    <message>
        <source>The compute capability, if all the slot&apos;s GPUs agree on it.</source>
        <translation>Die Compute Capability, falls sie bei allen GPUs des Slots gleich ist.</translation>
    </message>
    <message>
        <source>The concurrency limit %1 has no room: it allows %2.</source>
        <translation>Das Concurrency-Limit %1 ist ausgeschöpft: Es erlaubt %2.</translation>
    </message>
    <message>
        <source>The concurrency limits that the running job counts against.</source>
        <translation>Die Concurrency-Limits, auf die der laufende Job angerechnet wird.</translation>
    </message>
    <message>
        <source>The configuration is past Matchbook&apos;s limits of size or nesting.</source>
        <translation>Die Konfiguration überschreitet Matchbooks Grenzen für Größe oder Verschachtelung.</translation>
    </message>
    <message>
        <source>The container in which the job runs.</source>
        <translation>Der Container, in dem der Job läuft.</translation>
    </message>
    <message>
        <source>The cores in the job&apos;s slot.</source>
        <translation>Die Kerne im Slot des Jobs.</translation>
    </message>
    <message>
        <source>The cores in the whole machine.</source>
        <translation>Die Kerne des ganzen Rechners.</translation>
    </message>
    <message>
        <source>The cores in this slot. In a partitionable slot, those that are still free.</source>
        <translation>Die Kerne in diesem Slot. In einem partitionierbaren Slot die noch freien.</translation>
    </message>
    <message>
        <source>The cores of a job that asks for none.</source>
        <translation>Die Kerne eines Jobs, der keine anfordert.</translation>
    </message>
    <message>
        <source>The cores of each dynamic slot.</source>
        <translation>Die Kerne jedes dynamischen Slots.</translation>
    </message>
    <message>
        <source>The cores that HTCondor found, whatever it was told to offer.</source>
        <translation>Die Kerne, die HTCondor gefunden hat, gleich wie viele es anbieten soll.</translation>
    </message>
    <message>
        <source>The cores that a dynamic slot really gets for the job&apos;s request.</source>
        <translation>Die Kerne, die ein dynamischer Slot für die Anforderung des Jobs tatsächlich erhält.</translation>
    </message>
    <message>
        <source>The cores that the job asks for.</source>
        <translation>Die Kerne, die der Job anfordert.</translation>
    </message>
    <message>
        <source>The cores that the job has really been using.</source>
        <translation>Die Kerne, die der Job tatsächlich genutzt hat.</translation>
    </message>
    <message>
        <source>The cores that the job needs.</source>
        <translation>Die Kerne, die der Job braucht.</translation>
    </message>
    <message>
        <source>The cores that the running job is really using.</source>
        <translation>Die Kerne, die der laufende Job tatsächlich nutzt.</translation>
    </message>
    <message>
        <source>The cores that the slot had when it was made.</source>
        <translation>Die Kerne, die der Slot beim Anlegen hatte.</translation>
    </message>
    <message>
        <source>The cores to offer, in place of those detected.</source>
        <translation>Die anzubietenden Kerne, anstelle der erkannten.</translation>
    </message>
    <message numerus="yes">
        <source>The cycle makes %n match.&lt;|&gt;The cycle makes %n matches.</source>
        <translation>
            <numerusform>Der Zyklus ergibt %n Zuordnung.</numerusform>
            <numerusform>Der Zyklus ergibt %n Zuordnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The daemon shuts down at once when this is true in its own ad.</source>
        <translation>Der Daemon fährt sofort herunter, wenn das in seinem eigenen Ad wahr ist.</translation>
    </message>
    <message>
        <source>The daemon shuts down gracefully once this is true in its own ad.</source>
        <translation>Der Daemon fährt geordnet herunter, sobald das in seinem eigenen Ad wahr ist.</translation>
    </message>
    <message>
        <source>The daemons that the master runs on this machine.</source>
        <translation>Die Daemons, die der Master auf diesem Rechner ausführt.</translation>
    </message>
    <message>
        <source>The day of the month, from 1.</source>
        <translation>Der Tag des Monats, ab 1.</translation>
    </message>
    <message>
        <source>The day of the week on the machine.</source>
        <translation>Der Wochentag auf dem Rechner.</translation>
    </message>
    <message>
        <source>The day of the week, from 0 for Sunday.</source>
        <translation>Der Wochentag, ab 0 für Sonntag.</translation>
    </message>
    <message>
        <source>The day of the year, from 0.</source>
        <translation>Der Tag des Jahres, ab 0.</translation>
    </message>
    <message>
        <source>The dedicated scheduler, which places parallel jobs, is not modelled.</source>
        <translation>Der dedizierte Scheduler, der parallele Jobs platziert, wird nicht modelliert.</translation>
    </message>
    <message>
        <source>The disk space for jobs in the whole machine.</source>
        <translation>Der Plattenplatz für Jobs auf dem ganzen Rechner.</translation>
    </message>
    <message>
        <source>The disk space in the job&apos;s slot.</source>
        <translation>Der Plattenplatz im Slot des Jobs.</translation>
    </message>
    <message>
        <source>The disk space in this slot. In a partitionable slot, what is still free.</source>
        <translation>Der Plattenplatz in diesem Slot. In einem partitionierbaren Slot der noch freie.</translation>
    </message>
    <message>
        <source>The disk space of a job that asks for none.</source>
        <translation>Der Plattenplatz eines Jobs, der keinen anfordert.</translation>
    </message>
    <message>
        <source>The disk space of each dynamic slot.</source>
        <translation>Der Plattenplatz jedes dynamischen Slots.</translation>
    </message>
    <message>
        <source>The disk space that the job asks for.</source>
        <translation>Der Plattenplatz, den der Job anfordert.</translation>
    </message>
    <message>
        <source>The disk space that the job needs. A bare number is KiB; K, M, G and T may follow it.</source>
        <translation>Der Plattenplatz, den der Job braucht. Eine bloße Zahl ist in KiB; K, M, G und T dürfen folgen.</translation>
    </message>
    <message>
        <source>The disk space that the running job is using.</source>
        <translation>Der Plattenplatz, den der laufende Job nutzt.</translation>
    </message>
    <message>
        <source>The disk space that the slot had when it was made.</source>
        <translation>Der Plattenplatz, den der Slot beim Anlegen hatte.</translation>
    </message>
    <message>
        <source>The disk that a dynamic slot really gets for the job&apos;s request.</source>
        <translation>Der Plattenplatz, den ein dynamischer Slot für die Anforderung des Jobs tatsächlich erhält.</translation>
    </message>
    <message>
        <source>The distribution and its major version, such as AlmaLinux9.</source>
        <translation>Die Distribution und ihre Hauptversion, etwa AlmaLinux9.</translation>
    </message>
    <message>
        <source>The distribution&apos;s full name and release.</source>
        <translation>Der volle Name und die Ausgabe der Distribution.</translation>
    </message>
    <message>
        <source>The distribution&apos;s major version.</source>
        <translation>Die Hauptversion der Distribution.</translation>
    </message>
    <message>
        <source>The distribution&apos;s name.</source>
        <translation>Der Name der Distribution.</translation>
    </message>
    <message>
        <source>The distribution&apos;s short name.</source>
        <translation>Der Kurzname der Distribution.</translation>
    </message>
    <message>
        <source>The domain in which user names mean the same people. It ends each submitter&apos;s name.</source>
        <translation>Die Domain, in der Benutzernamen dieselben Personen meinen. Auf sie endet der Name jedes Einreichers.</translation>
    </message>
    <message>
        <source>The domain whose submitters are local. Unless it is set, nobody is remote.</source>
        <translation>Die Domain, deren Einreicher lokal sind. Ist sie nicht gesetzt, ist niemand fremd.</translation>
    </message>
    <message>
        <source>The dynamic quotas add up to %1, so the negotiator scales them down: %2.</source>
        <translation>Die dynamischen Quoten ergeben zusammen %1, daher verkleinert der Negotiator sie: %2.</translation>
    </message>
    <message>
        <source>The dynamic quotas within %1 add up to %2, so the negotiator scales them down: %3.</source>
        <translation>Die dynamischen Quoten in %1 ergeben zusammen %2, daher verkleinert der Negotiator sie: %3.</translation>
    </message>
    <message>
        <source>The dynamic slot&apos;s number within its parent.</source>
        <translation>Die Nummer des dynamischen Slots innerhalb des übergeordneten.</translation>
    </message>
    <message>
        <source>The effective priority of the job&apos;s submitter. Lower is better.</source>
        <translation>Die effektive Priorität des Einreichers des Jobs. Niedriger ist besser.</translation>
    </message>
    <message>
        <source>The effective priority of the slot&apos;s holder. Lower is better.</source>
        <translation>Die effektive Priorität des Slot-Inhabers. Niedriger ist besser.</translation>
    </message>
    <message>
        <source>The effective quota, after scaling</source>
        <translation>Die effektive Quote, nach der Skalierung</translation>
    </message>
    <message>
        <source>The example is copied into a folder of your own, with your changes.</source>
        <translation>Das Beispiel wird mit Ihren Änderungen in einen eigenen Ordner kopiert.</translation>
    </message>
    <message>
        <source>The exit code that counts as success for retries.</source>
        <translation>Der Exit-Code, der für Wiederholungen als Erfolg gilt.</translation>
    </message>
    <message>
        <source>The explanation for a hold by on_exit_hold.</source>
        <translation>Die Begründung für ein Anhalten durch on_exit_hold.</translation>
    </message>
    <message>
        <source>The explanation for a hold by periodic_hold.</source>
        <translation>Die Begründung für ein Anhalten durch periodic_hold.</translation>
    </message>
    <message>
        <source>The explanation that a job evicted by SYSTEM_PERIODIC_VACATE carries.</source>
        <translation>Die Begründung, die ein von SYSTEM_PERIODIC_VACATE geräumter Job trägt.</translation>
    </message>
    <message>
        <source>The explanation that a job evicted by this rule carries.</source>
        <translation>Die Begründung, die ein von dieser Regel geräumter Job trägt.</translation>
    </message>
    <message>
        <source>The explanation that a job held by SYSTEM_PERIODIC_HOLD carries.</source>
        <translation>Die Begründung, die ein von SYSTEM_PERIODIC_HOLD angehaltener Job trägt.</translation>
    </message>
    <message>
        <source>The explanation that a job held by WANT_HOLD carries.</source>
        <translation>Die Begründung, die ein von WANT_HOLD angehaltener Job trägt.</translation>
    </message>
    <message>
        <source>The explanation that a job held by this rule carries.</source>
        <translation>Die Begründung, die ein von dieser Regel angehaltener Job trägt.</translation>
    </message>
    <message>
        <source>The explanation that a job removed by SYSTEM_PERIODIC_REMOVE carries.</source>
        <translation>Die Begründung, die ein von SYSTEM_PERIODIC_REMOVE entfernter Job trägt.</translation>
    </message>
    <message>
        <source>The explanation that a job removed by this rule carries.</source>
        <translation>Die Begründung, die ein von dieser Regel entfernter Job trägt.</translation>
    </message>
    <message>
        <source>The exponent of this number has no digits.</source>
        <translation>Der Exponent dieser Zahl hat keine Ziffern.</translation>
    </message>
    <message>
        <source>The expression&apos;s value in another slot of the same machine.</source>
        <translation>Der Wert des Ausdrucks in einem anderen Slot desselben Rechners.</translation>
    </message>
    <message>
        <source>The expression&apos;s value in each ad of the list.</source>
        <translation>Der Wert des Ausdrucks in jedem Ad der Liste.</translation>
    </message>
    <message>
        <source>The factor %1 comes from %2, because the submitter&apos;s domain is not ACCOUNTANT_LOCAL_DOMAIN.</source>
        <translation>Der Faktor %1 stammt aus %2, weil die Domain des Einreichers nicht ACCOUNTANT_LOCAL_DOMAIN ist.</translation>
    </message>
    <message>
        <source>The factor %1 comes from %2.</source>
        <translation>Der Faktor %1 stammt aus %2.</translation>
    </message>
    <message>
        <source>The factor %1 comes from the rule for %2.</source>
        <translation>Der Faktor %1 stammt aus der Regel für %2.</translation>
    </message>
    <message>
        <source>The factor %1 is on record, and is what %2 gives.</source>
        <translation>Der Faktor %1 ist gespeichert und entspricht dem, was %2 ergibt.</translation>
    </message>
    <message>
        <source>The factor %1 is on record. It overrides %2, which would give %3 but applies only to newcomers.</source>
        <translation>Der Faktor %1 ist gespeichert. Er geht %2 vor, das %3 ergäbe, aber nur für Neue gilt.</translation>
    </message>
    <message>
        <source>The factor %1 was set by hand.</source>
        <translation>Der Faktor %1 wurde von Hand gesetzt.</translation>
    </message>
    <message>
        <source>The factor of a new submitter from outside ACCOUNTANT_LOCAL_DOMAIN.</source>
        <translation>Der Faktor eines neuen Einreichers von außerhalb der ACCOUNTANT_LOCAL_DOMAIN.</translation>
    </message>
    <message>
        <source>The factor of a new submitter in the nice-user group.</source>
        <translation>Der Faktor eines neuen Einreichers in der Gruppe nice-user.</translation>
    </message>
    <message>
        <source>The factor of a submitter who is seen for the first time. A higher factor means a smaller share.</source>
        <translation>Der Faktor eines Einreichers, der zum ersten Mal auftritt. Ein höherer Faktor bedeutet einen kleineren Anteil.</translation>
    </message>
    <message>
        <source>The factor of new submitters in this group. It orders them within the group and does not move the group ahead.</source>
        <translation>Der Faktor neuer Einreicher in dieser Gruppe. Er ordnet sie innerhalb der Gruppe und bringt die Gruppe nicht nach vorn.</translation>
    </message>
    <message>
        <source>The file in which HTCondor records the job&apos;s events.</source>
        <translation>Die Datei, in der HTCondor die Ereignisse des Jobs festhält.</translation>
    </message>
    <message>
        <source>The file makes more jobs than the schedd takes at once.</source>
        <translation>Die Datei erzeugt mehr Jobs, als der Schedd auf einmal annimmt.</translation>
    </message>
    <message>
        <source>The file names no executable.</source>
        <translation>Die Datei nennt kein Programm (executable).</translation>
    </message>
    <message>
        <source>The file should begin with “format = 1”.</source>
        <translation>Die Datei sollte mit „format = 1“ beginnen.</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark, which HTCondor refuses.</source>
        <translation>Die Datei beginnt mit einer Byte-Order-Mark, die HTCondor ablehnt.</translation>
    </message>
    <message>
        <source>The file system domain of the machine that the job came from.</source>
        <translation>Die Dateisystem-Domain des Rechners, von dem der Job kam.</translation>
    </message>
    <message>
        <source>The file that becomes standard input.</source>
        <translation>Die Datei, die zur Standardeingabe wird.</translation>
    </message>
    <message>
        <source>The file that holds a table for userMap().</source>
        <translation>Die Datei mit einer Tabelle für userMap().</translation>
    </message>
    <message>
        <source>The file that receives standard error.</source>
        <translation>Die Datei, die die Standardfehlerausgabe aufnimmt.</translation>
    </message>
    <message>
        <source>The file that receives standard output.</source>
        <translation>Die Datei, die die Standardausgabe aufnimmt.</translation>
    </message>
    <message>
        <source>The file&apos;s name has only letters, digits, underscores, hyphens and dots.</source>
        <translation>Der Dateiname besteht nur aus Buchstaben, Ziffern, Unterstrichen, Bindestrichen und Punkten.</translation>
    </message>
    <message>
        <source>The files to copy back. By default, all new files in the job&apos;s folder.</source>
        <translation>Die zurückzukopierenden Dateien. Standardmäßig alle neuen Dateien im Ordner des Jobs.</translation>
    </message>
    <message>
        <source>The files to copy to the slot, with commas between them.</source>
        <translation>Die zum Slot zu kopierenden Dateien, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The first key by which matching slots are ordered, before the job&apos;s own rank. The highest wins. It is kept in 32 bits.</source>
        <translation>Das erste Kriterium, nach dem passende Slots geordnet werden, vor dem eigenen Rang des Jobs. Der höchste Wert gewinnt. Er wird in 32 Bit gehalten.</translation>
    </message>
    <message>
        <source>The first rule whose pattern fits a submitter&apos;s full name sets its factor. * stands for any text.</source>
        <translation>Die erste Regel, deren Muster zum vollen Namen eines Einreichers passt, setzt seinen Faktor. * steht für beliebigen Text.</translation>
    </message>
    <message>
        <source>The first two arguments look swapped. The function is %1.</source>
        <translation>Die ersten beiden Argumente scheinen vertauscht. Die Funktion lautet %1.</translation>
    </message>
    <message>
        <source>The floor of the slot&apos;s holder.</source>
        <translation>Die Untergrenze des Slot-Inhabers.</translation>
    </message>
    <message>
        <source>The folder against which the job&apos;s relative paths are read.</source>
        <translation>Der Ordner, auf den sich die relativen Pfade des Jobs beziehen.</translation>
    </message>
    <message>
        <source>The folder config.d is not read. To read it, add: LOCAL_CONFIG_DIR = config.d</source>
        <translation>Der Ordner config.d wird nicht gelesen. Ergänzen Sie dafür: LOCAL_CONFIG_DIR = config.d</translation>
    </message>
    <message>
        <source>The greatest change is for %1, whose cores go from %2 to %3.</source>
        <translation>Am meisten ändert sich für %1: von %2 auf %3 Kerne.</translation>
    </message>
    <message>
        <source>The greatest item of a list. It takes one list, not several numbers.</source>
        <translation>Das größte Element einer Liste. Es nimmt eine Liste, nicht mehrere Zahlen.</translation>
    </message>
    <message>
        <source>The greatest of the numbers in the list.</source>
        <translation>Die größte Zahl in der Liste.</translation>
    </message>
    <message>
        <source>The group and user that the job is charged to, as in cms.alice. A job in no group lacks it.</source>
        <translation>Gruppe und Benutzer, denen der Job angerechnet wird, wie in cms.alice. Einem Job ohne Gruppe fehlt es.</translation>
    </message>
    <message>
        <source>The group and user that the slot is charged to, with the domain.</source>
        <translation>Gruppe und Benutzer, denen der Slot angerechnet wird, mit Domain.</translation>
    </message>
    <message>
        <source>The group has all that its quota and any surplus allow, which is %1.</source>
        <translation>Die Gruppe hat alles, was Quote und Überschuss erlauben, nämlich %1.</translation>
    </message>
    <message>
        <source>The group in whose turn the slot was matched.</source>
        <translation>Die Gruppe, in deren Runde der Slot zugeordnet wurde.</translation>
    </message>
    <message>
        <source>The group of the job&apos;s submitter.</source>
        <translation>Die Gruppe des Einreichers des Jobs.</translation>
    </message>
    <message>
        <source>The group of the slot&apos;s holder.</source>
        <translation>Die Gruppe des Slot-Inhabers.</translation>
    </message>
    <message>
        <source>The group whose quota the job uses. An unknown group counts as none.</source>
        <translation>Die Gruppe, deren Quote der Job nutzt. Eine unbekannte Gruppe zählt als keine.</translation>
    </message>
    <message>
        <source>The group whose turn it is.</source>
        <translation>Die Gruppe, die an der Reihe ist.</translation>
    </message>
    <message>
        <source>The group&apos;s name.</source>
        <translation>Der Name der Gruppe.</translation>
    </message>
    <message>
        <source>The group&apos;s quota as a fraction of what its parent has left after static quotas.</source>
        <translation>Die Quote der Gruppe als Bruchteil dessen, was ihrer Obergruppe nach den statischen Quoten bleibt.</translation>
    </message>
    <message>
        <source>The group&apos;s quota as an amount of slot weight, by default cores. It overrides a dynamic quota.</source>
        <translation>Die Quote der Gruppe als Menge an Slot-Gewicht, standardmäßig Kerne. Sie geht einer dynamischen Quote vor.</translation>
    </message>
    <message>
        <source>The group&apos;s quota.</source>
        <translation>Die Quote der Gruppe.</translation>
    </message>
    <message>
        <source>The highest compute capability that will do. It needs request_gpus.</source>
        <translation>Die höchste zulässige Compute Capability. Es braucht request_gpus.</translation>
    </message>
    <message>
        <source>The highest value is evicted first, and a lower priority value is better, so this evicts the best user.</source>
        <translation>Der höchste Wert wird zuerst verdrängt, und ein niedrigerer Prioritätswert ist besser; das verdrängt also den besten Benutzer.</translation>
    </message>
    <message>
        <source>The hours part of a time.</source>
        <translation>Die Stunden einer Zeit.</translation>
    </message>
    <message>
        <source>The ids of the slot&apos;s GPUs.</source>
        <translation>Die IDs der GPUs des Slots.</translation>
    </message>
    <message>
        <source>The image for a job that runs in a Singularity container.</source>
        <translation>Das Image für einen Job, der in einem Singularity-Container läuft.</translation>
    </message>
    <message>
        <source>The items in a list, the attributes in an ad or the bytes in a string.</source>
        <translation>Die Anzahl der Elemente einer Liste, der Attribute eines Ads oder der Bytes einer Zeichenkette.</translation>
    </message>
    <message>
        <source>The items would come from a command or from standard input, which Matchbook does not read. Save them to a file and name that.</source>
        <translation>Die Einträge kämen von einem Befehl oder der Standardeingabe, die Matchbook nicht liest. Speichern Sie sie in einer Datei und nennen Sie diese.</translation>
    </message>
    <message numerus="yes">
        <source>The job accepts %n slot, whose own Requirements refuse it.&lt;|&gt;The job accepts %n slots, and their own Requirements all refuse it.</source>
        <translation>
            <numerusform>Der Job akzeptiert %n Slot, dessen eigene Requirements ihn ablehnen.</numerusform>
            <numerusform>Der Job akzeptiert %n Slots, deren eigene Requirements ihn alle ablehnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The job could run on %n slot.&lt;|&gt;The job could run on %n slots.</source>
        <translation>
            <numerusform>Der Job könnte auf %n Slot laufen.</numerusform>
            <numerusform>Der Job könnte auf %n Slots laufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The job does not stay idle: it starts on %1 in cycle %2.</source>
        <translation>Der Job bleibt nicht wartend: Er startet in Zyklus %2 auf %1.</translation>
    </message>
    <message>
        <source>The job exits with code %1.</source>
        <translation>Der Job endet mit Code %1.</translation>
    </message>
    <message>
        <source>The job fails one of the schedd&apos;s submit requirements.</source>
        <translation>Der Job verfehlt eine der Submit-Anforderungen des Schedds.</translation>
    </message>
    <message>
        <source>The job has a %1 of its own, and a bare name finds that one, not the slot&apos;s.</source>
        <translation>Der Job hat ein eigenes %1, und ein bloßer Name findet dieses, nicht das des Slots.</translation>
    </message>
    <message>
        <source>The job has exited.</source>
        <translation>Der Job ist beendet.</translation>
    </message>
    <message>
        <source>The job has no attribute %1.</source>
        <translation>Der Job hat kein Attribut %1.</translation>
    </message>
    <message>
        <source>The job has run for longer than its %1.</source>
        <translation>Der Job läuft länger, als sein %1 erlaubt.</translation>
    </message>
    <message>
        <source>The job is gone.</source>
        <translation>Der Job ist weg.</translation>
    </message>
    <message>
        <source>The job is held after its program has run this long.</source>
        <translation>Der Job wird angehalten, wenn sein Programm so lange gelaufen ist.</translation>
    </message>
    <message>
        <source>The job is held after this long on a slot, file transfer included.</source>
        <translation>Nach so langer Zeit auf einem Slot, samt Dateiübertragung, wird der Job angehalten.</translation>
    </message>
    <message>
        <source>The job is held, so it is not matched at all.</source>
        <translation>Der Job ist angehalten und wird daher gar nicht zugeordnet.</translation>
    </message>
    <message>
        <source>The job is not one that the negotiator finds a slot for.</source>
        <translation>Für einen solchen Job sucht der Negotiator keinen Slot.</translation>
    </message>
    <message>
        <source>The job is running on %1.</source>
        <translation>Der Job läuft auf %1.</translation>
    </message>
    <message numerus="yes">
        <source>The job matches %n slot, which is taken and may not be preempted.&lt;|&gt;The job matches %n slots, which are all taken and may not be preempted.</source>
        <translation>
            <numerusform>Der Job passt zu %n Slot, der belegt ist und nicht verdrängt werden darf.</numerusform>
            <numerusform>Der Job passt zu %n Slots, die alle belegt sind und nicht verdrängt werden dürfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The job runs again whenever it ends, even after a success, until someone removes it.</source>
        <translation>Der Job läuft nach jedem Ende erneut, auch nach einem Erfolg, bis ihn jemand entfernt.</translation>
    </message>
    <message>
        <source>The job starts.</source>
        <translation>Der Job startet.</translation>
    </message>
    <message numerus="yes">
        <source>The job waits for room: it fits %n partitionable slot once running jobs end.&lt;|&gt;The job waits for room: it fits %n partitionable slots once running jobs end.</source>
        <translation>
            <numerusform>Der Job wartet auf Platz: Er passt auf %n partitionierbaren Slot, sobald laufende Jobs enden.</numerusform>
            <numerusform>Der Job wartet auf Platz: Er passt auf %n partitionierbare Slots, sobald laufende Jobs enden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The job was evicted, and waits for another slot.</source>
        <translation>Der Job wurde geräumt und wartet auf einen anderen Slot.</translation>
    </message>
    <message>
        <source>The job would preempt %1.</source>
        <translation>Der Job würde %1 verdrängen.</translation>
    </message>
    <message>
        <source>The job&apos;s %1 would be “%2”, which is not an expression.</source>
        <translation>%1 des Jobs wäre „%2“, und das ist kein Ausdruck.</translation>
    </message>
    <message>
        <source>The job&apos;s Rank is not a number here, which counts as 0.</source>
        <translation>Der Rank des Jobs ist hier keine Zahl und zählt als 0.</translation>
    </message>
    <message>
        <source>The job&apos;s Requirements are missing, or true of no slot.</source>
        <translation>Die Requirements des Jobs fehlen oder sind für keinen Slot wahr.</translation>
    </message>
    <message>
        <source>The job&apos;s Requirements are not true</source>
        <translation>Requirements des Jobs nicht wahr</translation>
    </message>
    <message>
        <source>The job&apos;s group alone.</source>
        <translation>Nur die Gruppe des Jobs.</translation>
    </message>
    <message>
        <source>The job&apos;s log has this name too, so one overwrites the other.</source>
        <translation>Das Log des Jobs heißt auch so, daher überschreibt eines das andere.</translation>
    </message>
    <message>
        <source>The job&apos;s memory, with shared pages divided among their users.</source>
        <translation>Der Speicher des Jobs, wobei gemeinsame Seiten unter ihren Nutzern aufgeteilt werden.</translation>
    </message>
    <message>
        <source>The job&apos;s number within its cluster, from 0.</source>
        <translation>Die Nummer des Jobs in seinem Cluster, ab 0.</translation>
    </message>
    <message>
        <source>The job&apos;s own, lower retirement time.</source>
        <translation>Die eigene, kürzere Auslaufzeit des Jobs.</translation>
    </message>
    <message>
        <source>The job&apos;s own, lower vacate time.</source>
        <translation>Die eigene, kürzere Räumfrist des Jobs.</translation>
    </message>
    <message>
        <source>The job&apos;s virtual memory. Before it runs, the size of its program.</source>
        <translation>Der virtuelle Speicher des Jobs. Vor dem Lauf die Größe seines Programms.</translation>
    </message>
    <message>
        <source>The jobs that refuse it</source>
        <translation>Die Jobs, die ihn ablehnen</translation>
    </message>
    <message>
        <source>The kind of job. Container jobs count as vanilla.</source>
        <translation>Die Art des Jobs. Container-Jobs zählen als vanilla.</translation>
    </message>
    <message>
        <source>The kind of job. The default is vanilla.</source>
        <translation>Die Art des Jobs. Standard ist vanilla.</translation>
    </message>
    <message>
        <source>The kind of operating system.</source>
        <translation>Die Art des Betriebssystems.</translation>
    </message>
    <message>
        <source>The larger amounts of memory to try after the job has run out.</source>
        <translation>Die größeren Speichermengen, die versucht werden, nachdem dem Job der Speicher ausgegangen ist.</translation>
    </message>
    <message>
        <source>The last edit to this file is still being worked in.</source>
        <translation>Die letzte Änderung an dieser Datei wird noch eingearbeitet.</translation>
    </message>
    <message>
        <source>The least item of a list. It takes one list, not several numbers.</source>
        <translation>Das kleinste Element einer Liste. Es nimmt eine Liste, nicht mehrere Zahlen.</translation>
    </message>
    <message>
        <source>The least memory that each GPU must have. It needs request_gpus.</source>
        <translation>Der Speicher, den jede GPU mindestens haben muss. Es braucht request_gpus.</translation>
    </message>
    <message>
        <source>The least of the numbers in the list.</source>
        <translation>Die kleinste Zahl in der Liste.</translation>
    </message>
    <message>
        <source>The least pause between two cycles.</source>
        <translation>Die kürzeste Pause zwischen zwei Zyklen.</translation>
    </message>
    <message>
        <source>The least time between evaluations of the periodic policies.</source>
        <translation>Die kürzeste Zeit zwischen zwei Auswertungen der periodischen Richtlinien.</translation>
    </message>
    <message>
        <source>The least time from the start of one cycle to the start of the next.</source>
        <translation>Die kürzeste Zeit vom Beginn eines Zyklus bis zum Beginn des nächsten.</translation>
    </message>
    <message>
        <source>The least value goes first, and true counts as 1, so the group that this picks out goes last.</source>
        <translation>Der kleinste Wert kommt zuerst, und true zählt als 1; die hier ausgewählte Gruppe kommt also zuletzt.</translation>
    </message>
    <message>
        <source>The level of the x86-64 instruction set, such as x86_64-v3.</source>
        <translation>Die Stufe des x86-64-Befehlssatzes, etwa x86_64-v3.</translation>
    </message>
    <message>
        <source>The limit works in the requirements of a job. The same expression in START stops every job, until it lets dynamic slots through.</source>
        <translation>Die Grenze funktioniert in den Requirements eines Jobs. Derselbe Ausdruck in START stoppt jeden Job, bis er dynamische Slots durchlässt.</translation>
    </message>
    <message>
        <source>The line is neither `name = value` nor a `queue` statement.</source>
        <translation>Die Zeile ist weder `name = value` noch eine `queue`-Anweisung.</translation>
    </message>
    <message>
        <source>The line is no statement, so HTCondor does not start.</source>
        <translation>Die Zeile ist keine Anweisung, daher startet HTCondor nicht.</translation>
    </message>
    <message>
        <source>The lines of a table for userMap().</source>
        <translation>Die Zeilen einer Tabelle für userMap().</translation>
    </message>
    <message>
        <source>The list has no item %1; its items count from 0.</source>
        <translation>Die Liste hat kein Element %1; gezählt wird ab 0.</translation>
    </message>
    <message>
        <source>The load of the whole machine.</source>
        <translation>Die Last des ganzen Rechners.</translation>
    </message>
    <message>
        <source>The load that is counted against this slot.</source>
        <translation>Die Last, die diesem Slot angerechnet wird.</translation>
    </message>
    <message>
        <source>The longest wait between two cycles.</source>
        <translation>Die längste Wartezeit zwischen zwei Zyklen.</translation>
    </message>
    <message>
        <source>The lowest CUDA version that the driver must support. It needs request_gpus.</source>
        <translation>Die CUDA-Version, die der Treiber mindestens unterstützen muss. Es braucht request_gpus.</translation>
    </message>
    <message>
        <source>The lowest compute capability that will do. It needs request_gpus.</source>
        <translation>Die niedrigste zulässige Compute Capability. Es braucht request_gpus.</translation>
    </message>
    <message>
        <source>The machine that holds the claim.</source>
        <translation>Der Rechner, der den Claim hält.</translation>
    </message>
    <message>
        <source>The machine&apos;s clock when it made this ad.</source>
        <translation>Die Uhrzeit des Rechners, als er dieses Ad erzeugte.</translation>
    </message>
    <message>
        <source>The machine&apos;s full host name.</source>
        <translation>Der vollständige Hostname des Rechners.</translation>
    </message>
    <message>
        <source>The major version times 100, plus the minor version.</source>
        <translation>Die Hauptversion mal 100, plus die Nebenversion.</translation>
    </message>
    <message>
        <source>The mean of a list. Undefined items are skipped.</source>
        <translation>Der Mittelwert einer Liste. Elemente, die undefined sind, werden übergangen.</translation>
    </message>
    <message>
        <source>The mean of the numbers in the list. For integers it drops the fraction.</source>
        <translation>Der Mittelwert der Zahlen in der Liste. Bei ganzen Zahlen entfällt der Bruchteil.</translation>
    </message>
    <message>
        <source>The memory and swap space in the whole machine.</source>
        <translation>Speicher und Swap des ganzen Rechners.</translation>
    </message>
    <message>
        <source>The memory at which the kernel kills the job, under the custom limit policy.</source>
        <translation>Der Speicherverbrauch, bei dem der Kernel den Job unter der Limit-Richtlinie custom abbricht.</translation>
    </message>
    <message>
        <source>The memory in the job&apos;s slot.</source>
        <translation>Der Speicher im Slot des Jobs.</translation>
    </message>
    <message>
        <source>The memory in the whole machine.</source>
        <translation>Der Speicher des ganzen Rechners.</translation>
    </message>
    <message>
        <source>The memory in this slot. In a partitionable slot, what is still free.</source>
        <translation>Der Speicher in diesem Slot. In einem partitionierbaren Slot der noch freie.</translation>
    </message>
    <message>
        <source>The memory of a job that asks for none.</source>
        <translation>Der Speicher eines Jobs, der keinen anfordert.</translation>
    </message>
    <message>
        <source>The memory of each GPU, if all the slot&apos;s GPUs agree on it.</source>
        <translation>Der Speicher jeder GPU, falls er bei allen GPUs des Slots gleich ist.</translation>
    </message>
    <message>
        <source>The memory of each dynamic slot.</source>
        <translation>Der Speicher jedes dynamischen Slots.</translation>
    </message>
    <message>
        <source>The memory that HTCondor found, whatever it was told to offer.</source>
        <translation>Der Speicher, den HTCondor gefunden hat, gleich wie viel es anbieten soll.</translation>
    </message>
    <message>
        <source>The memory that a dynamic slot really gets for the job&apos;s request.</source>
        <translation>Der Speicher, den ein dynamischer Slot für die Anforderung des Jobs tatsächlich erhält.</translation>
    </message>
    <message>
        <source>The memory that the job asks for.</source>
        <translation>Der Speicher, den der Job anfordert.</translation>
    </message>
    <message>
        <source>The memory that the job needs. A bare number is MiB; K, M, G and T may follow it.</source>
        <translation>Der Speicher, den der Job braucht. Eine bloße Zahl ist in MiB; K, M, G und T dürfen folgen.</translation>
    </message>
    <message>
        <source>The memory that the slot had when it was made.</source>
        <translation>Der Speicher, den der Slot beim Anlegen hatte.</translation>
    </message>
    <message>
        <source>The memory to offer, in place of that detected.</source>
        <translation>Der anzubietende Speicher, anstelle des erkannten.</translation>
    </message>
    <message>
        <source>The minutes part of a time.</source>
        <translation>Die Minuten einer Zeit.</translation>
    </message>
    <message>
        <source>The model, if all the slot&apos;s GPUs agree on it.</source>
        <translation>Das Modell, falls es bei allen GPUs des Slots gleich ist.</translation>
    </message>
    <message>
        <source>The moment at which the program is to start.</source>
        <translation>Der Zeitpunkt, zu dem das Programm starten soll.</translation>
    </message>
    <message>
        <source>The month of a point in time, from 1.</source>
        <translation>Der Monat eines Zeitpunkts, ab 1.</translation>
    </message>
    <message>
        <source>The most disk space that the job has used. Before it runs, the size of its input.</source>
        <translation>Der meiste Plattenplatz, den der Job genutzt hat. Vor dem Lauf die Größe seiner Eingabe.</translation>
    </message>
    <message>
        <source>The most memory that the job has used.</source>
        <translation>Der höchste Speicherverbrauch des Jobs.</translation>
    </message>
    <message>
        <source>The most memory that the running job has used.</source>
        <translation>Der höchste Speicherverbrauch des laufenden Jobs.</translation>
    </message>
    <message>
        <source>The most physical memory that the job has used.</source>
        <translation>Der höchste Verbrauch des Jobs an physischem Speicher.</translation>
    </message>
    <message>
        <source>The most physical memory that the running job has used.</source>
        <translation>Der höchste Verbrauch des laufenden Jobs an physischem Speicher.</translation>
    </message>
    <message>
        <source>The name of a group or a user cannot hold blanks.</source>
        <translation>Der Name einer Gruppe oder eines Benutzers darf keine Leerzeichen enthalten.</translation>
    </message>
    <message>
        <source>The name under which condor_q shows the job.</source>
        <translation>Der Name, unter dem condor_q den Job zeigt.</translation>
    </message>
    <message>
        <source>The name under which condor_q shows these jobs together.</source>
        <translation>Der Name, unter dem condor_q diese Jobs zusammen zeigt.</translation>
    </message>
    <message>
        <source>The name under which the job&apos;s usage is recorded.</source>
        <translation>Der Name, unter dem die Nutzung des Jobs verbucht wird.</translation>
    </message>
    <message>
        <source>The named rules that apply besides SYSTEM_PERIODIC_HOLD.</source>
        <translation>Die benannten Regeln, die neben SYSTEM_PERIODIC_HOLD gelten.</translation>
    </message>
    <message>
        <source>The named rules that apply besides SYSTEM_PERIODIC_RELEASE.</source>
        <translation>Die benannten Regeln, die neben SYSTEM_PERIODIC_RELEASE gelten.</translation>
    </message>
    <message>
        <source>The named rules that apply besides SYSTEM_PERIODIC_REMOVE.</source>
        <translation>Die benannten Regeln, die neben SYSTEM_PERIODIC_REMOVE gelten.</translation>
    </message>
    <message>
        <source>The named rules that apply besides SYSTEM_PERIODIC_VACATE.</source>
        <translation>Die benannten Regeln, die neben SYSTEM_PERIODIC_VACATE gelten.</translation>
    </message>
    <message>
        <source>The names of the resources that the slot counts.</source>
        <translation>Die Namen der Ressourcen, die der Slot zählt.</translation>
    </message>
    <message>
        <source>The names that an attribute&apos;s expression reads and its own ad lacks.</source>
        <translation>Die Namen, die der Ausdruck eines Attributs liest und die seinem eigenen Ad fehlen.</translation>
    </message>
    <message>
        <source>The nearest integer at or above the number. Undefined gives error.</source>
        <translation>Die Zahl, auf eine ganze aufgerundet. Undefined ergibt error.</translation>
    </message>
    <message>
        <source>The nearest integer at or below the number. Undefined gives error.</source>
        <translation>Die Zahl, auf eine ganze abgerundet. Undefined ergibt error.</translation>
    </message>
    <message>
        <source>The nearest integer. A half goes to the even one.</source>
        <translation>Die nächste ganze Zahl. Eine Hälfte wird zur geraden gerundet.</translation>
    </message>
    <message>
        <source>The negotiator drops %1, because GROUP_NAMES does not list its parent. List %2, and set %3.</source>
        <translation>Der Negotiator verwirft %1, weil die Obergruppe nicht in GROUP_NAMES steht. Tragen Sie %2 ein und setzen Sie %3.</translation>
    </message>
    <message>
        <source>The negotiator finds a slot, and its startd then refuses the claim, cycle after cycle.</source>
        <translation>Der Negotiator findet einen Slot, und dessen Startd lehnt dann den Claim ab, Zyklus für Zyklus.</translation>
    </message>
    <message>
        <source>The negotiator finds a slot, and the schedd then finds no job that matches it without the Submitter attributes.</source>
        <translation>Der Negotiator findet einen Slot, und der Schedd findet dann keinen Job, der ohne die Submitter-Attribute dazu passt.</translation>
    </message>
    <message>
        <source>The negotiator is not running, because of a mistake in the configuration.</source>
        <translation>Der Negotiator läuft nicht, wegen eines Fehlers in der Konfiguration.</translation>
    </message>
    <message>
        <source>The negotiator keeps about 7 digits of %1, so beside this term “%2” makes no difference. Use smaller weights.</source>
        <translation>Der Negotiator behält etwa 7 Stellen von %1, daher macht „%2“ neben diesem Term keinen Unterschied. Verwenden Sie kleinere Gewichte.</translation>
    </message>
    <message>
        <source>The negotiator keeps its ranks in 32 bits. A term is lost beside one that is some 17 million times larger.</source>
        <translation>Der Negotiator hält seine Ränge in 32 Bit. Ein Term geht neben einem rund 17 Millionen Mal größeren verloren.</translation>
    </message>
    <message>
        <source>The negotiator would exit. %1</source>
        <translation>Der Negotiator würde sich beenden. %1</translation>
    </message>
    <message>
        <source>The newest CUDA runtime that the GPU&apos;s driver supports: 12040 is 12.4.</source>
        <translation>Die neueste CUDA-Laufzeit, die der Treiber der GPU unterstützt: 12040 ist 12.4.</translation>
    </message>
    <message>
        <source>The newest CUDA runtime that the driver supports: 12040 is 12.4.</source>
        <translation>Die neueste CUDA-Laufzeit, die der Treiber unterstützt: 12040 ist 12.4.</translation>
    </message>
    <message>
        <source>The next free slot for one subgroup</source>
        <translation>Der nächste freie Slot für eine Untergruppe</translation>
    </message>
    <message>
        <source>The number is outside what the setting takes. A dynamic quota is a fraction, and a static one counts cores.</source>
        <translation>Die Zahl liegt außerhalb dessen, was die Einstellung annimmt. Eine dynamische Quote ist ein Bruchteil, eine statische zählt Kerne.</translation>
    </message>
    <message>
        <source>The number of the SLOT_TYPE knob that made the slot.</source>
        <translation>Die Nummer des Parameters SLOT_TYPE, der den Slot angelegt hat.</translation>
    </message>
    <message>
        <source>The number that jobs submitted together share.</source>
        <translation>Die Nummer, die gemeinsam eingereichte Jobs teilen.</translation>
    </message>
    <message>
        <source>The options of “from table” are not modelled. Without them, the first line names the columns.</source>
        <translation>Die Optionen von „from table“ werden nicht modelliert. Ohne sie benennt die erste Zeile die Spalten.</translation>
    </message>
    <message>
        <source>The part of the machine&apos;s load that jobs cause.</source>
        <translation>Der Teil der Last des Rechners, den Jobs verursachen.</translation>
    </message>
    <message>
        <source>The part of the slot&apos;s load that its job causes.</source>
        <translation>Der Teil der Last des Slots, den sein Job verursacht.</translation>
    </message>
    <message>
        <source>The parts as one string. One undefined part makes the result undefined.</source>
        <translation>Die Teile als eine Zeichenkette. Ist ein Teil undefined, ist es auch das Ergebnis.</translation>
    </message>
    <message>
        <source>The parts before and after the @, as a list of two. With no @, the first is empty.</source>
        <translation>Die Teile vor und nach dem @, als Zweierliste. Ohne @ ist der erste leer.</translation>
    </message>
    <message>
        <source>The parts before and after the @, as a list of two. With no @, the second is empty.</source>
        <translation>Die Teile vor und nach dem @, als Zweierliste. Ohne @ ist der zweite leer.</translation>
    </message>
    <message>
        <source>The parts, or the items of a list, with the separator between them.</source>
        <translation>Die Teile oder die Elemente einer Liste, mit dem Trenner dazwischen.</translation>
    </message>
    <message>
        <source>The path of the job&apos;s program.</source>
        <translation>Der Pfad zum Programm des Jobs.</translation>
    </message>
    <message>
        <source>The pattern comes before the text, and the item before the list.</source>
        <translation>Das Muster steht vor dem Text und das Element vor der Liste.</translation>
    </message>
    <message>
        <source>The pattern compiles, but has a shell&apos;s wildcard, a doubled backslash or an option that is ignored.</source>
        <translation>Das Muster ist gültig, enthält aber einen Shell-Platzhalter, einen doppelten Backslash oder eine Option, die ignoriert wird.</translation>
    </message>
    <message>
        <source>The pattern does not compile.</source>
        <translation>Das Muster ist ungültig.</translation>
    </message>
    <message>
        <source>The picture cannot be written.</source>
        <translation>Das Bild lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>The policy differs, but the sample jobs run as before.</source>
        <translation>Die Richtlinie ist anders, aber die Beispieljobs laufen wie zuvor.</translation>
    </message>
    <message>
        <source>The pool had not come to rest when the simulation stopped.</source>
        <translation>Der Pool war noch nicht zur Ruhe gekommen, als die Simulation endete.</translation>
    </message>
    <message>
        <source>The pool has no limit called %1, so this limits nothing. Did you mean %2?</source>
        <translation>Der Pool hat kein Limit namens %1, daher begrenzt das nichts. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>The pool has no slot or machine %1.</source>
        <translation>Der Pool hat weder Slot noch Rechner %1.</translation>
    </message>
    <message>
        <source>The pool settles after each cluster of jobs, instead of seeing them all at once.</source>
        <translation>Der Pool kommt nach jedem Job-Cluster zur Ruhe, statt alle auf einmal zu sehen.</translation>
    </message>
    <message>
        <source>The pool-wide limits that the job counts against.</source>
        <translation>Die poolweiten Limits, auf die der Job angerechnet wird.</translation>
    </message>
    <message numerus="yes">
        <source>The pre-job rank is &lt;b&gt;undefined&lt;/b&gt; on %Ln slot.&lt;|&gt;The pre-job rank is &lt;b&gt;undefined&lt;/b&gt; on %Ln slots.</source>
        <translation>
            <numerusform>Der Pre-Job-Rang ist auf %Ln Slot &lt;b&gt;undefined&lt;/b&gt;.</numerusform>
            <numerusform>Der Pre-Job-Rang ist auf %Ln Slots &lt;b&gt;undefined&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>The present moment as a point in time. For arithmetic with ads&apos; dates, use time().</source>
        <translation>Der jetzige Moment als Zeitpunkt. Zum Rechnen mit den Zeitangaben in Ads verwenden Sie time().</translation>
    </message>
    <message>
        <source>The present moment, in seconds since 1970.</source>
        <translation>Der jetzige Moment, in Sekunden seit 1970.</translation>
    </message>
    <message>
        <source>The processor architecture.</source>
        <translation>Die Prozessorarchitektur.</translation>
    </message>
    <message>
        <source>The processor time that the job has spent in its own code.</source>
        <translation>Die Prozessorzeit, die der Job in seinem eigenen Code verbracht hat.</translation>
    </message>
    <message>
        <source>The processor time that the job has spent in the kernel.</source>
        <translation>Die Prozessorzeit, die der Job im Kernel verbracht hat.</translation>
    </message>
    <message>
        <source>The program of this entry in STARTD_CRON_JOBLIST.</source>
        <translation>Das Programm dieses Eintrags in STARTD_CRON_JOBLIST.</translation>
    </message>
    <message>
        <source>The program to run.</source>
        <translation>Das auszuführende Programm.</translation>
    </message>
    <message>
        <source>The program&apos;s arguments. Inside double quotes, single quotes keep words together.</source>
        <translation>Die Argumente des Programms. In doppelten Anführungszeichen lassen sich Wörter mit einfachen zusammenhalten.</translation>
    </message>
    <message>
        <source>The programs that run now and then to add attributes to the slots.</source>
        <translation>Die Programme, die ab und zu laufen, um den Slots Attribute hinzuzufügen.</translation>
    </message>
    <message>
        <source>The project has no [[checks]].</source>
        <translation>Das Projekt hat keine [[checks]].</translation>
    </message>
    <message>
        <source>The project has no slots.</source>
        <translation>Das Projekt hat keine Slots.</translation>
    </message>
    <message>
        <source>The project that the job belongs to.</source>
        <translation>Das Projekt, zu dem der Job gehört.</translation>
    </message>
    <message>
        <source>The project uses something that Matchbook&apos;s predictions leave out.</source>
        <translation>Das Projekt verwendet etwas, das Matchbooks Vorhersagen außer Acht lassen.</translation>
    </message>
    <message>
        <source>The project&apos;s configuration sets this: %1</source>
        <translation>Die Konfiguration des Projekts setzt das: %1</translation>
    </message>
    <message>
        <source>The queue has no job %1.</source>
        <translation>Die Warteschlange hat keinen Job %1.</translation>
    </message>
    <message>
        <source>The queue has no such job.</source>
        <translation>Die Warteschlange hat keinen solchen Job.</translation>
    </message>
    <message>
        <source>The quota of the holder&apos;s group.</source>
        <translation>Die Quote der Gruppe des Inhabers.</translation>
    </message>
    <message>
        <source>The quota of the submitter&apos;s group.</source>
        <translation>Die Quote der Gruppe des Einreichers.</translation>
    </message>
    <message>
        <source>The quotas of sibling groups add up to more than their parent has.</source>
        <translation>Die Quoten benachbarter Gruppen ergeben zusammen mehr, als ihre Obergruppe hat.</translation>
    </message>
    <message>
        <source>The quote that opens here is never closed.</source>
        <translation>Das Anführungszeichen hier wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The quotes do not pair up. Put the whole value in double quotes, group words with single quotes, and double any quote that is meant as itself.</source>
        <translation>Die Anführungszeichen gehen nicht auf. Setzen Sie den ganzen Wert in doppelte, fassen Sie Wörter mit einfachen zusammen und verdoppeln Sie jedes, das wörtlich gemeint ist.</translation>
    </message>
    <message>
        <source>The quotes make this a string, which %1 can do nothing with.</source>
        <translation>Die Anführungszeichen machen daraus eine Zeichenkette, mit der %1 nichts anfangen kann.</translation>
    </message>
    <message>
        <source>The rank of every job that states none.</source>
        <translation>Der Rang jedes Jobs, der keinen angibt.</translation>
    </message>
    <message>
        <source>The ranks are equal, but %1 would have to be preempted.</source>
        <translation>Die Ränge sind gleich, aber auf %1 müsste verdrängt werden.</translation>
    </message>
    <message>
        <source>The ranks are equal, but this slot prefers the job to its present one, and %1 does not.</source>
        <translation>Die Ränge sind gleich, aber dieser Slot zieht den Job seinem jetzigen vor, %1 dagegen nicht.</translation>
    </message>
    <message>
        <source>The real priority follows recent usage, and is at least 0.5.</source>
        <translation>Die reale Priorität folgt der jüngsten Nutzung und ist mindestens 0,5.</translation>
    </message>
    <message>
        <source>The remainder of a real number is error. Convert it with int().</source>
        <translation>Der Rest einer Gleitkommazahl ist error. Wandeln Sie sie mit int() um.</translation>
    </message>
    <message>
        <source>The requirements refer to themselves. To add to an earlier line, write $(requirements).</source>
        <translation>Die requirements verweisen auf sich selbst. Um eine frühere Zeile zu ergänzen, schreiben Sie $(requirements).</translation>
    </message>
    <message>
        <source>The result of a floating-point benchmark. It is missing until the benchmark has run.</source>
        <translation>Das Ergebnis eines Gleitkomma-Benchmarks. Es fehlt, bis der Benchmark gelaufen ist.</translation>
    </message>
    <message>
        <source>The result of an integer benchmark. It is missing until the benchmark has run.</source>
        <translation>Das Ergebnis eines Ganzzahl-Benchmarks. Es fehlt, bis der Benchmark gelaufen ist.</translation>
    </message>
    <message>
        <source>The result with the pattern&apos;s groups filled in, or an empty string if the pattern is not found.</source>
        <translation>Das Ergebnis mit eingesetzten Gruppen des Musters, oder eine leere Zeichenkette, wenn das Muster nicht vorkommt.</translation>
    </message>
    <message>
        <source>The rules that every new job has to pass, in order.</source>
        <translation>Die Regeln, die jeder neue Job der Reihe nach bestehen muss.</translation>
    </message>
    <message>
        <source>The run time after which the job is held.</source>
        <translation>Die Laufzeit, nach der der Job angehalten wird.</translation>
    </message>
    <message>
        <source>The run time that was not lost to evictions.</source>
        <translation>Die Laufzeit, die nicht durch Räumungen verloren ging.</translation>
    </message>
    <message>
        <source>The running job&apos;s id.</source>
        <translation>Die ID des laufenden Jobs.</translation>
    </message>
    <message>
        <source>The running job&apos;s universe.</source>
        <translation>Das Universum des laufenden Jobs.</translation>
    </message>
    <message>
        <source>The running job&apos;s virtual memory.</source>
        <translation>Der virtuelle Speicher des laufenden Jobs.</translation>
    </message>
    <message>
        <source>The schedd cannot carry out a line of a job transform.</source>
        <translation>Der Schedd kann eine Zeile einer Job-Transformation nicht ausführen.</translation>
    </message>
    <message>
        <source>The schedd claims the slot.</source>
        <translation>Der Schedd belegt den Slot.</translation>
    </message>
    <message>
        <source>The schedd does not let %1 submit jobs with another Owner.</source>
        <translation>Der Schedd lässt %1 keine Jobs mit einem anderen Owner einreichen.</translation>
    </message>
    <message>
        <source>The schedd found no job for it, so the match is wasted.</source>
        <translation>Der Schedd fand keinen Job dafür, die Zuordnung verfällt also.</translation>
    </message>
    <message>
        <source>The schedd gave it what was left of %1, with no regard to ranks, shares, ceilings or quotas.</source>
        <translation>Der Schedd gab ihm den Rest von %1, ohne Rücksicht auf Ränge, Anteile, Obergrenzen oder Quoten.</translation>
    </message>
    <message>
        <source>The schedd gave it what was left of %1, with no regard to ranks, shares, ceilings or quotas. Several machines asked for jobs at once, so the real pool may deal them out otherwise.</source>
        <translation>Der Schedd gab ihm den Rest von %1, ohne Rücksicht auf Ränge, Anteile, Obergrenzen oder Quoten. Mehrere Rechner fragten zugleich nach Jobs; der echte Pool kann sie anders verteilen.</translation>
    </message>
    <message>
        <source>The schedd gives up the claim.</source>
        <translation>Der Schedd gibt den Claim auf.</translation>
    </message>
    <message>
        <source>The schedd ignores a transform in the old [ ... ] form. Write it with SET, EVALSET and so on.</source>
        <translation>Der Schedd ignoriert eine Transformation in der alten Form [ ... ]. Schreiben Sie sie mit SET, EVALSET und so weiter.</translation>
    </message>
    <message>
        <source>The schedd ignores the whole transform, because its REQUIREMENTS are not an expression. Macros are not expanded in them.</source>
        <translation>Der Schedd ignoriert die ganze Transformation, weil ihre REQUIREMENTS kein Ausdruck sind. Makros werden darin nicht expandiert.</translation>
    </message>
    <message>
        <source>The schedd offers only a submitter&apos;s first %1 jobs in a turn, so the negotiator never saw the rest.</source>
        <translation>Der Schedd bietet je Runde nur die ersten %1 Jobs eines Einreichers an; die übrigen hat der Negotiator nie gesehen.</translation>
    </message>
    <message>
        <source>The schedd refuses these jobs, because job %1 does not meet %2. %3</source>
        <translation>Der Schedd lehnt diese Jobs ab, weil Job %1 %2 nicht erfüllt. %3</translation>
    </message>
    <message>
        <source>The schedd skips this line, because “%1” is not an expression.</source>
        <translation>Der Schedd überspringt diese Zeile, weil „%1“ kein Ausdruck ist.</translation>
    </message>
    <message>
        <source>The schedd takes the job off the slot.</source>
        <translation>Der Schedd nimmt den Job vom Slot.</translation>
    </message>
    <message>
        <source>The schedd that holds the claim.</source>
        <translation>Der Schedd, der den Claim hält.</translation>
    </message>
    <message>
        <source>The schedd warns that job %1 does not meet %2. %3</source>
        <translation>Der Schedd warnt, dass Job %1 %2 nicht erfüllt. %3</translation>
    </message>
    <message>
        <source>The schedd&apos;s clock when it gave out this ad.</source>
        <translation>Die Uhrzeit des Schedds, als er dieses Ad ausgab.</translation>
    </message>
    <message>
        <source>The seconds part of a time.</source>
        <translation>Die Sekunden einer Zeit.</translation>
    </message>
    <message>
        <source>The setting takes one of a few words.</source>
        <translation>Die Einstellung nimmt eines von wenigen Wörtern.</translation>
    </message>
    <message>
        <source>The share of each resource in a slot of this type, as in cpus=2, memory=25%.</source>
        <translation>Der Anteil jeder Ressource in einem Slot dieses Typs, wie in cpus=2, memory=25%.</translation>
    </message>
    <message>
        <source>The signal that ended the program, if one did.</source>
        <translation>Das Signal, das das Programm beendet hat, falls es eines gab.</translation>
    </message>
    <message>
        <source>The site&apos;s own macro or attribute has a name that already means something to HTCondor.</source>
        <translation>Ein eigenes Makro oder Attribut des Standorts hat einen Namen, der für HTCondor schon etwas bedeutet.</translation>
    </message>
    <message>
        <source>The site&apos;s own resources to offer. By default, all that are defined.</source>
        <translation>Die anzubietenden Ressourcen des Standorts. Standardmäßig alle definierten.</translation>
    </message>
    <message>
        <source>The size of any concurrency limit that has no knob of its own.</source>
        <translation>Die Größe jedes Concurrency-Limits, das keinen eigenen Parameter hat.</translation>
    </message>
    <message>
        <source>The size of each concurrency limit whose name has this part before the dot.</source>
        <translation>Die Größe jedes Concurrency-Limits, dessen Name diesen Teil vor dem Punkt hat.</translation>
    </message>
    <message>
        <source>The size of the job&apos;s input files.</source>
        <translation>Die Größe der Eingabedateien des Jobs.</translation>
    </message>
    <message>
        <source>The size of the job&apos;s program.</source>
        <translation>Die Größe des Programms des Jobs.</translation>
    </message>
    <message>
        <source>The sleep state that the slot would like the machine to enter.</source>
        <translation>Der Schlafzustand, in den der Slot den Rechner versetzen möchte.</translation>
    </message>
    <message numerus="yes">
        <source>The slot accepts %n idle job, whose own Requirements refuse it.&lt;|&gt;The slot accepts %n idle jobs, and their own Requirements all refuse it.</source>
        <translation>
            <numerusform>Der Slot akzeptiert %n wartenden Job, dessen eigene Requirements ihn ablehnen.</numerusform>
            <numerusform>Der Slot akzeptiert %n wartende Jobs, deren eigene Requirements ihn alle ablehnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The slot does take work: %n job starts on it.&lt;|&gt;The slot does take work: %n jobs start on it.</source>
        <translation>
            <numerusform>Der Slot nimmt durchaus Arbeit an: %n Job startet darauf.</numerusform>
            <numerusform>Der Slot nimmt durchaus Arbeit an: %n Jobs starten darauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The slot has no Requirements, so it matches nothing.</source>
        <translation>Der Slot hat keine Requirements und passt daher zu nichts.</translation>
    </message>
    <message>
        <source>The slot in which the job is running.</source>
        <translation>Der Slot, in dem der Job läuft.</translation>
    </message>
    <message>
        <source>The slot in which the job last ran.</source>
        <translation>Der Slot, in dem der Job zuletzt lief.</translation>
    </message>
    <message>
        <source>The slot is not on offer to the negotiator.</source>
        <translation>Der Slot wird dem Negotiator nicht angeboten.</translation>
    </message>
    <message>
        <source>The slot is running a job of %1.</source>
        <translation>Der Slot führt einen Job von %1 aus.</translation>
    </message>
    <message>
        <source>The slot types&apos; shares add up to more than the machine.</source>
        <translation>Die Anteile der Slot-Typen ergeben zusammen mehr als den Rechner.</translation>
    </message>
    <message>
        <source>The slot weight that a submitter is using at this point of the cycle.</source>
        <translation>Das Slot-Gewicht, das ein Einreicher an dieser Stelle des Zyklus nutzt.</translation>
    </message>
    <message>
        <source>The slot weight that a submitter&apos;s group is using at this point of the cycle.</source>
        <translation>Das Slot-Gewicht, das die Gruppe eines Einreichers an dieser Stelle des Zyklus nutzt.</translation>
    </message>
    <message>
        <source>The slot weight that the group is using.</source>
        <translation>Das Slot-Gewicht, das die Gruppe nutzt.</translation>
    </message>
    <message>
        <source>The slot weight that the group may use in this round.</source>
        <translation>Das Slot-Gewicht, das die Gruppe in dieser Runde nutzen darf.</translation>
    </message>
    <message>
        <source>The slot weight that the holder&apos;s group is using.</source>
        <translation>Das Slot-Gewicht, das die Gruppe des Inhabers nutzt.</translation>
    </message>
    <message>
        <source>The slot weight that the job&apos;s submitter is using.</source>
        <translation>Das Slot-Gewicht, das der Einreicher des Jobs nutzt.</translation>
    </message>
    <message>
        <source>The slot weight that the slot&apos;s holder is using.</source>
        <translation>Das Slot-Gewicht, das der Slot-Inhaber nutzt.</translation>
    </message>
    <message>
        <source>The slot weight that the submitter&apos;s group is using.</source>
        <translation>Das Slot-Gewicht, das die Gruppe des Einreichers nutzt.</translation>
    </message>
    <message>
        <source>The slot&apos;s RANK policy.</source>
        <translation>Die RANK-Richtlinie des Slots.</translation>
    </message>
    <message>
        <source>The slot&apos;s Requirements are not true</source>
        <translation>Requirements des Slots nicht wahr</translation>
    </message>
    <message>
        <source>The slot&apos;s START policy.</source>
        <translation>Die START-Richtlinie des Slots.</translation>
    </message>
    <message>
        <source>The slot&apos;s name, such as slot1_2@node1.example.org.</source>
        <translation>Der Name des Slots, etwa slot1_2@node1.example.org.</translation>
    </message>
    <message>
        <source>The slot&apos;s number. A dynamic slot has its parent&apos;s.</source>
        <translation>Die Nummer des Slots. Ein dynamischer Slot hat die des übergeordneten.</translation>
    </message>
    <message>
        <source>The slot&apos;s rank for the job that it is running.</source>
        <translation>Der Rang, den der Slot seinem laufenden Job gibt.</translation>
    </message>
    <message>
        <source>The slot&apos;s share of memory and swap space.</source>
        <translation>Der Anteil des Slots an Speicher und Swap.</translation>
    </message>
    <message>
        <source>The slots on the machine, dynamic ones included.</source>
        <translation>Die Slots des Rechners, dynamische eingeschlossen.</translation>
    </message>
    <message>
        <source>The slots that refuse it</source>
        <translation>Die Slots, die ihn ablehnen</translation>
    </message>
    <message>
        <source>The startd carves a dynamic slot, which evaluates START again and refuses the job. A dynamic slot has neither PartitionableSlot nor the Child lists, and only the resources that were carved.</source>
        <translation>Der Startd teilt einen dynamischen Slot ab, der START erneut auswertet und den Job ablehnt. Ein dynamischer Slot hat weder PartitionableSlot noch die Child-Listen, und nur die abgeteilten Ressourcen.</translation>
    </message>
    <message>
        <source>The startd exits after this long with no claim.</source>
        <translation>Der Startd beendet sich nach so langer Zeit ohne Claim.</translation>
    </message>
    <message>
        <source>The startd of %1 exits, because “%2” is neither a share such as 25% nor an amount of a resource that it has.</source>
        <translation>Der Startd von %1 beendet sich, weil „%2“ weder ein Anteil wie 25% noch eine Menge einer vorhandenen Ressource ist.</translation>
    </message>
    <message>
        <source>The startd refuses the claim on its leftovers, because its own Child lists do not yet name the user of the slot that it has just carved. The job waits for the next cycle.</source>
        <translation>Der Startd lehnt den Claim auf seine Reste ab, weil seine Child-Listen den Benutzer des eben abgeteilten Slots noch nicht nennen. Der Job wartet auf den nächsten Zyklus.</translation>
    </message>
    <message>
        <source>The startd refuses the claim, because too little is left for the request.</source>
        <translation>Der Startd lehnt den Claim ab, weil für die Anforderung zu wenig übrig ist.</translation>
    </message>
    <message>
        <source>The startd refuses the claim: by its own ad, its START is not true for this job.</source>
        <translation>Der Startd lehnt den Claim ab: Nach seinem eigenen Ad ist sein START für diesen Job nicht wahr.</translation>
    </message>
    <message>
        <source>The static quotas add up to %1, but the project&apos;s slots have only %2 cores, so they cannot all be met.</source>
        <translation>Die statischen Quoten ergeben zusammen %1, aber die Slots des Projekts haben nur %2 Kerne; sie lassen sich nicht alle erfüllen.</translation>
    </message>
    <message>
        <source>The static quotas within %1 add up to %2, but %1 itself has only %3, so they cannot all be met.</source>
        <translation>Die statischen Quoten in %1 ergeben zusammen %2, aber %1 selbst hat nur %3; sie lassen sich nicht alle erfüllen.</translation>
    </message>
    <message>
        <source>The status with which the program ended. A job that a signal ended lacks it.</source>
        <translation>Der Status, mit dem das Programm endete. Einem Job, den ein Signal beendet hat, fehlt es.</translation>
    </message>
    <message>
        <source>The subcode that a job evicted by SYSTEM_PERIODIC_VACATE carries.</source>
        <translation>Der Subcode, den ein von SYSTEM_PERIODIC_VACATE geräumter Job trägt.</translation>
    </message>
    <message>
        <source>The subcode that a job evicted by this rule carries.</source>
        <translation>Der Subcode, den ein von dieser Regel geräumter Job trägt.</translation>
    </message>
    <message>
        <source>The subcode that a job held by SYSTEM_PERIODIC_HOLD carries.</source>
        <translation>Der Subcode, den ein von SYSTEM_PERIODIC_HOLD angehaltener Job trägt.</translation>
    </message>
    <message>
        <source>The subcode that a job held by this rule carries.</source>
        <translation>Der Subcode, den ein von dieser Regel angehaltener Job trägt.</translation>
    </message>
    <message>
        <source>The subject of the job&apos;s proxy certificate.</source>
        <translation>Der Inhaber (Subject) des Proxy-Zertifikats des Jobs.</translation>
    </message>
    <message>
        <source>The submission fails, because in a transform “if” takes an expression only when it is true. Write “EVALMACRO test %1”, and then “if $(test)”.</source>
        <translation>Das Einreichen scheitert, weil „if“ in einer Transformation einen Ausdruck nur annimmt, wenn er wahr ist. Schreiben Sie „EVALMACRO test %1“ und dann „if $(test)“.</translation>
    </message>
    <message>
        <source>The submitter has its fair share, which is %1.</source>
        <translation>Der Einreicher hat seinen fairen Anteil, nämlich %1.</translation>
    </message>
    <message>
        <source>The submitter has reached its ceiling of %1.</source>
        <translation>Der Einreicher hat seine Obergrenze von %1 erreicht.</translation>
    </message>
    <message>
        <source>The submitter of each dynamic slot, with the domain.</source>
        <translation>Der Einreicher jedes dynamischen Slots, mit Domain.</translation>
    </message>
    <message>
        <source>The submitter&apos;s login name, without a domain.</source>
        <translation>Der Anmeldename des Einreichers, ohne Domain.</translation>
    </message>
    <message>
        <source>The submitter&apos;s name with the domain, as in alice@example.org.</source>
        <translation>Der Name des Einreichers mit Domain, wie in alice@example.org.</translation>
    </message>
    <message>
        <source>The tables that userMap() can use in this daemon.</source>
        <translation>Die Tabellen, die userMap() in diesem Daemon verwenden kann.</translation>
    </message>
    <message>
        <source>The tables that userMap() can use.</source>
        <translation>Die Tabellen, die userMap() verwenden kann.</translation>
    </message>
    <message>
        <source>The template on line %1 sets %2 again, so this value is lost. Put it after the template.</source>
        <translation>Die Vorlage in Zeile %1 setzt %2 erneut, daher geht dieser Wert verloren. Setzen Sie ihn hinter die Vorlage.</translation>
    </message>
    <message>
        <source>The text after the colon may hold only names, numbers, commas and parentheses, so this is not expanded. Put that text in a macro of its own.</source>
        <translation>Der Text nach dem Doppelpunkt darf nur Namen, Zahlen, Kommas und Klammern enthalten, daher wird das nicht expandiert. Legen Sie diesen Text in ein eigenes Makro.</translation>
    </message>
    <message>
        <source>The text in lower case.</source>
        <translation>Der Text in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>The text in upper case.</source>
        <translation>Der Text in Großbuchstaben.</translation>
    </message>
    <message>
        <source>The text is not a ClassAd expression, for a reason that no other rule names.</source>
        <translation>Der Text ist kein ClassAd-Ausdruck, aus einem Grund, den keine andere Regel nennt.</translation>
    </message>
    <message>
        <source>The text of an attribute of this ad, unevaluated.</source>
        <translation>Der Text eines Attributs dieses Ads, unausgewertet.</translation>
    </message>
    <message>
        <source>The text with every match of the pattern replaced.</source>
        <translation>Der Text, in dem jeder Treffer des Musters ersetzt ist.</translation>
    </message>
    <message>
        <source>The text with the pattern&apos;s first match replaced.</source>
        <translation>Der Text, in dem der erste Treffer des Musters ersetzt ist.</translation>
    </message>
    <message>
        <source>The third argument gives the characters that divide the list, not another item. Put all items in one string.</source>
        <translation>Das dritte Argument nennt die Trennzeichen der Liste, kein weiteres Element. Schreiben Sie alle Elemente in eine Zeichenkette.</translation>
    </message>
    <message>
        <source>The time after which a cycle is cut short.</source>
        <translation>Die Zeit, nach der ein Zyklus abgebrochen wird.</translation>
    </message>
    <message>
        <source>The time between a machine&apos;s reports to the collector.</source>
        <translation>Die Zeit zwischen zwei Meldungen eines Rechners an den Collector.</translation>
    </message>
    <message>
        <source>The time between decisions to drain.</source>
        <translation>Die Zeit zwischen zwei Entscheidungen über das Leeren.</translation>
    </message>
    <message>
        <source>The time between evaluations of a claimed slot&apos;s policy.</source>
        <translation>Die Zeit zwischen zwei Auswertungen der Richtlinie eines belegten Slots.</translation>
    </message>
    <message>
        <source>The time between the schedd&apos;s reports to the collector.</source>
        <translation>Die Zeit zwischen zwei Meldungen des Schedds an den Collector.</translation>
    </message>
    <message>
        <source>The time in which past usage loses half its weight.</source>
        <translation>Die Zeit, in der frühere Nutzung die Hälfte ihres Gewichts verliert.</translation>
    </message>
    <message>
        <source>The time of day on the machine, counted from midnight.</source>
        <translation>Die Tageszeit auf dem Rechner, ab Mitternacht gezählt.</translation>
    </message>
    <message>
        <source>The time of the job&apos;s finished runs, multiplied by slot weight.</source>
        <translation>Die Dauer der beendeten Läufe des Jobs, mal Slot-Gewicht.</translation>
    </message>
    <message>
        <source>The time on a slot after which the job is held.</source>
        <translation>Die Zeit auf einem Slot, nach der der Job angehalten wird.</translation>
    </message>
    <message>
        <source>The time since anyone typed on the machine, remotely or not.</source>
        <translation>Die Zeit, seit zuletzt jemand auf dem Rechner getippt hat, auch aus der Ferne.</translation>
    </message>
    <message>
        <source>The time since local midnight.</source>
        <translation>Die Zeit seit Mitternacht Ortszeit.</translation>
    </message>
    <message>
        <source>The time since the machine&apos;s own keyboard or mouse was used.</source>
        <translation>Die Zeit, seit Tastatur oder Maus des Rechners selbst benutzt wurden.</translation>
    </message>
    <message>
        <source>The time that one schedd may take up in a cycle.</source>
        <translation>Die Zeit, die ein Schedd in einem Zyklus beanspruchen darf.</translation>
    </message>
    <message>
        <source>The time that one submitter may take up in a cycle.</source>
        <translation>Die Zeit, die ein Einreicher in einem Zyklus beanspruchen darf.</translation>
    </message>
    <message>
        <source>The time that the job&apos;s finished runs took. The present run is not counted until it ends.</source>
        <translation>Die Dauer der beendeten Läufe des Jobs. Der aktuelle Lauf zählt erst, wenn er endet.</translation>
    </message>
    <message>
        <source>The times of cron jobs are not modelled, so these jobs match no slot.</source>
        <translation>Die Zeiten von Cron-Jobs werden nicht modelliert, daher passen diese Jobs zu keinem Slot.</translation>
    </message>
    <message>
        <source>The total of a list. Undefined items are skipped.</source>
        <translation>Die Summe einer Liste. Elemente, die undefined sind, werden übergangen.</translation>
    </message>
    <message>
        <source>The total of the numbers in the list.</source>
        <translation>Die Summe der Zahlen in der Liste.</translation>
    </message>
    <message>
        <source>The transforms that rewrite every new job, in order.</source>
        <translation>Die Transformationen, die jeden neuen Job der Reihe nach umschreiben.</translation>
    </message>
    <message>
        <source>The two ads are called MY and TARGET, so %1 is undefined.</source>
        <translation>Die beiden Ads heißen MY und TARGET, daher ist %1 undefined.</translation>
    </message>
    <message>
        <source>The universe of a job that names none.</source>
        <translation>Das Universum eines Jobs, der keines nennt.</translation>
    </message>
    <message>
        <source>The user of each dynamic slot, with the domain.</source>
        <translation>Der Benutzer jedes dynamischen Slots, mit Domain.</translation>
    </message>
    <message>
        <source>The user part of AccountingGroup.</source>
        <translation>Der Benutzerteil von AccountingGroup.</translation>
    </message>
    <message>
        <source>The user whose job holds the slot, with the domain.</source>
        <translation>Der Benutzer, dessen Job den Slot belegt, mit Domain.</translation>
    </message>
    <message>
        <source>The user&apos;s home folder.</source>
        <translation>Der Home-Ordner des Benutzers.</translation>
    </message>
    <message>
        <source>The users and hosts that are refused this level of access.</source>
        <translation>Die Benutzer und Hosts, denen diese Zugriffsstufe verweigert wird.</translation>
    </message>
    <message>
        <source>The users and hosts that have this level of access.</source>
        <translation>Die Benutzer und Hosts, die diese Zugriffsstufe haben.</translation>
    </message>
    <message>
        <source>The vacate time, 600 seconds by default, is taken out of the retirement time.</source>
        <translation>Die Räumfrist, standardmäßig 600 Sekunden, geht von der Auslaufzeit ab.</translation>
    </message>
    <message>
        <source>The value as a boolean. Numbers other than zero are true.</source>
        <translation>Der Wert als Wahrheitswert. Zahlen ungleich null sind wahr.</translation>
    </message>
    <message>
        <source>The value as a real number, so that a division keeps its fraction.</source>
        <translation>Der Wert als Gleitkommazahl, sodass eine Division ihren Bruchteil behält.</translation>
    </message>
    <message>
        <source>The value as an integer, with any fraction dropped. Of a string it reads the leading number.</source>
        <translation>Der Wert als ganze Zahl, ohne Bruchteil. Von einer Zeichenkette liest es die Zahl am Anfang.</translation>
    </message>
    <message>
        <source>The value as text.</source>
        <translation>Der Wert als Text.</translation>
    </message>
    <message>
        <source>The value itself. The daemon logs each step of its evaluation.</source>
        <translation>Der Wert selbst. Der Daemon protokolliert jeden Schritt seiner Auswertung.</translation>
    </message>
    <message>
        <source>The value of %1 ends here, and HTCondor reads line %2 as a statement of its own. Only a backslash joins a line to the very next.</source>
        <translation>Der Wert von %1 endet hier, und HTCondor liest Zeile %2 als eigene Anweisung. Nur ein Backslash verbindet eine Zeile mit der direkt folgenden.</translation>
    </message>
    <message>
        <source>The value of %1 has a typographic character, as text pasted from a document does. HTCondor does not take it for the plain one.</source>
        <translation>Der Wert von %1 enthält ein typografisches Zeichen, wie es beim Einfügen aus Dokumenten vorkommt. HTCondor hält es nicht für das einfache.</translation>
    </message>
    <message>
        <source>The value of %1 never ends, so HTCondor refuses the file. Its last line must be %2.</source>
        <translation>Der Wert von %1 endet nie, daher lehnt HTCondor die Datei ab. Seine letzte Zeile muss %2 lauten.</translation>
    </message>
    <message>
        <source>The value of the whole expression starts here.</source>
        <translation>Der Wert des ganzen Ausdrucks entsteht hier.</translation>
    </message>
    <message>
        <source>The virtual organisation in the job&apos;s proxy certificate.</source>
        <translation>Die virtuelle Organisation im Proxy-Zertifikat des Jobs.</translation>
    </message>
    <message>
        <source>The ways of proving identity at this level, in order of preference.</source>
        <translation>Die Verfahren zum Identitätsnachweis auf dieser Stufe, das bevorzugte zuerst.</translation>
    </message>
    <message>
        <source>The whole days in a length of time.</source>
        <translation>Die ganzen Tage einer Dauer.</translation>
    </message>
    <message>
        <source>The whole of %1 is then undefined, which counts as 0.</source>
        <translation>Das ganze %1 ist dann undefined, was als 0 zählt.</translation>
    </message>
    <message>
        <source>The whole of %1 is then undefined, which sorts below every number.</source>
        <translation>Das ganze %1 ist dann undefined, was unter jeder Zahl einsortiert wird.</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1280x720.</source>
        <translation>Die Fenstergröße, etwa 1280x720.</translation>
    </message>
    <message>
        <source>The words of the text, divided at blanks and commas or at the given characters.</source>
        <translation>Die Wörter des Texts, getrennt an Leerzeichen und Kommas oder an den angegebenen Zeichen.</translation>
    </message>
    <message>
        <source>The year of a point in time, in the local zone.</source>
        <translation>Das Jahr eines Zeitpunkts, in Ortszeit.</translation>
    </message>
    <message>
        <source>The “if” on line %1 has no “endif”.</source>
        <translation>Das „if“ in Zeile %1 hat kein „endif“.</translation>
    </message>
    <message>
        <source>Their %1 is %2.</source>
        <translation>Ihr %1 ist %2.</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Danach</translation>
    </message>
    <message numerus="yes">
        <source>Then %n more slot matches.&lt;|&gt;Then %n more slots match.</source>
        <translation>
            <numerusform>Dann passt %n weiterer Slot.</numerusform>
            <numerusform>Dann passen %n weitere Slots.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are machines called %1 already.</source>
        <translation>Es gibt schon Rechner namens %1.</translation>
    </message>
    <message>
        <source>There is a file called %1 already.</source>
        <translation>Es gibt schon eine Datei namens %1.</translation>
    </message>
    <message>
        <source>There is a group called %1 already.</source>
        <translation>Es gibt schon eine Gruppe namens %1.</translation>
    </message>
    <message>
        <source>There is an entry for %1 already.</source>
        <translation>Für %1 gibt es schon einen Eintrag.</translation>
    </message>
    <message>
        <source>There is no executable %1.</source>
        <translation>Es gibt kein Programm %1.</translation>
    </message>
    <message>
        <source>There is no expression here.</source>
        <translation>Hier steht kein Ausdruck.</translation>
    </message>
    <message>
        <source>There is no file of items called “%1”.</source>
        <translation>Es gibt keine Datei mit Einträgen namens „%1“.</translation>
    </message>
    <message>
        <source>There is no file “%1” in the project.</source>
        <translation>Im Projekt gibt es keine Datei „%1“.</translation>
    </message>
    <message>
        <source>There is no file “%1”. A relative path starts from the project&apos;s folder.</source>
        <translation>Es gibt keine Datei „%1“. Ein relativer Pfad beginnt im Projektordner.</translation>
    </message>
    <message>
        <source>There is no fix to offer here.</source>
        <translation>Hier gibt es keine Korrektur.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>There is no function %1, so this is error.</source>
        <translation>Es gibt keine Funktion %1, daher ergibt das error.</translation>
    </message>
    <message>
        <source>There is no function %1, so this is error. Did you mean %2?</source>
        <translation>Es gibt keine Funktion %1, daher ergibt das error. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>There is no list called %1.</source>
        <translation>Es gibt keine Liste namens %1.</translation>
    </message>
    <message>
        <source>There is no number to choose from.</source>
        <translation>Es steht keine Zahl zur Wahl.</translation>
    </message>
    <message>
        <source>There is no project here: no condor_config, matchbook.toml, dump or submit file.</source>
        <translation>Hier ist kein Projekt: weder condor_config noch matchbook.toml, Dump oder Submit-Datei.</translation>
    </message>
    <message>
        <source>There is no rule called %1, so this silences nothing.</source>
        <translation>Es gibt keine Regel namens %1, daher unterdrückt das nichts.</translation>
    </message>
    <message>
        <source>There is no such example. Choose from: %1.</source>
        <translation>Dieses Beispiel gibt es nicht. Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no such language. Choose from: %1.</source>
        <translation>Diese Sprache gibt es nicht. Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>There is no such slot.</source>
        <translation>Diesen Slot gibt es nicht.</translation>
    </message>
    <message>
        <source>There is nothing to check: no condor_config, matchbook.toml, dump or submit file.</source>
        <translation>Es gibt nichts zu prüfen: weder condor_config noch matchbook.toml, Dump oder Submit-Datei.</translation>
    </message>
    <message>
        <source>These files were opened by themselves. Open their folder as a project to change this.</source>
        <translation>Diese Dateien wurden einzeln geöffnet. Öffnen Sie ihren Ordner als Projekt, um das zu ändern.</translation>
    </message>
    <message>
        <source>These jobs are not in the queue.</source>
        <translation>Diese Jobs stehen nicht in der Warteschlange.</translation>
    </message>
    <message>
        <source>These machines would take the pool past the limit of %L1 slots.</source>
        <translation>Mit diesen Rechnern überschritte der Pool die Grenze von %L1 Slots.</translation>
    </message>
    <message>
        <source>These quotes are typographic. HTCondor reads only the plain &quot;.</source>
        <translation>Diese Anführungszeichen sind typografisch. HTCondor liest nur das gerade &quot;.</translation>
    </message>
    <message>
        <source>This $ is not expanded. A macro is written $(NAME), and an attribute needs no $.</source>
        <translation>Dieses $ wird nicht expandiert. Ein Makro schreibt man $(NAME), und ein Attribut braucht kein $.</translation>
    </message>
    <message>
        <source>This %1 closes nothing.</source>
        <translation>Dieses %1 schließt nichts.</translation>
    </message>
    <message>
        <source>This %1 does not belong here.</source>
        <translation>Dieses %1 gehört nicht hierher.</translation>
    </message>
    <message>
        <source>This %1 has no closing %2.</source>
        <translation>Zu diesem %1 fehlt das schließende %2.</translation>
    </message>
    <message>
        <source>This &lt;%1&gt; element is not a ClassAd value.</source>
        <translation>Dieses Element &lt;%1&gt; ist kein ClassAd-Wert.</translation>
    </message>
    <message>
        <source>This ? needs a : and a value for when the test fails.</source>
        <translation>Dieses ? braucht ein : und einen Wert für den Fall, dass die Bedingung nicht gilt.</translation>
    </message>
    <message>
        <source>This ad has %1 twice, and the last one holds. If a new ad starts here, put a blank line before it.</source>
        <translation>Dieses Ad enthält %1 zweimal, und das letzte gilt. Falls hier ein neues Ad beginnt, setzen Sie eine Leerzeile davor.</translation>
    </message>
    <message>
        <source>This adds to the configuration. A quota is a number of CPUs, or a percentage of what the parent has.</source>
        <translation>Das ergänzt die Konfiguration. Eine Quote ist eine Anzahl CPUs oder ein Prozentsatz dessen, was die Obergruppe hat.</translation>
    </message>
    <message>
        <source>This asks for more than the limit of %L1 jobs.</source>
        <translation>Das verlangt mehr als die erlaubten %L1 Jobs.</translation>
    </message>
    <message>
        <source>This attribute is longer than the limit of %1 MB.</source>
        <translation>Dieses Attribut überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>This backslash makes the next line part of %1, so that line does nothing of its own.</source>
        <translation>Dieser Backslash macht die nächste Zeile zum Teil von %1, sodass sie selbst nichts bewirkt.</translation>
    </message>
    <message>
        <source>This builds on each imported slot&apos;s own %1.</source>
        <translation>Das baut auf dem eigenen %1 jedes importierten Slots auf.</translation>
    </message>
    <message>
        <source>This comes after the last queue statement, so it applies to no job, and condor_submit refuses the file.</source>
        <translation>Das steht nach der letzten queue-Anweisung, gilt also für keinen Job, und condor_submit lehnt die Datei ab.</translation>
    </message>
    <message>
        <source>This comment ends the value of %1, and the lines after it are not part of it. End the comment with a backslash, or move it out.</source>
        <translation>Dieser Kommentar beendet den Wert von %1, und die Zeilen danach gehören nicht dazu. Beenden Sie den Kommentar mit einem Backslash oder verschieben Sie ihn.</translation>
    </message>
    <message>
        <source>This comment has no closing */.</source>
        <translation>Diesem Kommentar fehlt das schließende */.</translation>
    </message>
    <message>
        <source>This computer has no %1. Run the commands in an empty folder on one that has, then open that folder here.</source>
        <translation>Dieser Computer hat kein %1. Führen Sie die Befehle auf einem, der es hat, in einem leeren Ordner aus, und öffnen Sie diesen dann hier.</translation>
    </message>
    <message>
        <source>This entry needs “%1”.</source>
        <translation>Dieser Eintrag braucht „%1“.</translation>
    </message>
    <message>
        <source>This expression is nested too deeply, or is too long a chain, for HTCondor.</source>
        <translation>Dieser Ausdruck ist für HTCondor zu tief verschachtelt oder eine zu lange Kette.</translation>
    </message>
    <message>
        <source>This file cannot be read: %1.</source>
        <translation>Diese Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>This file cannot be saved: %1.</source>
        <translation>Diese Datei lässt sich nicht speichern: %1.</translation>
    </message>
    <message>
        <source>This file exists already, so nothing was written. Choose another folder.</source>
        <translation>Diese Datei gibt es schon, daher wurde nichts geschrieben. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>This file exists already. Import into a new folder.</source>
        <translation>Diese Datei gibt es schon. Importieren Sie in einen neuen Ordner.</translation>
    </message>
    <message>
        <source>This file holds no ad.</source>
        <translation>Diese Datei enthält kein Ad.</translation>
    </message>
    <message>
        <source>This file is larger than the limit of %1 MB.</source>
        <translation>Diese Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>This file is too large to show as text. Its ads can be edited in the Ads tab.</source>
        <translation>Diese Datei ist zu groß, um sie als Text zu zeigen. Ihre Ads lassen sich im Tab Ads bearbeiten.</translation>
    </message>
    <message>
        <source>This finds a machine with such a GPU, but the job is given none. Set request_gpus.</source>
        <translation>Das findet einen Rechner mit einer solchen GPU, aber der Job erhält keine. Setzen Sie request_gpus.</translation>
    </message>
    <message>
        <source>This finds a slot with enough %1, but the job is given only the %2 that it requests. Set request_%3.</source>
        <translation>Das findet einen Slot mit genug %1, aber der Job erhält nur die %2, die er anfordert. Setzen Sie request_%3.</translation>
    </message>
    <message>
        <source>This folder cannot be created.</source>
        <translation>Dieser Ordner lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>This function takes the name of a knob, without $( ), or an expression with no macros.</source>
        <translation>Diese Funktion nimmt den Namen eines Parameters ohne $( ) oder einen Ausdruck ohne Makros.</translation>
    </message>
    <message>
        <source>This is not a date. Write one like &quot;2026-01-31T14:00:00&quot;.</source>
        <translation>Das ist kein Datum. Schreiben Sie es wie &quot;2026-01-31T14:00:00&quot;.</translation>
    </message>
    <message>
        <source>This is not a length of time. Write one like &quot;1+02:30:00&quot;.</source>
        <translation>Das ist keine Dauer. Schreiben Sie sie wie &quot;1+02:30:00&quot;.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Das ist kein regulärer Ausdruck: %1.</translation>
    </message>
    <message>
        <source>This is not an attribute with a name and a value: %1</source>
        <translation>Das ist kein Attribut mit Name und Wert: %1</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Das ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>This is not valid TOML. %1</source>
        <translation>Das ist kein gültiges TOML. %1</translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <translation>Das ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>This is the pool before the first cycle.</source>
        <translation>Das ist der Pool vor dem ersten Zyklus.</translation>
    </message>
    <message>
        <source>This is worth %1, but in the default part of %2 each free core is worth 100000, so it decides only between slots of equal size.</source>
        <translation>Das zählt %1, aber im Standardteil von %2 zählt jeder freie Kern 100000; es entscheidet also nur zwischen gleich großen Slots.</translation>
    </message>
    <message>
        <source>This job</source>
        <translation>Dieser Job</translation>
    </message>
    <message>
        <source>This line is ignored, because the file also sets +Requirements.</source>
        <translation>Diese Zeile wird ignoriert, weil die Datei auch +Requirements setzt.</translation>
    </message>
    <message>
        <source>This line is left out. In a schedd, a pattern misses the attributes that a cluster&apos;s jobs share.</source>
        <translation>Diese Zeile entfällt. In einem Schedd verfehlt ein Muster die Attribute, die die Jobs eines Clusters teilen.</translation>
    </message>
    <message>
        <source>This line is neither NAME = value nor a queue statement. If it belongs to the line before it, that line needs a backslash at its end.</source>
        <translation>Diese Zeile ist weder NAME = Wert noch eine queue-Anweisung. Falls sie zur vorigen Zeile gehört, braucht jene am Ende einen Backslash.</translation>
    </message>
    <message>
        <source>This line is not of the form NAME = value. If it belongs to the line before it, that line needs a backslash at its end.</source>
        <translation>Diese Zeile hat nicht die Form NAME = Wert. Falls sie zur vorigen Zeile gehört, braucht jene am Ende einen Backslash.</translation>
    </message>
    <message>
        <source>This list of items never ends. Its last line must be “)”.</source>
        <translation>Diese Liste endet nie. Ihre letzte Zeile muss „)“ lauten.</translation>
    </message>
    <message>
        <source>This makes %1 just %2. Multiply it if you meant a larger unit.</source>
        <translation>Damit ist %1 nur %2. Multiplizieren Sie, falls eine größere Einheit gemeint war.</translation>
    </message>
    <message>
        <source>This needs file transfer, which should_transfer_files = NO turns off.</source>
        <translation>Das braucht die Dateiübertragung, die should_transfer_files = NO abschaltet.</translation>
    </message>
    <message>
        <source>This only looks like the plain character &quot;%1&quot;, and HTCondor cannot read it.</source>
        <translation>Das sieht nur aus wie das einfache Zeichen &quot;%1&quot;, und HTCondor kann es nicht lesen.</translation>
    </message>
    <message>
        <source>This pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>This pastes in “%1”, but an expression takes no units. The attribute %2 has the plain number.</source>
        <translation>Das setzt „%1“ ein, aber ein Ausdruck kennt keine Einheiten. Das Attribut %2 enthält die bloße Zahl.</translation>
    </message>
    <message>
        <source>This pattern does not compile (%1), so the call is error.</source>
        <translation>Dieses Muster ist ungültig (%1), daher ergibt der Aufruf error.</translation>
    </message>
    <message>
        <source>This pool has no accounting groups, so all submitters share it by priority: see Factors.</source>
        <translation>Dieser Pool hat keine Accounting-Gruppen, daher teilen ihn alle Einreicher nach Priorität: siehe Faktoren.</translation>
    </message>
    <message>
        <source>This project has no jobs yet. Describe some, or drop a submit file or the output of condor_q -long on this window.</source>
        <translation>Dieses Projekt hat noch keine Jobs. Beschreiben Sie welche, oder ziehen Sie eine Submit-Datei oder die Ausgabe von condor_q -long auf dieses Fenster.</translation>
    </message>
    <message>
        <source>This project has no machines yet. Describe some, import them, or drop the output of condor_status -long on this window.</source>
        <translation>Dieses Projekt hat noch keine Rechner. Beschreiben oder importieren Sie welche, oder ziehen Sie die Ausgabe von condor_status -long auf dieses Fenster.</translation>
    </message>
    <message>
        <source>This project is in format %1, and this Matchbook reads only up to format %2. Open it with a newer one.</source>
        <translation>Dieses Projekt hat Format %1, und dieses Matchbook liest nur bis Format %2. Öffnen Sie es mit einem neueren.</translation>
    </message>
    <message>
        <source>This releases a job however often it has failed. Limit it with NumHolds or NumJobStarts.</source>
        <translation>Das gibt einen Job frei, wie oft er auch gescheitert ist. Begrenzen Sie es mit NumHolds oder NumJobStarts.</translation>
    </message>
    <message>
        <source>This replaces each imported slot&apos;s own %1.</source>
        <translation>Das ersetzt das eigene %1 jedes importierten Slots.</translation>
    </message>
    <message>
        <source>This replaces the list that %1 set, so “%2” is lost. To add to it, begin with %3.</source>
        <translation>Das ersetzt die Liste, die %1 gesetzt hat, sodass „%2“ verloren geht. Um sie zu ergänzen, beginnen Sie mit %3.</translation>
    </message>
    <message>
        <source>This replaces the value that %1 gave %2; the two are not combined.</source>
        <translation>Das ersetzt den Wert, den %1 für %2 gesetzt hat; die beiden werden nicht kombiniert.</translation>
    </message>
    <message>
        <source>This rule is no longer in matchbook.toml.</source>
        <translation>Diese Regel steht nicht mehr in matchbook.toml.</translation>
    </message>
    <message>
        <source>This runs your own HTCondor tools, which only read. Claim ids and job environments are left out.</source>
        <translation>Das führt Ihre eigenen HTCondor-Werkzeuge aus, die nur lesen. Claim-IDs und Job-Umgebungen werden weggelassen.</translation>
    </message>
    <message>
        <source>This setting is plain text, so quotes become part of it.</source>
        <translation>Diese Einstellung ist reiner Text, daher werden Anführungszeichen Teil davon.</translation>
    </message>
    <message>
        <source>This slot</source>
        <translation>Dieser Slot</translation>
    </message>
    <message>
        <source>This test heeds case, and %1 never gives this spelling.</source>
        <translation>Dieser Test beachtet die Groß- und Kleinschreibung, und %1 liefert nie diese Schreibweise.</translation>
    </message>
    <message>
        <source>This test heeds case, and the value of %1 is spelt “%2”.</source>
        <translation>Dieser Test beachtet die Groß- und Kleinschreibung, und der Wert von %1 schreibt sich „%2“.</translation>
    </message>
    <message>
        <source>This tests a string, which is never undefined, and not the attribute of that name.</source>
        <translation>Das prüft eine Zeichenkette, die nie undefined ist, und nicht das Attribut dieses Namens.</translation>
    </message>
    <message>
        <source>This value expands past the limit of %1 MB or %L2 macros.</source>
        <translation>Dieser Wert expandiert über die Grenze von %1 MB oder %L2 Makros hinaus.</translation>
    </message>
    <message>
        <source>This value grows past the limit of %1 MB.</source>
        <translation>Dieser Wert wächst über die Grenze von %1 MB hinaus.</translation>
    </message>
    <message>
        <source>This writes a submit file, and says in matchbook.toml who submits it.</source>
        <translation>Das schreibt eine Submit-Datei und vermerkt in matchbook.toml, wer sie einreicht.</translation>
    </message>
    <message>
        <source>This “%1” has no “if” before it.</source>
        <translation>Vor diesem „%1“ steht kein „if“.</translation>
    </message>
    <message>
        <source>Through ssh</source>
        <translation>Über ssh</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>To apply this</source>
        <translation>So wenden Sie das an</translation>
    </message>
    <message>
        <source>Too few resources</source>
        <translation>Zu wenig Ressourcen</translation>
    </message>
    <message>
        <source>True in a Docker job.</source>
        <translation>Wahr in einem Docker-Job.</translation>
    </message>
    <message>
        <source>True in a container job.</source>
        <translation>Wahr in einem Container-Job.</translation>
    </message>
    <message>
        <source>True in a job that was submitted as nice.</source>
        <translation>Wahr in einem Job, der als nice eingereicht wurde.</translation>
    </message>
    <message>
        <source>True in a partitionable slot. Other slots lack it, dynamic ones too.</source>
        <translation>Wahr in einem partitionierbaren Slot. Anderen Slots fehlt es, auch dynamischen.</translation>
    </message>
    <message>
        <source>True in a slot that was cut from a partitionable one. Other slots lack it.</source>
        <translation>Wahr in einem Slot, der von einem partitionierbaren abgeteilt wurde. Anderen Slots fehlt es.</translation>
    </message>
    <message>
        <source>True in an interactive job.</source>
        <translation>Wahr in einem interaktiven Job.</translation>
    </message>
    <message>
        <source>True in the ad that stands for a sleeping machine.</source>
        <translation>Wahr in dem Ad, das für einen schlafenden Rechner steht.</translation>
    </message>
    <message>
        <source>True where Docker jobs can run.</source>
        <translation>Wahr, wo Docker-Jobs laufen können.</translation>
    </message>
    <message>
        <source>True where Java jobs can run.</source>
        <translation>Wahr, wo Java-Jobs laufen können.</translation>
    </message>
    <message>
        <source>True where Singularity or Apptainer works.</source>
        <translation>Wahr, wo Singularity oder Apptainer funktioniert.</translation>
    </message>
    <message>
        <source>True where container jobs can run.</source>
        <translation>Wahr, wo Container-Jobs laufen können.</translation>
    </message>
    <message>
        <source>True while the machine is being drained.</source>
        <translation>Wahr, während der Rechner geleert wird (Draining).</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Two values stand side by side.</source>
        <translation>Zwei Werte stehen nebeneinander.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
    <message>
        <source>Type an expression, such as &lt;code&gt;START = RequestMemory &amp;lt;= 4096&lt;/code&gt;, to see the value of each of its parts.</source>
        <translation>Geben Sie einen Ausdruck wie &lt;code&gt;START = RequestMemory &amp;lt;= 4096&lt;/code&gt; ein, um den Wert jedes Teils zu sehen.</translation>
    </message>
    <message>
        <source>Undefined</source>
        <translation>Undefined</translation>
    </message>
    <message>
        <source>Under #opt:strict, HTCondor refuses “:” in an assignment.</source>
        <translation>Unter #opt:strict lehnt HTCondor „:“ in einer Zuweisung ab.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Updating. This is the result from before.</source>
        <translation>Wird aktualisiert. Das ist das vorige Ergebnis.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Use SET</source>
        <translation>SET verwenden</translation>
    </message>
    <message>
        <source>Use grid_resource.</source>
        <translation>Verwenden Sie grid_resource.</translation>
    </message>
    <message>
        <source>Use plain characters</source>
        <translation>Einfache Zeichen verwenden</translation>
    </message>
    <message>
        <source>Use the ALLOW knob for the same level.</source>
        <translation>Verwenden Sie den ALLOW-Parameter derselben Stufe.</translation>
    </message>
    <message>
        <source>Use the DENY knob for the same level.</source>
        <translation>Verwenden Sie den DENY-Parameter derselben Stufe.</translation>
    </message>
    <message>
        <source>Use the NUM_SLOTS_TYPE knob with the same number.</source>
        <translation>Verwenden Sie den Parameter NUM_SLOTS_TYPE mit derselben Nummer.</translation>
    </message>
    <message>
        <source>Use the Project&apos;s Clock</source>
        <translation>Uhr des Projekts verwenden</translation>
    </message>
    <message>
        <source>Use the SLOT_TYPE knob with the same number.</source>
        <translation>Verwenden Sie den Parameter SLOT_TYPE mit derselben Nummer.</translation>
    </message>
    <message>
        <source>Use the time since then</source>
        <translation>Die Zeit seitdem verwenden</translation>
    </message>
    <message>
        <source>Use “=”</source>
        <translation>„=“ verwenden</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Uses the negotiator&apos;s SLOT_WEIGHT even for slots that have their own.</source>
        <translation>Verwendet das SLOT_WEIGHT des Negotiators auch für Slots, die ein eigenes haben.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Value now</source>
        <translation>Aktueller Wert</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Variables for the program, as in &quot;A=1 B=2&quot;.</source>
        <translation>Variablen für das Programm, wie in &quot;A=1 B=2&quot;.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Waits for the results, saves the window as a picture and exits.</source>
        <translation>Wartet auf die Ergebnisse, speichert das Fenster als Bild und beendet sich.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>What a slot must offer. condor_submit adds tests of the platform, the requests and file access.</source>
        <translation>Was ein Slot bieten muss. condor_submit ergänzt Tests der Plattform, der Anforderungen und des Dateizugriffs.</translation>
    </message>
    <message>
        <source>What an admin would set with condor_userprio. A submitter takes part once it has jobs.</source>
        <translation>Was ein Admin mit condor_userprio setzen würde. Ein Einreicher nimmt teil, sobald er Jobs hat.</translation>
    </message>
    <message>
        <source>What each GPU must offer, in terms of its own properties such as Capability. It needs request_gpus.</source>
        <translation>Was jede GPU bieten muss, ausgedrückt in ihren Eigenschaften wie Capability. Es braucht request_gpus.</translation>
    </message>
    <message>
        <source>What each of the job&apos;s GPUs must offer.</source>
        <translation>Was jede GPU des Jobs bieten muss.</translation>
    </message>
    <message>
        <source>What is left after each step</source>
        <translation>Was nach jedem Schritt übrig ist</translation>
    </message>
    <message>
        <source>What it asks for, clause by clause</source>
        <translation>Was er verlangt, Bedingung für Bedingung</translation>
    </message>
    <message>
        <source>What it is due by priorities alone</source>
        <translation>Was ihm allein nach Prioritäten zusteht</translation>
    </message>
    <message>
        <source>What kind of slot this is.</source>
        <translation>Welche Art von Slot das ist.</translation>
    </message>
    <message>
        <source>What the job asks of a slot.</source>
        <translation>Was der Job von einem Slot verlangt.</translation>
    </message>
    <message>
        <source>What the slot asks of a job: Start, and that the job fits.</source>
        <translation>Was der Slot von einem Job verlangt: Start, und dass der Job hineinpasst.</translation>
    </message>
    <message>
        <source>What the slot costs in fair share, quotas and ceilings.</source>
        <translation>Was der Slot bei Fair Share, Quoten und Obergrenzen kostet.</translation>
    </message>
    <message>
        <source>What the slot is doing within its state.</source>
        <translation>Was der Slot innerhalb seines Zustands tut.</translation>
    </message>
    <message>
        <source>What the user is told when a job fails this rule.</source>
        <translation>Was der Benutzer erfährt, wenn ein Job diese Regel nicht besteht.</translation>
    </message>
    <message>
        <source>What to ask about</source>
        <translation>Worum es geht</translation>
    </message>
    <message>
        <source>What waits</source>
        <translation>Was wartet</translation>
    </message>
    <message>
        <source>When Activity last changed.</source>
        <translation>Wann sich Activity zuletzt geändert hat.</translation>
    </message>
    <message>
        <source>When JobStatus last changed.</source>
        <translation>Wann sich JobStatus zuletzt geändert hat.</translation>
    </message>
    <message>
        <source>When State last changed.</source>
        <translation>Wann sich State zuletzt geändert hat.</translation>
    </message>
    <message>
        <source>When a slot has been drained enough.</source>
        <translation>Wann ein Slot weit genug geleert ist.</translation>
    </message>
    <message>
        <source>When an unclaimed slot measures Mips and KFlops again.</source>
        <translation>Wann ein freier Slot Mips und KFlops erneut misst.</translation>
    </message>
    <message>
        <source>When output files are copied back.</source>
        <translation>Wann Ausgabedateien zurückkopiert werden.</translation>
    </message>
    <message>
        <source>When the benchmarks last ran, or 0.</source>
        <translation>Wann die Benchmarks zuletzt liefen, oder 0.</translation>
    </message>
    <message>
        <source>When the collector received this ad.</source>
        <translation>Wann der Collector dieses Ad erhalten hat.</translation>
    </message>
    <message>
        <source>When the job finished.</source>
        <translation>Wann der Job fertig wurde.</translation>
    </message>
    <message>
        <source>When the job first started.</source>
        <translation>Wann der Job zum ersten Mal gestartet ist.</translation>
    </message>
    <message>
        <source>When the job was last matched.</source>
        <translation>Wann der Job zuletzt zugeordnet wurde.</translation>
    </message>
    <message>
        <source>When the job was last paused, or 0.</source>
        <translation>Wann der Job zuletzt pausiert wurde, oder 0.</translation>
    </message>
    <message>
        <source>When the job was submitted.</source>
        <translation>Wann der Job eingereicht wurde.</translation>
    </message>
    <message>
        <source>When the job&apos;s latest run began. It stays after that run has ended.</source>
        <translation>Wann der jüngste Lauf des Jobs begann. Es bleibt nach dessen Ende bestehen.</translation>
    </message>
    <message>
        <source>When the job&apos;s program is to start.</source>
        <translation>Wann das Programm des Jobs starten soll.</translation>
    </message>
    <message>
        <source>When the job&apos;s proxy certificate expires.</source>
        <translation>Wann das Proxy-Zertifikat des Jobs abläuft.</translation>
    </message>
    <message>
        <source>When the present run&apos;s shadow started.</source>
        <translation>Wann der Shadow des aktuellen Laufs gestartet ist.</translation>
    </message>
    <message>
        <source>When the program of the latest run started, after file transfer.</source>
        <translation>Wann das Programm des jüngsten Laufs gestartet ist, nach der Dateiübertragung.</translation>
    </message>
    <message>
        <source>When the run before the latest began.</source>
        <translation>Wann der vorletzte Lauf begann.</translation>
    </message>
    <message>
        <source>When the running job started.</source>
        <translation>Wann der laufende Job gestartet ist.</translation>
    </message>
    <message>
        <source>When the startd started.</source>
        <translation>Wann der Startd gestartet ist.</translation>
    </message>
    <message>
        <source>When to send mail about the job.</source>
        <translation>Wann E-Mails zum Job gesendet werden.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Where each job would go first</source>
        <translation>Wohin jeder Job zuerst ginge</translation>
    </message>
    <message>
        <source>Where the collector is, with an optional port.</source>
        <translation>Wo der Collector ist, wahlweise mit Port.</translation>
    </message>
    <message>
        <source>Where the job stands.</source>
        <translation>Wo der Job steht.</translation>
    </message>
    <message>
        <source>Whether a busy slot consults SUSPEND. If not, it consults PREEMPT.</source>
        <translation>Ob ein beschäftigter Slot SUSPEND befragt. Wenn nicht, befragt er PREEMPT.</translation>
    </message>
    <message>
        <source>Whether a job may take a slot from another submitter. Nothing else compares their priorities, and only the boolean true passes.</source>
        <translation>Ob ein Job einem anderen Einreicher einen Slot wegnehmen darf. Nichts sonst vergleicht ihre Prioritäten, und nur der Wahrheitswert true genügt.</translation>
    </message>
    <message>
        <source>Whether a partitionable slot lists its dynamic slots in the Child attributes.</source>
        <translation>Ob ein partitionierbarer Slot seine dynamischen Slots in den Child-Attributen aufführt.</translation>
    </message>
    <message>
        <source>Whether a signal ended the job&apos;s program. If so, there is no ExitCode.</source>
        <translation>Ob ein Signal das Programm des Jobs beendet hat. Dann gibt es keinen ExitCode.</translation>
    </message>
    <message>
        <source>Whether an evicted job gets a soft signal and time to finish. If not, it is killed at once.</source>
        <translation>Ob ein geräumter Job ein sanftes Signal und Zeit zum Abschließen erhält. Wenn nicht, wird er sofort abgebrochen.</translation>
    </message>
    <message>
        <source>Whether an unclaimed slot may run backfill work.</source>
        <translation>Ob ein freier Slot Backfill-Arbeit ausführen darf.</translation>
    </message>
    <message>
        <source>Whether backfill work has to stop.</source>
        <translation>Ob die Backfill-Arbeit enden muss.</translation>
    </message>
    <message>
        <source>Whether claimed slots are considered at all. False turns off both rank and priority preemption.</source>
        <translation>Ob belegte Slots überhaupt in Betracht kommen. False schaltet die Verdrängung nach Rang wie nach Priorität ab.</translation>
    </message>
    <message>
        <source>Whether connections at this level are checked for tampering.</source>
        <translation>Ob Verbindungen dieser Stufe auf Manipulation geprüft werden.</translation>
    </message>
    <message>
        <source>Whether connections at this level are encrypted.</source>
        <translation>Ob Verbindungen dieser Stufe verschlüsselt werden.</translation>
    </message>
    <message>
        <source>Whether connections at this level have to prove who is calling.</source>
        <translation>Ob Verbindungen dieser Stufe nachweisen müssen, wer anfragt.</translation>
    </message>
    <message>
        <source>Whether each hardware thread counts as a core.</source>
        <translation>Ob jeder Hardware-Thread als Kern zählt.</translation>
    </message>
    <message>
        <source>Whether every word of the first list is in the second, heeding case.</source>
        <translation>Ob jedes Wort der ersten Liste in der zweiten steht, mit Beachtung der Schreibweise.</translation>
    </message>
    <message>
        <source>Whether every word of the first list is in the second, ignoring case.</source>
        <translation>Ob jedes Wort der ersten Liste in der zweiten steht, ohne Beachtung der Schreibweise.</translation>
    </message>
    <message>
        <source>Whether files are copied to the slot, or reached through a shared file system.</source>
        <translation>Ob Dateien zum Slot kopiert oder über ein gemeinsames Dateisystem erreicht werden.</translation>
    </message>
    <message>
        <source>Whether files are copied to the slot.</source>
        <translation>Ob Dateien zum Slot kopiert werden.</translation>
    </message>
    <message>
        <source>Whether groups may use quota that others leave unused, unless a group has its own setting.</source>
        <translation>Ob Gruppen Quote nutzen dürfen, die andere ungenutzt lassen, sofern eine Gruppe keine eigene Einstellung hat.</translation>
    </message>
    <message>
        <source>Whether it accepts what others leave unused</source>
        <translation>Ob sie annimmt, was andere ungenutzt lassen</translation>
    </message>
    <message>
        <source>Whether slots of this type are cut up to fit the jobs.</source>
        <translation>Ob Slots dieses Typs passend zu den Jobs aufgeteilt werden.</translation>
    </message>
    <message>
        <source>Whether slots of this type reuse resources that the other slots leave idle.</source>
        <translation>Ob Slots dieses Typs Ressourcen mitnutzen, die die anderen Slots brachliegen lassen.</translation>
    </message>
    <message>
        <source>Whether some item of the list is equal by ==, which ignores case.</source>
        <translation>Ob ein Element der Liste nach == gleich ist, das Groß- und Kleinschreibung ignoriert.</translation>
    </message>
    <message>
        <source>Whether some item of the list is identical by =?=, which heeds case and type.</source>
        <translation>Ob ein Element der Liste nach =?= identisch ist, das Schreibweise und Typ beachtet.</translation>
    </message>
    <message>
        <source>Whether submitters in groups get a second turn, together with those in no group.</source>
        <translation>Ob Einreicher in Gruppen eine zweite Runde erhalten, zusammen mit denen ohne Gruppe.</translation>
    </message>
    <message>
        <source>Whether the comparison holds between every item and the value.</source>
        <translation>Ob der Vergleich zwischen jedem Element und dem Wert gilt.</translation>
    </message>
    <message>
        <source>Whether the comparison holds between some item and the value.</source>
        <translation>Ob der Vergleich zwischen irgendeinem Element und dem Wert gilt.</translation>
    </message>
    <message>
        <source>Whether the first version is earlier than the second.</source>
        <translation>Ob die erste Version älter als die zweite ist.</translation>
    </message>
    <message>
        <source>Whether the first version is later than the second.</source>
        <translation>Ob die erste Version neuer als die zweite ist.</translation>
    </message>
    <message>
        <source>Whether the first version is the same as the second or earlier.</source>
        <translation>Ob die erste Version gleich der zweiten oder älter ist.</translation>
    </message>
    <message>
        <source>Whether the first version is the same as the second or later.</source>
        <translation>Ob die erste Version gleich der zweiten oder neuer ist.</translation>
    </message>
    <message>
        <source>Whether the item is one of the words of the list, heeding case.</source>
        <translation>Ob das Element eines der Wörter der Liste ist, mit Beachtung der Schreibweise.</translation>
    </message>
    <message>
        <source>Whether the item is one of the words of the list, ignoring case.</source>
        <translation>Ob das Element eines der Wörter der Liste ist, ohne Beachtung der Schreibweise.</translation>
    </message>
    <message>
        <source>Whether the job is finished when its program ends. If false, it runs again.</source>
        <translation>Ob der Job fertig ist, wenn sein Programm endet. Bei false läuft er erneut.</translation>
    </message>
    <message>
        <source>Whether the job runs in a Singularity container.</source>
        <translation>Ob der Job in einem Singularity-Container läuft.</translation>
    </message>
    <message>
        <source>Whether the job&apos;s requests fit in the slot.</source>
        <translation>Ob die Anforderungen des Jobs in den Slot passen.</translation>
    </message>
    <message>
        <source>Whether the pattern is found anywhere in the text. The option &quot;i&quot; ignores case.</source>
        <translation>Ob das Muster irgendwo im Text vorkommt. Die Option &quot;i&quot; ignoriert Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>Whether the pattern is found in some item of the list.</source>
        <translation>Ob das Muster in einem Element der Liste vorkommt.</translation>
    </message>
    <message>
        <source>Whether the pattern is found in some word of the list.</source>
        <translation>Ob das Muster in einem Wort der Liste vorkommt.</translation>
    </message>
    <message>
        <source>Whether the program is copied to the slot.</source>
        <translation>Ob das Programm zum Slot kopiert wird.</translation>
    </message>
    <message>
        <source>Whether the schedd begins a local universe job.</source>
        <translation>Ob der Schedd einen Job des Universums local beginnt.</translation>
    </message>
    <message>
        <source>Whether the schedd begins a scheduler universe job.</source>
        <translation>Ob der Schedd einen Job des Universums scheduler beginnt.</translation>
    </message>
    <message>
        <source>Whether the slot can receive and return a job&apos;s files.</source>
        <translation>Ob der Slot die Dateien eines Jobs empfangen und zurückgeben kann.</translation>
    </message>
    <message>
        <source>Whether the slot is willing to begin a job. Anything but true refuses it. A new dynamic slot asks again.</source>
        <translation>Ob der Slot bereit ist, einen Job zu beginnen. Alles außer true lehnt ihn ab. Ein neuer dynamischer Slot fragt erneut.</translation>
    </message>
    <message>
        <source>Whether the slot was matched in the second turn that autoregroup gives.</source>
        <translation>Ob der Slot in der zweiten Runde zugeordnet wurde, die Autoregroup gewährt.</translation>
    </message>
    <message>
        <source>Whether the two lists share a word.</source>
        <translation>Ob die beiden Listen ein Wort gemeinsam haben.</translation>
    </message>
    <message>
        <source>Whether the upload limit caps the jobs that a submitter offers in one turn.</source>
        <translation>Ob das Upload-Limit die Jobs begrenzt, die ein Einreicher in einer Runde anbietet.</translation>
    </message>
    <message>
        <source>Whether the value is a length of time, as relTime gives.</source>
        <translation>Ob der Wert eine Dauer ist, wie relTime sie liefert.</translation>
    </message>
    <message>
        <source>Whether the value is a list.</source>
        <translation>Ob der Wert eine Liste ist.</translation>
    </message>
    <message>
        <source>Whether the value is a point in time, as absTime gives.</source>
        <translation>Ob der Wert ein Zeitpunkt ist, wie absTime ihn liefert.</translation>
    </message>
    <message>
        <source>Whether the value is a real number.</source>
        <translation>Ob der Wert eine Gleitkommazahl ist.</translation>
    </message>
    <message>
        <source>Whether the value is a string.</source>
        <translation>Ob der Wert eine Zeichenkette ist.</translation>
    </message>
    <message>
        <source>Whether the value is an ad.</source>
        <translation>Ob der Wert ein Ad ist.</translation>
    </message>
    <message>
        <source>Whether the value is an integer.</source>
        <translation>Ob der Wert eine ganze Zahl ist.</translation>
    </message>
    <message>
        <source>Whether the value is error.</source>
        <translation>Ob der Wert error ist.</translation>
    </message>
    <message>
        <source>Whether the value is true or false.</source>
        <translation>Ob der Wert true oder false ist.</translation>
    </message>
    <message>
        <source>Whether the value is undefined, as a missing attribute is.</source>
        <translation>Ob der Wert undefined ist, wie ein fehlendes Attribut.</translation>
    </message>
    <message>
        <source>Whether the version lies between the two others, ends included.</source>
        <translation>Ob die Version zwischen den beiden anderen liegt, Grenzen eingeschlossen.</translation>
    </message>
    <message>
        <source>Whether the versions are the same.</source>
        <translation>Ob die Versionen gleich sind.</translation>
    </message>
    <message>
        <source>Whether this group may use quota that others leave unused. Subgroups do not inherit it.</source>
        <translation>Ob diese Gruppe Quote nutzen darf, die andere ungenutzt lassen. Untergruppen erben das nicht.</translation>
    </message>
    <message>
        <source>Whether this group&apos;s submitters get a second turn, together with those in no group.</source>
        <translation>Ob die Einreicher dieser Gruppe eine zweite Runde erhalten, zusammen mit denen ohne Gruppe.</translation>
    </message>
    <message>
        <source>Whether this is the second turn that autoregroup gives.</source>
        <translation>Ob das die zweite Runde ist, die Autoregroup gewährt.</translation>
    </message>
    <message>
        <source>Whether usage is counted by SlotWeight. If not, every slot counts as one.</source>
        <translation>Ob die Nutzung nach SlotWeight gezählt wird. Wenn nicht, zählt jeder Slot als eins.</translation>
    </message>
    <message>
        <source>Which ad is MY</source>
        <translation>Welches Ad MY ist</translation>
    </message>
    <message>
        <source>Which of the submitter&apos;s environment variables the job gets: true, false or a list.</source>
        <translation>Welche Umgebungsvariablen des Einreichers der Job erhält: true, false oder eine Liste.</translation>
    </message>
    <message>
        <source>Which partitionable slots may be drained.</source>
        <translation>Welche partitionierbaren Slots geleert werden dürfen.</translation>
    </message>
    <message>
        <source>Which slots count as drained already.</source>
        <translation>Welche Slots als bereits geleert gelten.</translation>
    </message>
    <message>
        <source>Who claimed the slot, with the domain. An unclaimed slot lacks it.</source>
        <translation>Wer den Slot belegt hat, mit Domain. Einem freien Slot fehlt es.</translation>
    </message>
    <message>
        <source>Who has the slot. A partitionable slot stays Unclaimed even when it is used up.</source>
        <translation>Wer den Slot hat. Ein partitionierbarer Slot bleibt Unclaimed, auch wenn er aufgebraucht ist.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Why idle?</source>
        <translation>Warum wartend?</translation>
    </message>
    <message>
        <source>Why it gets that</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Why the job is on hold, as a number: 1 is a person, 3 its own policy, 26 the system&apos;s, 34 its use of resources.</source>
        <translation>Warum der Job angehalten ist, als Zahl: 1 ist eine Person, 3 seine eigene Richtlinie, 26 die des Systems, 34 sein Ressourcenverbrauch.</translation>
    </message>
    <message>
        <source>Why the job is on hold, in words.</source>
        <translation>Warum der Job angehalten ist, in Worten.</translation>
    </message>
    <message>
        <source>Why the others refuse it</source>
        <translation>Warum die anderen ihn ablehnen</translation>
    </message>
    <message numerus="yes">
        <source>With %n argument this is always error. The function is %1.&lt;|&gt;With %n arguments this is always error. The function is %1.</source>
        <translation>
            <numerusform>Mit %n Argument ergibt das immer error. Die Funktion lautet %1.</numerusform>
            <numerusform>Mit %n Argumenten ergibt das immer error. Die Funktion lautet %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>With an effective priority of %1, its share is %2.</source>
        <translation>Bei einer effektiven Priorität von %1 ist sein Anteil %2.</translation>
    </message>
    <message>
        <source>With no test of JobStatus, this time also grows while the job is idle or held. A limit on run time needs JobStatus == 2.</source>
        <translation>Ohne Test von JobStatus wächst diese Zeit auch, während der Job wartet oder angehalten ist. Eine Laufzeitgrenze braucht JobStatus == 2.</translation>
    </message>
    <message>
        <source>With these, the slots&apos; shares of “%1” add up to %2%, and the startd cannot make them all.</source>
        <translation>Damit ergeben die Anteile der Slots an „%1“ zusammen %2 %, und der Startd kann nicht alle anlegen.</translation>
    </message>
    <message>
        <source>With this line, %1 becomes “%2”, which does not parse.</source>
        <translation>Mit dieser Zeile wird %1 zu „%2“, was sich nicht parsen lässt.</translation>
    </message>
    <message>
        <source>With this prefix, %1 is only an attribute that nothing reads, not the submit command.</source>
        <translation>Mit diesem Präfix ist %1 nur ein Attribut, das nichts liest, und nicht der Submit-Befehl.</translation>
    </message>
    <message numerus="yes">
        <source>Without %1, %n idle job would match.&lt;|&gt;Without %1, %n idle jobs would match.</source>
        <translation>
            <numerusform>Ohne %1 würde %n wartender Job passen.</numerusform>
            <numerusform>Ohne %1 würden %n wartende Jobs passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without double quotes round it, this sets one variable, and the others become part of its value.</source>
        <translation>Ohne doppelte Anführungszeichen setzt das nur eine Variable, und die anderen werden Teil ihres Werts.</translation>
    </message>
    <message>
        <source>Without quotes, “%1” is no string, and %2 does not parse.</source>
        <translation>Ohne Anführungszeichen ist „%1“ keine Zeichenkette, und %2 lässt sich nicht parsen.</translation>
    </message>
    <message>
        <source>Without quotes, “%1” is read as the name of an attribute, and is undefined.</source>
        <translation>Ohne Anführungszeichen wird „%1“ als Attributname gelesen und ist undefined.</translation>
    </message>
    <message>
        <source>Words such as `defined`, `yes` and `null` are read as attributes, which are missing.</source>
        <translation>Wörter wie `defined`, `yes` und `null` werden als Attribute gelesen, und die fehlen.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Write $(%1)</source>
        <translation>$(%1) schreiben</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>Write TARGET.%1</source>
        <translation>TARGET.%1 schreiben</translation>
    </message>
    <message>
        <source>Write a change as TIME:job.NAME=VALUE or TIME:slot.NAME=VALUE.</source>
        <translation>Schreiben Sie eine Änderung als ZEIT:job.NAME=WERT oder ZEIT:slot.NAME=WERT.</translation>
    </message>
    <message>
        <source>Write each entry under a header of its own, with two brackets: [[%1]]</source>
        <translation>Schreiben Sie jeden Eintrag unter eine eigene Überschrift mit doppelten Klammern: [[%1]]</translation>
    </message>
    <message>
        <source>Write each route as a JOB_ROUTER_ROUTE knob, and list them in JOB_ROUTER_ROUTE_NAMES.</source>
        <translation>Schreiben Sie jede Route als Parameter JOB_ROUTER_ROUTE und tragen Sie sie in JOB_ROUTER_ROUTE_NAMES ein.</translation>
    </message>
    <message>
        <source>Write the macros as { name = &quot;value&quot;, other = 2 }.</source>
        <translation>Schreiben Sie die Makros als { name = &quot;value&quot;, other = 2 }.</translation>
    </message>
    <message>
        <source>Write transforms, and list them in JOB_ROUTER_PRE_ROUTE_TRANSFORM_NAMES.</source>
        <translation>Schreiben Sie Transformationen und tragen Sie sie in JOB_ROUTER_PRE_ROUTE_TRANSFORM_NAMES ein.</translation>
    </message>
    <message>
        <source>Write two comparisons</source>
        <translation>Zwei Vergleiche schreiben</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation>„%1“ schreiben</translation>
    </message>
    <message>
        <source>Wrote “%1” to %2.</source>
        <translation>„%1“ wurde nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>^ is the exclusive or of bits, and binds looser than a comparison. A power is written pow(base, exponent).</source>
        <translation>^ ist das bitweise exklusive Oder und bindet schwächer als ein Vergleich. Eine Potenz schreibt man pow(Basis, Exponent).</translation>
    </message>
    <message>
        <source>`!` binds tighter than a comparison.</source>
        <translation>`!` bindet stärker als ein Vergleich.</translation>
    </message>
    <message>
        <source>`&amp;&amp;` binds tighter than `||`. Parentheses show which grouping is meant.</source>
        <translation>`&amp;&amp;` bindet stärker als `||`. Klammern zeigen, welche Gruppierung gemeint ist.</translation>
    </message>
    <message>
        <source>`==` and `!=` with `undefined` are always undefined.</source>
        <translation>`==` und `!=` mit `undefined` ergeben immer undefined.</translation>
    </message>
    <message>
        <source>`=?=`, `=!=` and `stringListMember` heed case, unlike `==`.</source>
        <translation>`=?=`, `=!=` und `stringListMember` beachten Groß- und Kleinschreibung, anders als `==`.</translation>
    </message>
    <message>
        <source>`?:` binds tightest, so it takes only the operand on each side of it.</source>
        <translation>`?:` bindet am stärksten und nimmt daher auf jeder Seite nur den nächsten Operanden.</translation>
    </message>
    <message>
        <source>`Cpus`, `Memory` and `Disk` are what one slot holds. A dynamic slot holds only what its job asked for, and evaluates `START` again.</source>
        <translation>`Cpus`, `Memory` und `Disk` sind, was ein einzelner Slot hat. Ein dynamischer Slot hat nur, was sein Job angefordert hat, und wertet `START` erneut aus.</translation>
    </message>
    <message>
        <source>`STARTD_ATTRS` or `SUBMIT_ATTRS` lists a name that nothing sets.</source>
        <translation>`STARTD_ATTRS` oder `SUBMIT_ATTRS` nennt einen Namen, der nirgends gesetzt wird.</translation>
    </message>
    <message>
        <source>`a &lt; x &lt; b` compares the true or false of `a &lt; x` with `b`.</source>
        <translation>`a &lt; x &lt; b` vergleicht das true oder false von `a &lt; x` mit `b`.</translation>
    </message>
    <message>
        <source>`c ? a : b` binds loosest: everything before the `?` is its test, and everything after the `:` its last branch.</source>
        <translation>`c ? a : b` bindet am schwächsten: Alles vor dem `?` ist sein Test, und alles nach dem `:` sein letzter Zweig.</translation>
    </message>
    <message>
        <source>`if` takes only a boolean, a number, `defined NAME` or a test of `version`, and needs its `endif`.</source>
        <translation>`if` nimmt nur einen Wahrheitswert, eine Zahl, `defined NAME` oder einen Test von `version`, und braucht sein `endif`.</translation>
    </message>
    <message>
        <source>`strcmp` and its kin give 0, which is false, for equal texts.</source>
        <translation>`strcmp` und Verwandte ergeben für gleiche Texte 0, also false.</translation>
    </message>
    <message>
        <source>`use` names a template that does not exist.</source>
        <translation>`use` nennt eine Vorlage, die es nicht gibt.</translation>
    </message>
    <message>
        <source>a job and a slot</source>
        <translation>einen Job und einen Slot</translation>
    </message>
    <message>
        <source>a number, or a part of the pool such as 85%</source>
        <translation>eine Zahl oder ein Teil des Pools wie 85%</translation>
    </message>
    <message>
        <source>above it</source>
        <translation>darüber</translation>
    </message>
    <message>
        <source>ad</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>all idle jobs</source>
        <translation>alle wartenden Jobs</translation>
    </message>
    <message>
        <source>all slots</source>
        <translation>alle Slots</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>Wahrheitswert</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>eingebaut</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>c ? a : b binds loosest, so its test is all of “%1”, not just “%2”.</source>
        <translation>c ? a : b bindet am schwächsten, sein Test ist also das ganze „%1“, nicht nur „%2“.</translation>
    </message>
    <message>
        <source>c ? a : b binds loosest, so “%1” counts only when the test fails.</source>
        <translation>c ? a : b bindet am schwächsten, daher zählt „%1“ nur, wenn der Test nicht zutrifft.</translation>
    </message>
    <message>
        <source>condor_submit refuses anything after the queue statement. Put this before it, or in a file of its own.</source>
        <translation>condor_submit lehnt alles nach der queue-Anweisung ab. Setzen Sie das davor oder in eine eigene Datei.</translation>
    </message>
    <message>
        <source>condor_submit refuses this unit. Write %1, which it reads as a power of 1024.</source>
        <translation>condor_submit lehnt diese Einheit ab. Schreiben Sie %1, was es als Potenz von 1024 liest.</translation>
    </message>
    <message>
        <source>condor_submit refuses this value, or this combination of commands.</source>
        <translation>condor_submit lehnt diesen Wert oder diese Kombination von Befehlen ab.</translation>
    </message>
    <message>
        <source>condor_submit would print a warning.</source>
        <translation>condor_submit würde eine Warnung ausgeben.</translation>
    </message>
    <message>
        <source>container_image cannot go with docker_image or the docker universe.</source>
        <translation>container_image verträgt sich nicht mit docker_image oder dem Universum docker.</translation>
    </message>
    <message>
        <source>currentTime() is not a number, so this arithmetic is error. The seconds since 1970 are time().</source>
        <translation>currentTime() ist keine Zahl, daher ergibt diese Rechnung error. Die Sekunden seit 1970 liefert time().</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>differing values</source>
        <translation>verschiedene Werte</translation>
    </message>
    <message numerus="yes">
        <source>differing values on %Ln</source>
        <translation>
            <numerusform>verschiedene Werte auf %Ln</numerusform>
            <numerusform>verschiedene Werte auf %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>disk_usage must be a size above 0.</source>
        <translation>disk_usage muss eine Größe über 0 sein.</translation>
    </message>
    <message>
        <source>does not parse</source>
        <translation>Syntaxfehler</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>free, or may be preempted</source>
        <translation>frei oder verdrängbar</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>from %1 to %2 across the pool</source>
        <translation>von %1 bis %2 im Pool</translation>
    </message>
    <message>
        <source>from %1 to %2 across the queue</source>
        <translation>von %1 bis %2 in der Warteschlange</translation>
    </message>
    <message>
        <source>from a nested ad</source>
        <translation>aus einem inneren Ad</translation>
    </message>
    <message>
        <source>from leftovers</source>
        <translation>aus Resten</translation>
    </message>
    <message>
        <source>from the job</source>
        <translation>vom Job</translation>
    </message>
    <message>
        <source>from the slot</source>
        <translation>vom Slot</translation>
    </message>
    <message>
        <source>held</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>image_size must be a size above 0.</source>
        <translation>image_size muss eine Größe über 0 sein.</translation>
    </message>
    <message>
        <source>integer</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>its group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>its share by priority</source>
        <translation>sein Anteil nach Priorität</translation>
    </message>
    <message>
        <source>job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>job %1 on %2</source>
        <translation>Job %1 auf %2</translation>
    </message>
    <message>
        <source>job rank</source>
        <translation>Job-Rang</translation>
    </message>
    <message>
        <source>kind of claim</source>
        <translation>Claim-Typ</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>list</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>matchbook.toml has a mistake.</source>
        <translation>matchbook.toml enthält einen Fehler.</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>nice user</source>
        <translation>Nice-User</translation>
    </message>
    <message>
        <source>nice_user is ignored, because the job has an accounting_group.</source>
        <translation>nice_user wird ignoriert, weil der Job eine accounting_group hat.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>no ad</source>
        <translation>kein Ad</translation>
    </message>
    <message>
        <source>no file of this project</source>
        <translation>keiner Datei dieses Projekts</translation>
    </message>
    <message>
        <source>no group</source>
        <translation>keine Gruppe</translation>
    </message>
    <message>
        <source>no machine has any</source>
        <translation>kein Rechner hat welche</translation>
    </message>
    <message>
        <source>no slot</source>
        <translation>kein Slot</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemanden</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>nicht gefunden</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>not taken</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>notification must be Never, Always, Start, Complete or Error.</source>
        <translation>notification muss Never, Always, Start, Complete oder Error sein.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>other ad</source>
        <translation>anderes Ad</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>post-job rank</source>
        <translation>Post-Job-Rang</translation>
    </message>
    <message>
        <source>pre-job rank</source>
        <translation>Pre-Job-Rang</translation>
    </message>
    <message>
        <source>preemption rank</source>
        <translation>Verdrängungsrang</translation>
    </message>
    <message>
        <source>preempts</source>
        <translation>verdrängt</translation>
    </message>
    <message>
        <source>quota</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>real</source>
        <translation>Gleitkommazahl</translation>
    </message>
    <message>
        <source>refers to itself</source>
        <translation>verweist auf sich selbst</translation>
    </message>
    <message>
        <source>remote domain</source>
        <translation>fremde Domain</translation>
    </message>
    <message>
        <source>room on the slot</source>
        <translation>Platz auf dem Slot</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>seconds since 1970</source>
        <translation>Sekunden seit 1970</translation>
    </message>
    <message>
        <source>set at %1</source>
        <translation>gesetzt in %1</translation>
    </message>
    <message>
        <source>set by hand</source>
        <translation>von Hand gesetzt</translation>
    </message>
    <message>
        <source>set by the template used at %1</source>
        <translation>gesetzt von der Vorlage in %1</translation>
    </message>
    <message>
        <source>shares, ceilings, quotas and limits</source>
        <translation>Anteile, Obergrenzen, Quoten und Limits</translation>
    </message>
    <message>
        <source>should_transfer_files must be YES, NO or IF_NEEDED.</source>
        <translation>should_transfer_files muss YES, NO oder IF_NEEDED sein.</translation>
    </message>
    <message>
        <source>slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>string</source>
        <translation>Zeichenkette</translation>
    </message>
    <message>
        <source>the expression</source>
        <translation>der Ausdruck</translation>
    </message>
    <message>
        <source>the job has no %1</source>
        <translation>%1 fehlt im Job</translation>
    </message>
    <message>
        <source>the job&apos;s %1 is %2</source>
        <translation>%1 des Jobs ist %2</translation>
    </message>
    <message>
        <source>the job&apos;s Requirements</source>
        <translation>Requirements des Jobs</translation>
    </message>
    <message>
        <source>the pool</source>
        <translation>den Pool</translation>
    </message>
    <message>
        <source>the slot has no %1</source>
        <translation>%1 fehlt im Slot</translation>
    </message>
    <message>
        <source>the slot&apos;s %1 is %2</source>
        <translation>%1 des Slots ist %2</translation>
    </message>
    <message>
        <source>the slot&apos;s START</source>
        <translation>START des Slots</translation>
    </message>
    <message>
        <source>the tools&apos; own</source>
        <translation>wie in den Werkzeugen eingestellt</translation>
    </message>
    <message>
        <source>the user&apos;s name</source>
        <translation>der Name des Benutzers</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>total on %1</source>
        <translation>Summe auf %1</translation>
    </message>
    <message>
        <source>unnamed slot</source>
        <translation>Slot ohne Namen</translation>
    </message>
    <message>
        <source>user@host, or nothing for this computer</source>
        <translation>benutzer@host, oder leer für diesen Computer</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartend</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>what it gets</source>
        <translation>was er erhält</translation>
    </message>
    <message>
        <source>when_to_transfer_output must be ON_EXIT, ON_EXIT_OR_EVICT or ON_SUCCESS.</source>
        <translation>when_to_transfer_output muss ON_EXIT, ON_EXIT_OR_EVICT oder ON_SUCCESS sein.</translation>
    </message>
    <message>
        <source>within quota</source>
        <translation>in der Quote</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>× %1k</source>
        <comment>thousands</comment>
        <translation>× %1k</translation>
    </message>
    <message>
        <source>× Factor</source>
        <translation>× Faktor</translation>
    </message>
    <message>
        <source>“%1” cannot be a name: only letters, digits, “_” and “.” are allowed.</source>
        <translation>„%1“ kann kein Name sein: Erlaubt sind nur Buchstaben, Ziffern, „_“ und „.“.</translation>
    </message>
    <message>
        <source>“%1” cannot name a limit. Write NAME, GROUP.NAME or NAME:UNITS, with no quotes.</source>
        <translation>„%1“ kann kein Limit benennen. Schreiben Sie NAME, GRUPPE.NAME oder NAME:EINHEITEN, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” failed: %2</source>
        <translation>„%1“ ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>“%1” is a date, counted in seconds since 1970, so it is always far greater than “%2”. The time since a date is time() minus the date.</source>
        <translation>„%1“ ist ein Zeitpunkt in Sekunden seit 1970 und daher immer weit größer als „%2“. Die Zeit seit einem Zeitpunkt ist time() minus Zeitpunkt.</translation>
    </message>
    <message>
        <source>“%1” is a string, so this + is error. Strings are joined with strcat(), and a comparison in a sum needs parentheses.</source>
        <translation>„%1“ ist eine Zeichenkette, daher ergibt dieses + error. Zeichenketten verbindet man mit strcat(), und ein Vergleich in einer Summe braucht Klammern.</translation>
    </message>
    <message>
        <source>“%1” is an amount, and as a condition it is true unless it is exactly 0. Compare it with a limit.</source>
        <translation>„%1“ ist eine Menge und als Bedingung wahr, sofern sie nicht genau 0 ist. Vergleichen Sie sie mit einer Grenze.</translation>
    </message>
    <message>
        <source>“%1” is neither a knob nor a number.</source>
        <translation>„%1“ ist weder ein Parameter noch eine Zahl.</translation>
    </message>
    <message>
        <source>“%1” is no keyword but a missing attribute, so %2 is undefined.</source>
        <translation>„%1“ ist kein Schlüsselwort, sondern ein fehlendes Attribut, daher ist %2 undefined.</translation>
    </message>
    <message>
        <source>“%1” is no keyword but a missing attribute, so it is undefined. Write %2.</source>
        <translation>„%1“ ist kein Schlüsselwort, sondern ein fehlendes Attribut, also undefined. Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>“%1” is not a format that this function takes.</source>
        <translation>„%1“ ist kein Format, das diese Funktion annimmt.</translation>
    </message>
    <message>
        <source>“%1” is not a number of jobs.</source>
        <translation>„%1“ ist keine Anzahl von Jobs.</translation>
    </message>
    <message>
        <source>“%1” is not a number of zero or more.</source>
        <translation>„%1“ ist keine Zahl größer oder gleich null.</translation>
    </message>
    <message>
        <source>“%1” is not a time such as 90s, 30m, 2h or 1d, of at most 90 days.</source>
        <translation>„%1“ ist keine Dauer wie 90s, 30m, 2h oder 1d von höchstens 90 Tagen.</translation>
    </message>
    <message>
        <source>“%1” is not an amount such as 2, 25%, 1/4 or auto.</source>
        <translation>„%1“ ist keine Menge wie 2, 25%, 1/4 oder auto.</translation>
    </message>
    <message>
        <source>“%1” is not an expression.</source>
        <translation>„%1“ ist kein Ausdruck.</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=value.</source>
        <translation>„%1“ hat nicht die Form NAME=Wert.</translation>
    </message>
    <message>
        <source>“%1” is not possible here; see --help.</source>
        <translation>„%1“ ist hier nicht möglich; siehe --help.</translation>
    </message>
    <message>
        <source>“%1” is of type %2 and no item of the list is, so it is never a member.</source>
        <translation>„%1“ ist vom Typ %2, aber kein Element der Liste; es ist daher nie enthalten.</translation>
    </message>
    <message>
        <source>“%1” is of type %2 and “%3” of type %4, so comparing them is error.</source>
        <translation>„%1“ ist vom Typ %2 und „%3“ vom Typ %4, daher ergibt ihr Vergleich error.</translation>
    </message>
    <message>
        <source>“%1” is of type %2 and “%3” of type %4, so they are never identical.</source>
        <translation>„%1“ ist vom Typ %2 und „%3“ vom Typ %4, daher sind sie nie identisch.</translation>
    </message>
    <message>
        <source>“%1” is of type %2, and as a condition it is error. Write a whole comparison.</source>
        <translation>„%1“ ist vom Typ %2 und ergibt als Bedingung error. Schreiben Sie einen vollständigen Vergleich.</translation>
    </message>
    <message>
        <source>“%1” is of type %2, so this arithmetic is error.</source>
        <translation>„%1“ ist vom Typ %2, daher ergibt diese Rechnung error.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. The keys are: %2.</source>
        <translation>„%1“ hat hier keine Bedeutung. Die Schlüssel sind: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a number from %L2 to %L3.</source>
        <translation>„%1“ muss eine Zahl von %L2 bis %L3 sein.</translation>
    </message>
    <message>
        <source>“%1” must be a size such as &quot;32 GB&quot;.</source>
        <translation>„%1“ muss eine Größe wie &quot;32 GB&quot; sein.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %L2 to %L3.</source>
        <translation>„%1“ muss eine ganze Zahl von %L2 bis %L3 sein.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, with no blanks or quotes.</source>
        <translation>„%1“ muss ein einziges Wort sein, ohne Leer- oder Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” must be text in quotes.</source>
        <translation>„%1“ muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“clock” must be a date and time without quotes, such as 2026-03-02T14:00:00, or seconds since 1970.</source>
        <translation>„clock“ muss Datum und Uhrzeit ohne Anführungszeichen sein, etwa 2026-03-02T14:00:00, oder Sekunden seit 1970.</translation>
    </message>
    <message>
        <source>“defined” is no keyword but a missing attribute, so this test does not mean what it says.</source>
        <translation>„defined“ ist kein Schlüsselwort, sondern ein fehlendes Attribut; dieser Test bedeutet also nicht, was er sagt.</translation>
    </message>
    <message>
        <source>“format” must be 1.</source>
        <translation>„format“ muss 1 sein.</translation>
    </message>
    <message>
        <source>“if” cannot decide “%1”. It takes only true, false, a number, “defined NAME” or “version &gt;= 9.0”. Put an expression in a knob and write “if $INT(KNOB)”.</source>
        <translation>„if“ kann „%1“ nicht entscheiden. Es nimmt nur true, false, eine Zahl, „defined NAME“ oder „version &gt;= 9.0“. Legen Sie einen Ausdruck in einen Parameter und schreiben Sie „if $INT(PARAMETER)“.</translation>
    </message>
    <message>
        <source>“if” does not look up a bare name. Write %1 for its value, or “defined %2”.</source>
        <translation>„if“ schlägt einen bloßen Namen nicht nach. Schreiben Sie %1 für seinen Wert oder „defined %2“.</translation>
    </message>
    <message>
        <source>“use” needs a category before the colon: ROLE, POLICY, FEATURE or SECURITY.</source>
        <translation>„use“ braucht vor dem Doppelpunkt eine Kategorie: ROLE, POLICY, FEATURE oder SECURITY.</translation>
    </message>
    <message>
        <source>German and French are model-translated.</source>
        <comment>say who made this translation</comment>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Die deutsche Übersetzung stammt von einem Sprachmodell.</translation>
    </message>
    <message numerus="yes">
        <source>%n job has a periodic or exit policy. Here it runs once, to its end.&lt;|&gt;%n jobs have a periodic or exit policy. Here they run once, to their end.</source>
        <translation>
            <numerusform>%n Job hat eine periodische oder Exit-Richtlinie. Hier läuft er einmal, bis zum Ende.</numerusform>
            <numerusform>%n Jobs haben eine periodische oder Exit-Richtlinie. Hier laufen sie einmal, bis zum Ende.</numerusform>
        </translation>
    </message>
    <message>
        <source>A check over time is about each job, submitter or group, or the pool.</source>
        <translation>Eine Prüfung im Zeitverlauf betrifft jeden Job, jeden Einreicher, jede Gruppe oder den Pool.</translation>
    </message>
    <message>
        <source>A list of ads cannot begin with “%1”. If this is the table that condor_status, condor_q or condor_userprio prints, run the command again with -long.</source>
        <translation>Eine Liste von Ads kann nicht mit „%1“ beginnen. Falls das die Tabelle von condor_status, condor_q oder condor_userprio ist, wiederholen Sie den Befehl mit -long.</translation>
    </message>
    <message>
        <source>A seed is a whole number.</source>
        <translation>Ein Startwert (Seed) ist eine ganze Zahl.</translation>
    </message>
    <message>
        <source>An attribute&apos;s name cannot hold this character, which may be an invisible one.</source>
        <translation>Ein Attributname darf dieses Zeichen nicht enthalten, das womöglich unsichtbar ist.</translation>
    </message>
    <message>
        <source>Another program changed this file while it was being edited.</source>
        <translation>Ein anderes Programm hat diese Datei während der Bearbeitung geändert.</translation>
    </message>
    <message>
        <source>Another program has changed %1 since. Undo leads to the version on disk.</source>
        <translation>Ein anderes Programm hat %1 seitdem geändert. Rückgängig führt zur Fassung auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Convert it to UTF-8</source>
        <translation>In UTF-8 umwandeln</translation>
    </message>
    <message>
        <source>Elements are nested here past the limit of %1 levels.</source>
        <translation>Elemente sind hier tiefer als die erlaubten %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>Evicted</source>
        <translation>Geräumt</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>For job %1, %2.</source>
        <translation>Für Job %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>In %1, %n job finishes.&lt;|&gt;In %1, %n jobs finish.</source>
        <translation>
            <numerusform>In %1 wird %n Job fertig.</numerusform>
            <numerusform>In %1 werden %n Jobs fertig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is true in %1 of %n case.&lt;|&gt;It is true in %1 of %n cases.</source>
        <translation>
            <numerusform>Sie ist in %1 von %n Fall wahr.</numerusform>
            <numerusform>Sie ist in %1 von %n Fällen wahr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Max. Wartezeit</translation>
    </message>
    <message>
        <source>Matchbook ended with unsaved changes to %1. Bring them back?</source>
        <translation>Matchbook wurde mit ungespeicherten Änderungen an %1 beendet. Wiederherstellen?</translation>
    </message>
    <message>
        <source>Mean usage</source>
        <translation>Mittlere Nutzung</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Ø Wartezeit</translation>
    </message>
    <message>
        <source>Over time, jobs arrive when matchbook.toml says: set “at” in [[jobs]].</source>
        <translation>Im Zeitverlauf treffen Jobs ein, wann matchbook.toml es sagt: Setzen Sie „at“ in [[jobs]].</translation>
    </message>
    <message>
        <source>The file ends in the middle of an ad, so it was cut off. Make it again with condor_status -long, condor_q -allusers -long or condor_userprio -allusers -long.</source>
        <translation>Die Datei endet mitten in einem Ad, wurde also abgeschnitten. Erzeugen Sie sie neu mit condor_status -long, condor_q -allusers -long oder condor_userprio -allusers -long.</translation>
    </message>
    <message>
        <source>The file ends in the middle of this line. If it was cut off, make it again with condor_status -long, condor_q -allusers -long or condor_userprio -allusers -long.</source>
        <translation>Die Datei endet mitten in dieser Zeile. Falls sie abgeschnitten wurde, erzeugen Sie sie neu mit condor_status -long, condor_q -allusers -long oder condor_userprio -allusers -long.</translation>
    </message>
    <message>
        <source>The file is in UTF-16, which HTCondor cannot read.</source>
        <translation>Die Datei ist in UTF-16, das HTCondor nicht lesen kann.</translation>
    </message>
    <message>
        <source>The least allowed is %1.</source>
        <translation>Verlangt ist mindestens %1.</translation>
    </message>
    <message>
        <source>The lines end in carriage returns alone, so HTCondor reads them as one.</source>
        <translation>Die Zeilen enden nur mit Wagenrücklauf, daher liest HTCondor sie als eine.</translation>
    </message>
    <message>
        <source>The lines end in carriage returns alone, so they read as one. Save the file with Unix or Windows line endings.</source>
        <translation>Die Zeilen enden nur mit Wagenrücklauf und gelten daher als eine. Speichern Sie die Datei mit Unix- oder Windows-Zeilenenden.</translation>
    </message>
    <message>
        <source>The most allowed is %1.</source>
        <translation>Erlaubt ist höchstens %1.</translation>
    </message>
    <message>
        <source>The project has no history of jobs that ran. Save the output of condor_history -long as history.ads. Until then, such jobs run for an hour.</source>
        <translation>Das Projekt hat keine Historie gelaufener Jobs. Speichern Sie die Ausgabe von condor_history -long als history.ads. Bis dahin laufen solche Jobs eine Stunde.</translation>
    </message>
    <message>
        <source>The simulation stops after %1, which is time for a million cycles.</source>
        <translation>Die Simulation endet nach %1; das ist die Zeit für eine Million Zyklen.</translation>
    </message>
    <message>
        <source>The unsaved changes no longer fit this file. They are kept in %1.</source>
        <translation>Die ungespeicherten Änderungen passen nicht mehr zu dieser Datei. Sie liegen in %1.</translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation>Für diese Eingabe reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>Together, the values up to here expand past the limit of %1 MB.</source>
        <translation>Zusammen expandieren die Werte bis hierher über die Grenze von %1 MB hinaus.</translation>
    </message>
    <message>
        <source>Unsaved work would not come back after a crash, because no copy of it can be kept.</source>
        <translation>Ungespeicherte Arbeit käme nach einem Absturz nicht zurück, weil sich keine Kopie davon ablegen lässt.</translation>
    </message>
    <message>
        <source>Use Unix line endings</source>
        <translation>Unix-Zeilenenden verwenden</translation>
    </message>
    <message>
        <source>Write “settled”, or a time such as 90s, 30m, 2h or 7d, of at most 366 days.</source>
        <translation>Schreiben Sie „settled“ oder eine Dauer wie 90s, 30m, 2h oder 7d von höchstens 366 Tagen.</translation>
    </message>
    <message>
        <source>“%1” must be a table: [%1]</source>
        <translation>„%1“ muss eine Tabelle sein: [%1]</translation>
    </message>
    <message>
        <source>“%1” must be a time such as &quot;90s&quot;, &quot;30m&quot;, &quot;2h&quot; or &quot;7d&quot;, from %2 to %3.</source>
        <translation>„%1“ muss eine Dauer wie &quot;90s&quot;, &quot;30m&quot;, &quot;2h&quot; oder &quot;7d&quot; sein, von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 arrives after %2, and holds up to %3 of the pool.</source>
        <translation>%1 kommt nach %2 hinzu und belegt bis zu %3 des Pools.</translation>
    </message>
    <message>
        <source>%1 gets most: %2 of all use.</source>
        <translation>%1 erhält am meisten: %2 der gesamten Nutzung.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3, and is at most %4.</source>
        <translation>%1 geht von %2 auf %3 und ist höchstens %4.</translation>
    </message>
    <message>
        <source>%1 goes past a ceiling of %2.</source>
        <translation>%1 überschreitet eine Obergrenze von %2.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a step among all</comment>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n step done.&lt;|&gt;%1 of %n steps done.</source>
        <translation>
            <numerusform>%1 von %n Schritt erledigt.</numerusform>
            <numerusform>%1 von %n Schritten erledigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 waits longest, up to %2.</source>
        <translation>%1 wartet am längsten, bis zu %2.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1, over %2.</source>
        <translation>%1, über %2.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln check fails&lt;|&gt;%Ln checks fail</source>
        <translation>
            <numerusform>%Ln Prüfung schlägt fehl</numerusform>
            <numerusform>%Ln Prüfungen schlagen fehl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job or slot is in only one of the two, and counts only towards the cores.&lt;|&gt;%Ln jobs and slots are in only one of the two, and count only towards the cores.</source>
        <translation>
            <numerusform>%Ln Job oder Slot kommt nur in einer der beiden Fassungen vor und zählt nur bei den Kernen.</numerusform>
            <numerusform>%Ln Jobs und Slots kommen nur in einer der beiden Fassungen vor und zählen nur bei den Kernen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job: %1&lt;|&gt;%Ln jobs: %1</source>
        <translation>
            <numerusform>%Ln Job: %1</numerusform>
            <numerusform>%Ln Jobs: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slot: %1&lt;|&gt;%Ln slots: %1</source>
        <translation>
            <numerusform>%Ln Slot: %1</numerusform>
            <numerusform>%Ln Slots: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Close the Lessons</source>
        <translation>Lektionen s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Insert a Recipe…</source>
        <translation>Rez&amp;ept einfügen…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation>&amp;Nächster Schritt</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson&apos;s Folder…</source>
        <translation>&amp;Ordner einer Lektion öffnen…</translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation>&amp;Voriger Schritt</translation>
    </message>
    <message>
        <source>&amp;Reference</source>
        <translation>&amp;Referenz</translation>
    </message>
    <message numerus="yes">
        <source>&lt;b&gt;%Ln check fails.&lt;/b&gt; Click it to select the case that breaks it.&lt;|&gt;&lt;b&gt;%Ln checks fail.&lt;/b&gt; Click one to select the case that breaks it.</source>
        <translation>
            <numerusform>&lt;b&gt;%Ln Prüfung schlägt fehl.&lt;/b&gt; Klicken Sie auf sie, um den Fall auszuwählen, der sie verletzt.</numerusform>
            <numerusform>&lt;b&gt;%Ln Prüfungen schlagen fehl.&lt;/b&gt; Klicken Sie auf eine, um den Fall auszuwählen, der sie verletzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;b&gt;No job runs&lt;/b&gt; in %1.</source>
        <translation>In %1 &lt;b&gt;läuft kein Job&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>A burst of jobs is not sorted: a machine is matched once a cycle, and its leftovers ignore ranks.</source>
        <translation>Ein Schwall von Jobs wird nicht sortiert: Ein Rechner wird einmal je Zyklus zugeordnet, und für seine Reste gelten keine Ränge.</translation>
    </message>
    <message>
        <source>A check says what must stay true, and runs again as you type. There is none yet.</source>
        <translation>Eine Prüfung sagt, was wahr bleiben muss, und läuft beim Tippen erneut. Es gibt noch keine.</translation>
    </message>
    <message>
        <source>A claim is reused for</source>
        <translation>Ein Claim wird so lange weiterverwendet</translation>
    </message>
    <message>
        <source>A group with a share and surplus</source>
        <translation>Eine Gruppe mit Anteil und Überschuss</translation>
    </message>
    <message>
        <source>A held job stays up to the limit</source>
        <translation>Ein angehaltener Job bleibt bis zur Grenze</translation>
    </message>
    <message>
        <source>A job held for longer is removed</source>
        <translation>Ein länger angehaltener Job wird entfernt</translation>
    </message>
    <message numerus="yes">
        <source>A job is evicted %Ln time, and %1 of all use is lost.&lt;|&gt;Jobs are evicted %Ln times, and %1 of all use is lost.</source>
        <translation>
            <numerusform>%Ln-mal wird ein Job geräumt, und %1 der gesamten Nutzung gehen verloren.</numerusform>
            <numerusform>%Ln-mal wird ein Job geräumt, und %1 der gesamten Nutzung gehen verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>A job is large above, in MB</source>
        <translation>Ein Job ist groß über (MB)</translation>
    </message>
    <message>
        <source>A job over the tolerance is held</source>
        <translation>Ein Job über der Toleranz wird angehalten</translation>
    </message>
    <message>
        <source>A job past the limit is held</source>
        <translation>Ein Job über der Grenze wird angehalten</translation>
    </message>
    <message>
        <source>A job runs on up to the limit</source>
        <translation>Ein Job läuft bis zur Grenze weiter</translation>
    </message>
    <message>
        <source>A job that has run for too long in one go is put on hold. Time in the queue does not count.</source>
        <translation>Ein Job, der zu lange am Stück gelaufen ist, wird angehalten. Die Zeit in der Warteschlange zählt nicht.</translation>
    </message>
    <message>
        <source>A job that uses more memory than it requested is put on hold, with a reason that tells its owner what to do.</source>
        <translation>Ein Job, der mehr Speicher nutzt als angefordert, wird angehalten, mit einer Begründung, die seinem Besitzer sagt, was zu tun ist.</translation>
    </message>
    <message>
        <source>A job within its request runs on</source>
        <translation>Ein Job innerhalb seiner Anforderung läuft weiter</translation>
    </message>
    <message>
        <source>A lesson begins with its title, as in “# Ranks”.</source>
        <translation>Eine Lektion beginnt mit ihrem Titel, wie in „# Ränge“.</translation>
    </message>
    <message>
        <source>A lesson cannot hold a symbolic link.</source>
        <translation>Eine Lektion darf keinen symbolischen Link enthalten.</translation>
    </message>
    <message>
        <source>A lesson&apos;s project holds at most %L1 files and %L2 MB.</source>
        <translation>Das Projekt einer Lektion umfasst höchstens %L1 Dateien und %L2 MB.</translation>
    </message>
    <message>
        <source>A limit on licences</source>
        <translation>Eine Grenze für Lizenzen</translation>
    </message>
    <message>
        <source>A limit on run time</source>
        <translation>Eine Grenze für die Laufzeit</translation>
    </message>
    <message>
        <source>A list, and one of its members. The first has index 0.</source>
        <translation>Eine Liste und eines ihrer Elemente. Das erste hat den Index 0.</translation>
    </message>
    <message>
        <source>A machine gains one job a cycle, and wide jobs find it harder to get a whole machine.</source>
        <translation>Ein Rechner erhält einen Job je Zyklus, und breite Jobs bekommen schwerer einen ganzen Rechner.</translation>
    </message>
    <message>
        <source>A machine with GPUs takes only jobs that request one, so that other jobs cannot use up its cores and memory.</source>
        <translation>Ein Rechner mit GPUs nimmt nur Jobs an, die eine anfordern, damit andere Jobs seine Kerne und seinen Speicher nicht aufbrauchen.</translation>
    </message>
    <message>
        <source>A part of a step is one of: %1. Begin other headings with “####”.</source>
        <translation>Ein Teil eines Schritts ist einer von diesen: %1. Beginnen Sie andere Überschriften mit „####“.</translation>
    </message>
    <message>
        <source>A partitionable slot counts the jobs that it runs for the same user, and refuses one too many.</source>
        <translation>Ein partitionierbarer Slot zählt die Jobs, die er für denselben Benutzer ausführt, und lehnt einen überzähligen ab.</translation>
    </message>
    <message>
        <source>A prediction needs one choice that holds, and others that do not. Here %1 of %2 hold.</source>
        <translation>Eine Vorhersage braucht eine Antwort, die zutrifft, und andere, die es nicht tun. Zutreffend sind hier: %1 von %2.</translation>
    </message>
    <message>
        <source>A project or configuration for the Compare panel.</source>
        <translation>Ein Projekt oder eine Konfiguration für den Bereich Vergleich.</translation>
    </message>
    <message>
        <source>A removed job cannot be brought back.</source>
        <translation>Ein entfernter Job lässt sich nicht zurückholen.</translation>
    </message>
    <message>
        <source>A seed is a whole number of zero or more.</source>
        <translation>Ein Seed ist eine ganze Zahl größer oder gleich null.</translation>
    </message>
    <message>
        <source>A step begins with “##”, and its parts with “###”.</source>
        <translation>Ein Schritt beginnt mit „##“, seine Teile mit „###“.</translation>
    </message>
    <message>
        <source>A step needs a “toml checks” block, and a Solution or a Prediction.</source>
        <translation>Ein Schritt braucht einen Block „toml checks“ sowie eine Solution oder eine Prediction.</translation>
    </message>
    <message>
        <source>Add its checks to matchbook.toml</source>
        <translation>Prüfungen zu matchbook.toml hinzufügen</translation>
    </message>
    <message>
        <source>Add to samples</source>
        <translation>Zu den Beispielen</translation>
    </message>
    <message>
        <source>After</source>
        <comment>a length of time</comment>
        <translation>Nach</translation>
    </message>
    <message>
        <source>After %1: %2. %3</source>
        <translation>Nach %1: %2. %3</translation>
    </message>
    <message>
        <source>All Lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>An ad inside an expression, and one of its attributes.</source>
        <translation>Ein Ad in einem Ausdruck und eines seiner Attribute.</translation>
    </message>
    <message>
        <source>An attribute of the ad that holds the expression. A bare name is sought there first.</source>
        <translation>Ein Attribut des Ads, das den Ausdruck enthält. Ein bloßer Name wird zuerst dort gesucht.</translation>
    </message>
    <message>
        <source>An attribute of the other ad of a match. A bare name is sought there second.</source>
        <translation>Ein Attribut des anderen Ads eines Paars. Ein bloßer Name wird als Zweites dort gesucht.</translation>
    </message>
    <message>
        <source>An expression of your own</source>
        <translation>Ein eigener Ausdruck</translation>
    </message>
    <message>
        <source>Another Folder…</source>
        <translation>Anderer Ordner…</translation>
    </message>
    <message>
        <source>Anyone may use a group&apos;s machines, but a job of that group evicts a guest.</source>
        <translation>Jeder darf die Rechner einer Gruppe nutzen, aber ein Job dieser Gruppe verdrängt einen Gast.</translation>
    </message>
    <message>
        <source>Arithmetic. True counts as 1 and false as 0, which is how ranks reward a condition.</source>
        <translation>Arithmetik. True zählt als 1 und false als 0; so belohnen Ränge eine Bedingung.</translation>
    </message>
    <message>
        <source>As the simulation has it at this moment.</source>
        <translation>Wie es die Simulation in diesem Moment hat.</translation>
    </message>
    <message numerus="yes">
        <source>At least %n job runs&lt;|&gt;At least %n jobs run</source>
        <translation>
            <numerusform>Mindestens %n Job läuft</numerusform>
            <numerusform>Mindestens %n Jobs laufen</numerusform>
        </translation>
    </message>
    <message>
        <source>At most one machine is partly filled</source>
        <translation>Höchstens ein Rechner ist teilweise gefüllt</translation>
    </message>
    <message>
        <source>At most so many jobs of a user on each machine</source>
        <translation>Höchstens n Jobs eines Benutzers je Rechner</translation>
    </message>
    <message>
        <source>Back One Cycle</source>
        <translation>Einen Zyklus zurück</translation>
    </message>
    <message>
        <source>Back to the pool as the files have it</source>
        <translation>Zurück zum Pool, wie er in den Dateien steht</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>noun</comment>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Change an Attribute</source>
        <translation>Attribut ändern</translation>
    </message>
    <message>
        <source>Change an Attribute…</source>
        <translation>Attribut ändern…</translation>
    </message>
    <message>
        <source>Change the examples. MY is the selected slot, and TARGET the selected job.</source>
        <translation>Ändern Sie die Beispiele. MY ist der ausgewählte Slot und TARGET der ausgewählte Job.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Click in the chart, and every panel shows that moment.</source>
        <translation>Klicken Sie ins Diagramm, und jeder Bereich zeigt diesen Moment.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>&amp;Vergleichen mit</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Vergleichsbasis</translation>
    </message>
    <message>
        <source>Compared with %1.</source>
        <translation>Verglichen mit %1.</translation>
    </message>
    <message>
        <source>Compared with a version that was pinned while editing.</source>
        <translation>Verglichen mit einer Fassung, die beim Bearbeiten angeheftet wurde.</translation>
    </message>
    <message>
        <source>Compared with the saved files.</source>
        <translation>Verglichen mit den gespeicherten Dateien.</translation>
    </message>
    <message>
        <source>Compares numbers by size, and strings alphabetically without regard to case.</source>
        <translation>Vergleicht Zahlen nach Größe und Zeichenketten alphabetisch, ohne Beachtung der Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>Cores in the pool</source>
        <translation>Kerne im Pool</translation>
    </message>
    <message>
        <source>Cores now</source>
        <translation>Kerne jetzt</translation>
    </message>
    <message>
        <source>Cores of each submitter</source>
        <translation>Kerne jedes Einreichers</translation>
    </message>
    <message>
        <source>Desktops</source>
        <translation>Desktops</translation>
    </message>
    <message>
        <source>Desktops only outside office hours</source>
        <translation>Desktops nur außerhalb der Bürozeiten</translation>
    </message>
    <message>
        <source>Different in value. It gives undefined, and not true, if either side is undefined.</source>
        <translation>Im Wert verschieden. Es ergibt undefined und nicht true, wenn eine Seite undefined ist.</translation>
    </message>
    <message>
        <source>Division. Between two integers the fraction is dropped.</source>
        <translation>Division. Bei zwei ganzen Zahlen entfällt der Bruchteil.</translation>
    </message>
    <message>
        <source>Each change of state, and why</source>
        <translation>Jeder Zustandswechsel, und warum</translation>
    </message>
    <message>
        <source>Each job goes to the emptiest machine, so that jobs compete less for disk and network.</source>
        <translation>Jeder Job geht auf den leersten Rechner, sodass Jobs weniger um Platte und Netz konkurrieren.</translation>
    </message>
    <message>
        <source>Each job&apos;s cores are charged to a concurrency limit named after its owner. Unlike a ceiling, this is a hard cap, and it covers newcomers.</source>
        <translation>Die Kerne jedes Jobs werden einem Concurrency-Limit angerechnet, das nach seinem Besitzer heißt. Anders als eine Obergrenze ist das eine harte Grenze, und sie gilt auch für Neue.</translation>
    </message>
    <message>
        <source>Each lesson takes about ten minutes, on a small pool of its own. Your answers are kept.</source>
        <translation>Jede Lektion dauert etwa zehn Minuten, auf einem eigenen kleinen Pool. Ihre Antworten bleiben erhalten.</translation>
    </message>
    <message>
        <source>Each line of a diff begins with “+”, “-” or a blank.</source>
        <translation>Jede Zeile eines Diffs beginnt mit „+“, „-“ oder einem Leerzeichen.</translation>
    </message>
    <message>
        <source>Each machine goes by its own clock. Where WANT_SUSPEND is true, a job is evicted only once it has been suspended.</source>
        <translation>Jeder Rechner geht nach seiner eigenen Uhr. Wo WANT_SUSPEND wahr ist, wird ein Job erst geräumt, nachdem er pausiert wurde.</translation>
    </message>
    <message>
        <source>Each machine is filled before the next is touched, which keeps whole machines free for wide jobs or for switching off.</source>
        <translation>Jeder Rechner wird gefüllt, bevor der nächste an die Reihe kommt; so bleiben ganze Rechner für breite Jobs oder zum Abschalten frei.</translation>
    </message>
    <message>
        <source>Each running job is on its own kind of machine</source>
        <translation>Jeder laufende Job ist auf seiner Art von Rechner</translation>
    </message>
    <message>
        <source>Each submitter has the factor of its domain</source>
        <translation>Jeder Einreicher hat den Faktor seiner Domain</translation>
    </message>
    <message>
        <source>Edit the policy, and this shows what would change if you shipped it.</source>
        <translation>Bearbeiten Sie die Richtlinie, und hier erscheint, was sich beim Ausrollen ändern würde.</translation>
    </message>
    <message>
        <source>Effective priority</source>
        <translation>Effektive Priorität</translation>
    </message>
    <message>
        <source>Effective priority (lower is better)</source>
        <translation>Effektive Priorität (niedriger ist besser)</translation>
    </message>
    <message>
        <source>Equal in value. It ignores the case of strings, and gives undefined if either side is.</source>
        <translation>Im Wert gleich. Es ignoriert bei Zeichenketten die Schreibweise und ergibt undefined, wenn eine Seite es ist.</translation>
    </message>
    <message>
        <source>Every check passes</source>
        <translation>Alle Prüfungen bestanden</translation>
    </message>
    <message>
        <source>Every step plays as it should.</source>
        <translation>Jeder Schritt läuft ab, wie er soll.</translation>
    </message>
    <message>
        <source>Every submitter runs something</source>
        <translation>Jeder Einreicher führt etwas aus</translation>
    </message>
    <message>
        <source>Everyone gets about the same.</source>
        <translation>Alle erhalten etwa gleich viel.</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Exit-Code</translation>
    </message>
    <message>
        <source>Exits after</source>
        <translation>Endet nach</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Export Report as HTML…</source>
        <translation>Bericht als HTML exportieren…</translation>
    </message>
    <message>
        <source>Export Report as PDF…</source>
        <translation>Bericht als PDF exportieren…</translation>
    </message>
    <message>
        <source>F11 ends the presentation. Ctrl or Alt with a digit chooses the panel.</source>
        <translation>F11 beendet die Präsentation. Strg oder Alt mit einer Ziffer wählt den Bereich.</translation>
    </message>
    <message>
        <source>Factor of guests</source>
        <translation>Faktor der Gäste</translation>
    </message>
    <message>
        <source>Factor of local users</source>
        <translation>Faktor lokaler Benutzer</translation>
    </message>
    <message>
        <source>Favour the users of one domain</source>
        <translation>Benutzer einer Domain bevorzugen</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>For the factor rules to reach new submitters, run this from cron:</source>
        <translation>Damit die Faktorregeln neue Einreicher erreichen, führen Sie das per cron aus:</translation>
    </message>
    <message>
        <source>Forgotten jobs leave the queue after a time on hold. Those that their owner held on purpose stay.</source>
        <translation>Vergessene Jobs verlassen die Warteschlange, wenn sie eine Weile angehalten waren. Die, die ihr Besitzer absichtlich angehalten hat, bleiben.</translation>
    </message>
    <message>
        <source>From Monday to Friday, desktops take no jobs during office hours, and evict those that still run in the morning.</source>
        <translation>Von Montag bis Freitag nehmen Desktops während der Bürozeiten keine Jobs an und räumen die, die morgens noch laufen.</translation>
    </message>
    <message>
        <source>From that time on, the attribute has this value. It may be an expression, such as time() - JobStart. The list has what the policy reads.</source>
        <translation>Von da an hat das Attribut diesen Wert. Er darf ein Ausdruck sein, etwa time() - JobStart. Die Liste enthält, was die Richtlinie liest.</translation>
    </message>
    <message>
        <source>Give a condition on a slot&apos;s attributes, without macros, such as %1.</source>
        <translation>Geben Sie eine Bedingung an die Attribute eines Slots an, ohne Makros, etwa %1.</translation>
    </message>
    <message>
        <source>Give a name of letters, digits, underscores, hyphens and dots.</source>
        <translation>Geben Sie einen Namen aus Buchstaben, Ziffern, Unterstrichen, Bindestrichen und Punkten an.</translation>
    </message>
    <message>
        <source>Give a time such as 90s, 20m, 12h or 3d, of at most 60 days.</source>
        <translation>Geben Sie eine Dauer wie 90s, 20m, 12h oder 3d von höchstens 60 Tagen an.</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>Geben Sie eine ganze Zahl von %L1 bis %L2 an.</translation>
    </message>
    <message>
        <source>Give one word of letters, digits and underscores.</source>
        <translation>Geben Sie ein Wort aus Buchstaben, Ziffern und Unterstrichen an.</translation>
    </message>
    <message>
        <source>Give true or false.</source>
        <translation>Geben Sie true oder false an.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>High-memory machines</source>
        <translation>Rechner mit viel Speicher</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>noun</comment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Tipp %1</translation>
    </message>
    <message>
        <source>Hints and solution</source>
        <translation>Tipps und Lösung</translation>
    </message>
    <message>
        <source>Hold jobs above their memory</source>
        <translation>Jobs über ihrem Speicher anhalten</translation>
    </message>
    <message>
        <source>How long the jobs that start have waited</source>
        <translation>Wie lange die startenden Jobs gewartet haben</translation>
    </message>
    <message>
        <source>How long to simulate, such as 90m, 12h or 7d</source>
        <translation>Wie lange simuliert wird, etwa 90m, 12h oder 7d</translation>
    </message>
    <message>
        <source>Identical in type, value and case. It is always true or false. It can be written “is”.</source>
        <translation>In Typ, Wert und Schreibweise identisch. Es ist immer true oder false. Man kann es „is“ schreiben.</translation>
    </message>
    <message>
        <source>In this step, your changes to %1 do not count.</source>
        <translation>In diesem Schritt zählen Ihre Änderungen an %1 nicht.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>It does not hold on static slots, nor under a consumption policy.</source>
        <translation>Es gilt nicht auf statischen Slots und nicht unter einer Consumption Policy.</translation>
    </message>
    <message>
        <source>It is HTCondor&apos;s default.</source>
        <translation>Es ist die Standardrichtlinie von HTCondor.</translation>
    </message>
    <message numerus="yes">
        <source>It is suspended %Ln time.&lt;|&gt;It is suspended %Ln times.</source>
        <translation>
            <numerusform>Er wird %Ln-mal pausiert.</numerusform>
            <numerusform>Er wird %Ln-mal pausiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is suspended once.</source>
        <translation>Er wird einmal pausiert.</translation>
    </message>
    <message>
        <source>It may use surplus</source>
        <translation>Sie darf Überschuss nutzen</translation>
    </message>
    <message>
        <source>Its cores stay idle while no GPU job waits.</source>
        <translation>Seine Kerne liegen brach, solange kein GPU-Job wartet.</translation>
    </message>
    <message>
        <source>Its machines</source>
        <translation>Ihre Rechner</translation>
    </message>
    <message>
        <source>Its share, in percent</source>
        <translation>Ihr Anteil, in Prozent</translation>
    </message>
    <message>
        <source>Job %1 cannot start on %2.</source>
        <translation>Job %1 kann auf %2 nicht starten.</translation>
    </message>
    <message>
        <source>Job %1 completes on %2 after %3.</source>
        <translation>Job %1 wird nach %3 auf %2 fertig.</translation>
    </message>
    <message>
        <source>Job %1 does not run.</source>
        <translation>Job %1 läuft nicht.</translation>
    </message>
    <message>
        <source>Job %1 has to leave %2 after %3, and is idle again.</source>
        <translation>Job %1 muss %2 nach %3 verlassen und wartet wieder.</translation>
    </message>
    <message>
        <source>Job %1 is put on hold after %3 on %2.</source>
        <translation>Job %1 wird nach %3 auf %2 angehalten.</translation>
    </message>
    <message>
        <source>Job %1 is removed after %3 on %2.</source>
        <translation>Job %1 wird nach %3 auf %2 entfernt.</translation>
    </message>
    <message>
        <source>Job %1 is still on %2 after %3.</source>
        <translation>Job %1 ist nach %3 noch auf %2.</translation>
    </message>
    <message>
        <source>Job %1 is still running.</source>
        <translation>Job %1 läuft noch.</translation>
    </message>
    <message>
        <source>Job %1 runs on %2.</source>
        <translation>Job %1 läuft auf %2.</translation>
    </message>
    <message>
        <source>Job: %1</source>
        <translation>Job: %1</translation>
    </message>
    <message>
        <source>Jobs join with accounting_group. Lent cores come back only as jobs end. Insert the recipe once for each group.</source>
        <translation>Jobs treten mit accounting_group bei. Verliehene Kerne kommen erst zurück, wenn Jobs enden. Fügen Sie das Rezept für jede Gruppe einmal ein.</translation>
    </message>
    <message>
        <source>Jobs must declare the licence themselves. Insert the recipe once for each licence.</source>
        <translation>Jobs müssen die Lizenz selbst angeben. Fügen Sie das Rezept für jede Lizenz einmal ein.</translation>
    </message>
    <message>
        <source>Jobs of one user on a machine</source>
        <translation>Jobs eines Benutzers je Rechner</translation>
    </message>
    <message>
        <source>Jobs that are in the queue already stay there, and condor_qedit can still raise a request.</source>
        <translation>Jobs, die schon in der Warteschlange stehen, bleiben dort, und condor_qedit kann eine Anforderung weiterhin erhöhen.</translation>
    </message>
    <message>
        <source>Jobs that move</source>
        <translation>Jobs, die umziehen</translation>
    </message>
    <message>
        <source>Jobs that share a machine also share its disk and network.</source>
        <translation>Jobs, die sich einen Rechner teilen, teilen auch seine Platte und sein Netz.</translation>
    </message>
    <message>
        <source>Jobs waiting</source>
        <translation>Wartende Jobs</translation>
    </message>
    <message>
        <source>Keep GPU machines for GPU jobs</source>
        <translation>GPU-Rechner für GPU-Jobs freihalten</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Knob</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Knobs that differ</source>
        <translation>Abweichende Parameter</translation>
    </message>
    <message>
        <source>Large jobs go first to the high-memory machines, and small jobs first to the others. Either kind overflows when its own machines are full.</source>
        <translation>Große Jobs gehen zuerst auf die Rechner mit viel Speicher, kleine zuerst auf die anderen. Beide Arten weichen aus, wenn ihre eigenen Rechner voll sind.</translation>
    </message>
    <message>
        <source>Large jobs to high-memory machines</source>
        <translation>Große Jobs auf Rechner mit viel Speicher</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Leave the Simulation</source>
        <translation>Simulation verlassen</translation>
    </message>
    <message>
        <source>Leaves when asked</source>
        <translation>Geht auf Bitte</translation>
    </message>
    <message>
        <source>Left idle</source>
        <translation>Warten noch</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Lines to insert</source>
        <translation>Einzufügende Zeilen</translation>
    </message>
    <message>
        <source>Local domain</source>
        <translation>Lokale Domain</translation>
    </message>
    <message>
        <source>Local users get a lower priority factor than guests. At equal past usage, a tenth of the factor gets ten times the cores.</source>
        <translation>Lokale Benutzer erhalten einen niedrigeren Prioritätsfaktor als Gäste. Bei gleicher früherer Nutzung bringt ein Zehntel des Faktors zehnmal so viele Kerne.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Längster Lauf</translation>
    </message>
    <message>
        <source>Longest time on hold</source>
        <translation>Höchstens so lange angehalten</translation>
    </message>
    <message>
        <source>Machines with at least so many GPUs</source>
        <translation>Rechner mit mindestens so vielen GPUs</translation>
    </message>
    <message>
        <source>Make a &amp;Check from This Result</source>
        <translation>&amp;Prüfung aus diesem Ergebnis erstellen</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation>Wartezeit (Median)</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Most cores for a job</source>
        <translation>Max. Kerne je Job</translation>
    </message>
    <message>
        <source>Most memory for a job, in GB</source>
        <translation>Max. Speicher je Job, in GB</translation>
    </message>
    <message>
        <source>Name of the licence</source>
        <translation>Name der Lizenz</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>Keine Fehler oder Warnungen</translation>
    </message>
    <message>
        <source>No job has to wait.</source>
        <translation>Kein Job muss warten.</translation>
    </message>
    <message>
        <source>No job in the queue asks for too much</source>
        <translation>Kein Job in der Warteschlange verlangt zu viel</translation>
    </message>
    <message>
        <source>No job of %1 ever starts.</source>
        <translation>Kein Job von %1 startet je.</translation>
    </message>
    <message>
        <source>No job starts in this project, so there is none to follow.</source>
        <translation>In diesem Projekt startet kein Job, daher lässt sich keiner verfolgen.</translation>
    </message>
    <message>
        <source>No job starts on a desktop in office hours</source>
        <translation>Zu Bürozeiten startet kein Job auf einem Desktop</translation>
    </message>
    <message>
        <source>No machine stands empty</source>
        <translation>Kein Rechner steht leer</translation>
    </message>
    <message>
        <source>No more jobs run than there are licences</source>
        <translation>Es laufen nicht mehr Jobs, als es Lizenzen gibt</translation>
    </message>
    <message>
        <source>No operator or function fits these words.</source>
        <translation>Zu diesen Wörtern passt weder Operator noch Funktion.</translation>
    </message>
    <message>
        <source>No policy acts on it.</source>
        <translation>Keine Richtlinie greift ein.</translation>
    </message>
    <message>
        <source>No submitter is over the cap</source>
        <translation>Kein Einreicher liegt über der Grenze</translation>
    </message>
    <message numerus="yes">
        <source>No submitter runs more than %n job on a machine&lt;|&gt;No submitter runs more than %n jobs on a machine</source>
        <translation>
            <numerusform>Kein Einreicher führt mehr als %n Job auf einem Rechner aus</numerusform>
            <numerusform>Kein Einreicher führt mehr als %n Jobs auf einem Rechner aus</numerusform>
        </translation>
    </message>
    <message>
        <source>No user above a share of the cores</source>
        <translation>Kein Benutzer über einem Anteil der Kerne</translation>
    </message>
    <message>
        <source>No user is over the limit on any machine</source>
        <translation>Kein Benutzer liegt auf einem Rechner über der Grenze</translation>
    </message>
    <message>
        <source>Not identical. It is always true or false. It can be written “isnt”.</source>
        <translation>Nicht identisch. Es ist immer true oder false. Man kann es „isnt“ schreiben.</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Nicht erfüllt</translation>
    </message>
    <message>
        <source>Not new: for %1, %2 is %3 in both versions.</source>
        <translation>Nicht neu: Für %1 ist %2 in beiden Fassungen %3.</translation>
    </message>
    <message>
        <source>Not new: for %1, if %4, %2 is %3 in both versions.</source>
        <translation>Nicht neu: Für %1 ist %2 in beiden Fassungen %3 (angenommen, %4).</translation>
    </message>
    <message>
        <source>Number of licences</source>
        <translation>Anzahl der Lizenzen</translation>
    </message>
    <message>
        <source>On the central manager, set the factors, floors and ceilings:</source>
        <translation>Setzen Sie auf dem Central Manager die Faktoren, Unter- und Obergrenzen:</translation>
    </message>
    <message>
        <source>On this project</source>
        <translation>In diesem Projekt</translation>
    </message>
    <message>
        <source>Once nothing more starts</source>
        <translation>Wenn nichts mehr startet</translation>
    </message>
    <message>
        <source>One of two values, by a condition. An undefined condition gives undefined.</source>
        <translation>Einer von zwei Werten, je nach Bedingung. Ist die Bedingung undefined, ergibt es undefined.</translation>
    </message>
    <message>
        <source>Only GPU jobs start on GPU machines</source>
        <translation>Auf GPU-Rechnern starten nur GPU-Jobs</translation>
    </message>
    <message>
        <source>Only on the machines called %1</source>
        <translation>Nur auf den Rechnern namens %1</translation>
    </message>
    <message>
        <source>Open %1 in your browser?</source>
        <translation>%1 im Browser öffnen?</translation>
    </message>
    <message>
        <source>Opens a built-in lesson, or a lesson&apos;s folder.</source>
        <translation>Öffnet eine mitgelieferte Lektion oder den Ordner einer Lektion.</translation>
    </message>
    <message>
        <source>Operators and functions</source>
        <translation>Operatoren und Funktionen</translation>
    </message>
    <message>
        <source>Over %1 the pool is %2 busy.</source>
        <translation>Über %1 ist der Pool zu %2 ausgelastet.</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Im Zeitverlauf</translation>
    </message>
    <message>
        <source>Owners first on their own machines</source>
        <translation>Besitzer zuerst auf ihren Rechnern</translation>
    </message>
    <message>
        <source>Pack jobs onto few machines</source>
        <translation>Jobs auf wenige Rechner packen</translation>
    </message>
    <message>
        <source>Pairs that start or stop matching</source>
        <translation>Paare, die neu oder nicht mehr passen</translation>
    </message>
    <message>
        <source>Past the samples</source>
        <translation>Jenseits der Beispiele</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Percent of the cores</source>
        <translation>Prozent der Kerne</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen oder Pause</translation>
    </message>
    <message>
        <source>Policy report</source>
        <translation>Bericht zur Richtlinie</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Project and lessons</source>
        <translation>Projekt und Lektionen</translation>
    </message>
    <message>
        <source>Put the configuration on the machines that read it, and have their daemons read it again. A change to how machines are divided into slots needs a restart of their startds instead.</source>
        <translation>Legen Sie die Konfiguration auf die Rechner, die sie lesen, und lassen Sie deren Daemons sie neu einlesen. Ändert sich die Aufteilung der Rechner in Slots, müssen stattdessen ihre Startds neu starten.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Rezepte</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Refuse jobs that ask for too much</source>
        <translation>Jobs ablehnen, die zu viel verlangen</translation>
    </message>
    <message>
        <source>Remove jobs that stay on hold</source>
        <translation>Lange angehaltene Jobs entfernen</translation>
    </message>
    <message>
        <source>Remove this change</source>
        <translation>Diese Änderung entfernen</translation>
    </message>
    <message>
        <source>Rese&amp;t the Step</source>
        <translation>Schritt &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>verb</comment>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Running jobs</source>
        <translation>Laufende Jobs</translation>
    </message>
    <message>
        <source>Search operators and functions</source>
        <translation>Operatoren und Funktionen suchen</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Sekunde</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Show a &amp;Hint</source>
        <translation>&amp;Tipp zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;Solution</source>
        <translation>Lö&amp;sung zeigen</translation>
    </message>
    <message>
        <source>Simulated &amp;Time</source>
        <translation>Simulierte &amp;Zeit</translation>
    </message>
    <message>
        <source>Simulated: after %1</source>
        <translation>Simuliert: nach %1</translation>
    </message>
    <message>
        <source>Slot weight in use (CPUs, unless SLOT_WEIGHT says otherwise)</source>
        <translation>Genutztes SLOT_WEIGHT (standardmäßig CPUs)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Spread jobs over all machines</source>
        <translation>Jobs auf alle Rechner verteilen</translation>
    </message>
    <message>
        <source>Starts in presenter mode.</source>
        <translation>Startet im Präsentationsmodus.</translation>
    </message>
    <message>
        <source>States of the slot and the job</source>
        <translation>Zustände des Slots und des Jobs</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>noun</comment>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step One Cycle</source>
        <translation>Einen Zyklus weiter</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Submitters whom the pool knows already keep their factor. Change those with condor_userprio -setfactor.</source>
        <translation>Einreicher, die der Pool schon kennt, behalten ihren Faktor. Ändern Sie ihn mit condor_userprio -setfactor.</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Text of the step</source>
        <translation>Text des Schritts</translation>
    </message>
    <message>
        <source>That is not what happens. Look at what the window shows now, and choose again.</source>
        <translation>Das geschieht nicht. Sehen Sie sich an, was das Fenster jetzt zeigt, und wählen Sie erneut.</translation>
    </message>
    <message>
        <source>That works.</source>
        <translation>Das funktioniert.</translation>
    </message>
    <message>
        <source>The Saved Files</source>
        <translation>Gespeicherte Dateien</translation>
    </message>
    <message>
        <source>The Timeline panel plays these jobs again.</source>
        <translation>Der Bereich Verlauf spielt diese Jobs erneut ab.</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor, Space plays, and Escape leaves the simulation.</source>
        <translation>Die Pfeiltasten bewegen den Cursor, die Leertaste spielt ab, und Escape verlässt die Simulation.</translation>
    </message>
    <message>
        <source>The baseline cannot be used.</source>
        <translation>Die Vergleichsbasis ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>The cap is a number of cores: insert it again when the pool grows. Machines fill more slowly, one job a cycle.</source>
        <translation>Die Grenze ist eine Anzahl Kerne: Fügen Sie das Rezept erneut ein, wenn der Pool wächst. Rechner füllen sich langsamer, mit einem Job je Zyklus.</translation>
    </message>
    <message>
        <source>The ceiling of %1 is lifted.</source>
        <translation>Die Obergrenze von %1 wird aufgehoben.</translation>
    </message>
    <message>
        <source>The ceiling of %1 is set to %2.</source>
        <translation>Die Obergrenze von %1 wird auf %2 gesetzt.</translation>
    </message>
    <message>
        <source>The factor of %1 is set to %2.</source>
        <translation>Der Faktor von %1 wird auf %2 gesetzt.</translation>
    </message>
    <message>
        <source>The first value, unless it is undefined; then the second. It binds tighter than all other operators.</source>
        <translation>Der erste Wert, außer er ist undefined; dann der zweite. Es bindet stärker als alle anderen Operatoren.</translation>
    </message>
    <message>
        <source>The floor of %1 is set to %2.</source>
        <translation>Die Untergrenze von %1 wird auf %2 gesetzt.</translation>
    </message>
    <message>
        <source>The group gets its share while its jobs wait</source>
        <translation>Die Gruppe erhält ihren Anteil, solange ihre Jobs warten</translation>
    </message>
    <message>
        <source>The group is entitled to a part of the pool, or of its parent group. With surplus, it may also use what others leave.</source>
        <translation>Der Gruppe steht ein Teil des Pools oder ihrer Obergruppe zu. Mit Überschuss darf sie auch nutzen, was andere übrig lassen.</translation>
    </message>
    <message>
        <source>The group starts a job if it has one waiting</source>
        <translation>Die Gruppe startet einen Job, wenn einer wartet</translation>
    </message>
    <message>
        <source>The group still needs a quota, or surplus, of at least one slot.</source>
        <translation>Die Gruppe braucht weiterhin eine Quote oder Überschuss von mindestens einem Slot.</translation>
    </message>
    <message>
        <source>The guest&apos;s slot must be large enough for the owner&apos;s job. Insert the recipe once for each group.</source>
        <translation>Der Slot des Gasts muss für den Job des Besitzers groß genug sein. Fügen Sie das Rezept für jede Gruppe einmal ein.</translation>
    </message>
    <message>
        <source>The machines called %1 set %2 for themselves, so this does not reach them.</source>
        <translation>Die Rechner namens %1 setzen %2 selbst, daher erreicht sie das nicht.</translation>
    </message>
    <message>
        <source>The negotiator counts the running jobs that name the licence in concurrency_limits, across the whole pool.</source>
        <translation>Der Negotiator zählt im ganzen Pool die laufenden Jobs, die die Lizenz in concurrency_limits nennen.</translation>
    </message>
    <message>
        <source>The negotiator serves this group before all others, whatever their usage. Claims end sooner, so that slots do come free.</source>
        <translation>Der Negotiator bedient diese Gruppe vor allen anderen, unabhängig von der Nutzung. Claims enden früher, damit Slots auch frei werden.</translation>
    </message>
    <message>
        <source>The next free slot for one group</source>
        <translation>Der nächste freie Slot für eine Gruppe</translation>
    </message>
    <message>
        <source>The office closes at, o&apos;clock</source>
        <translation>Das Büro schließt um (Uhr)</translation>
    </message>
    <message>
        <source>The office opens at, o&apos;clock</source>
        <translation>Das Büro öffnet um (Uhr)</translation>
    </message>
    <message>
        <source>The old lines of this diff must occur exactly once in %1, as it stands at this point of the lesson.</source>
        <translation>Die alten Zeilen dieses Diffs müssen in %1, so wie es an dieser Stelle der Lektion aussieht, genau einmal vorkommen.</translation>
    </message>
    <message>
        <source>The opposite. The opposite of undefined is still undefined.</source>
        <translation>Das Gegenteil. Das Gegenteil von undefined bleibt undefined.</translation>
    </message>
    <message>
        <source>The owners run jobs on their machines</source>
        <translation>Die Besitzer führen Jobs auf ihren Rechnern aus</translation>
    </message>
    <message>
        <source>The policy</source>
        <translation>Die Richtlinie</translation>
    </message>
    <message>
        <source>The project has no checks.</source>
        <translation>Das Projekt hat keine Prüfungen.</translation>
    </message>
    <message>
        <source>The queue is empty after %1, and until then the pool is %2 busy.</source>
        <translation>Nach %1 ist die Warteschlange leer, und bis dahin ist der Pool zu %2 ausgelastet.</translation>
    </message>
    <message>
        <source>The remainder of a division.</source>
        <translation>Der Rest einer Division.</translation>
    </message>
    <message>
        <source>The report would replace a file of the project.</source>
        <translation>Der Bericht würde eine Datei des Projekts ersetzen.</translation>
    </message>
    <message>
        <source>The rule %3 sets the factor of %1 to %2.</source>
        <translation>Die Regel %3 setzt den Faktor von %1 auf %2.</translation>
    </message>
    <message>
        <source>The same seed draws the same run times.</source>
        <translation>Derselbe Seed zieht dieselben Laufzeiten.</translation>
    </message>
    <message>
        <source>The schedd hears of a job&apos;s memory only every few minutes. Where cgroups enforce the request, they act first.</source>
        <translation>Der Schedd erfährt nur alle paar Minuten vom Speicher eines Jobs. Wo cgroups die Anforderung durchsetzen, greifen sie zuerst.</translation>
    </message>
    <message>
        <source>The schedd looks once every PERIODIC_EXPR_INTERVAL, which is a minute by default.</source>
        <translation>Der Schedd sieht einmal je PERIODIC_EXPR_INTERVAL nach, standardmäßig jede Minute.</translation>
    </message>
    <message>
        <source>The status of job %1 becomes %2. %3</source>
        <translation>Der Status von Job %1 wird %2. %3</translation>
    </message>
    <message>
        <source>The value of an attribute that neither ad has. A policy that is undefined does not match.</source>
        <translation>Der Wert eines Attributs, das keines der Ads hat. Eine Richtlinie, die undefined ist, passt nicht.</translation>
    </message>
    <message>
        <source>The value of what makes no sense, such as a string times a number.</source>
        <translation>Der Wert von etwas Sinnlosem, etwa einer Zeichenkette mal einer Zahl.</translation>
    </message>
    <message>
        <source>There is no such lesson. Give a folder, or one of: %1.</source>
        <translation>Diese Lektion gibt es nicht. Nennen Sie einen Ordner oder eine von diesen: %1.</translation>
    </message>
    <message>
        <source>There is no such recipe. Choose from: %1.</source>
        <translation>Dieses Rezept gibt es nicht. Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>There is nothing to apply.</source>
        <translation>Es gibt nichts anzuwenden.</translation>
    </message>
    <message>
        <source>These lines go at the end of %1:</source>
        <translation>Diese Zeilen kommen ans Ende von %1:</translation>
    </message>
    <message>
        <source>This Version, Pinned</source>
        <translation>Diese Fassung, angeheftet</translation>
    </message>
    <message>
        <source>This acts on jobs as they are submitted, so it leaves the imported queue as it is.</source>
        <translation>Das wirkt auf Jobs beim Einreichen und lässt die importierte Warteschlange daher, wie sie ist.</translation>
    </message>
    <message>
        <source>This ad cannot be edited: its file is still being read.</source>
        <translation>Dieses Ad lässt sich nicht bearbeiten: Seine Datei wird noch gelesen.</translation>
    </message>
    <message>
        <source>This answer fails. %1</source>
        <translation>Diese Antwort fällt durch. %1</translation>
    </message>
    <message>
        <source>This block is never closed.</source>
        <translation>Dieser Block wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This file is still being read.</source>
        <translation>Diese Datei wird noch gelesen.</translation>
    </message>
    <message>
        <source>This folder exists already, so nothing was written.</source>
        <translation>Diesen Ordner gibt es schon, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>This is not a lesson: it has no lesson.md.</source>
        <translation>Das ist keine Lektion: Es fehlt lesson.md.</translation>
    </message>
    <message>
        <source>This recipe has no field “%1”.</source>
        <translation>Dieses Rezept hat kein Feld „%1“.</translation>
    </message>
    <message>
        <source>This replaces %1 = %2.</source>
        <translation>Das ersetzt %1 = %2.</translation>
    </message>
    <message>
        <source>This replaces the lines of a recipe that was inserted before.</source>
        <translation>Das ersetzt die Zeilen eines zuvor eingefügten Rezepts.</translation>
    </message>
    <message>
        <source>This result gives no further check. Select a submitter whose jobs run.</source>
        <translation>Dieses Ergebnis ergibt keine weitere Prüfung. Wählen Sie einen Einreicher, dessen Jobs laufen.</translation>
    </message>
    <message>
        <source>This step passes before anything is changed.</source>
        <translation>Dieser Schritt ist bestanden, bevor etwas geändert wurde.</translation>
    </message>
    <message>
        <source>This wrong answer passes.</source>
        <translation>Diese falsche Antwort besteht.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Tolerance, in percent</source>
        <translation>Toleranz, in Prozent</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>True if both are. One false is enough for false, even beside undefined.</source>
        <translation>Wahr, wenn beide es sind. Ein false genügt für false, auch neben undefined.</translation>
    </message>
    <message>
        <source>True if either is. One true is enough, even beside undefined. It binds less tightly than &amp;&amp;.</source>
        <translation>Wahr, wenn eines es ist. Ein true genügt, auch neben undefined. Es bindet schwächer als &amp;&amp;.</translation>
    </message>
    <message>
        <source>True now, and could be kept so</source>
        <translation>Gilt jetzt und lässt sich festschreiben</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>Wahrheitstafel</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Use This Solution</source>
        <translation>Lösung übernehmen</translation>
    </message>
    <message>
        <source>Wait times</source>
        <translation>Wartezeiten</translation>
    </message>
    <message>
        <source>Waiting jobs</source>
        <translation>Wartende Jobs</translation>
    </message>
    <message>
        <source>Watch for</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Weight in the rank, in millions</source>
        <translation>Gewicht im Rang, in Millionen</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>What changes on the way</source>
        <translation>Was sich unterwegs ändert</translation>
    </message>
    <message>
        <source>What the admin does</source>
        <translation>Was der Admin tut</translation>
    </message>
    <message>
        <source>What the job does</source>
        <translation>Was der Job tut</translation>
    </message>
    <message>
        <source>What to chart</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who gains and loses</source>
        <translation>Wer gewinnt und verliert</translation>
    </message>
    <message>
        <source>Whom to chart</source>
        <translation>Wen das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>Wessen</translation>
    </message>
    <message>
        <source>With the recipe</source>
        <translation>Mit dem Rezept</translation>
    </message>
    <message>
        <source>Without the recipe, it fails.</source>
        <translation>Ohne das Rezept schlägt sie fehl.</translation>
    </message>
    <message>
        <source>Without the recipe, it holds.</source>
        <translation>Ohne das Rezept gilt sie.</translation>
    </message>
    <message>
        <source>Works on the bits of integers. It is not for conditions.</source>
        <translation>Wirkt auf die Bits ganzer Zahlen. Es ist nicht für Bedingungen gedacht.</translation>
    </message>
    <message>
        <source>Write “%1” as FIELD=VALUE.</source>
        <translation>Schreiben Sie „%1“ als FELD=WERT.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>as of %1 UTC</source>
        <translation>Stand %1 UTC</translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>ceiling %1</source>
        <translation>Obergrenze %1</translation>
    </message>
    <message>
        <source>condor_submit fails at once with a reason, where the job would otherwise stay idle for ever.</source>
        <translation>condor_submit scheitert sofort mit einer Begründung, wo der Job sonst ewig warten würde.</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>schlägt fehl</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>predicted by Matchbook for HTCondor 25.14</source>
        <translation>vorhergesagt von Matchbook für HTCondor 25.14</translation>
    </message>
    <message>
        <source>report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>the job&apos;s</source>
        <translation>des Jobs</translation>
    </message>
    <message>
        <source>the saved files</source>
        <translation>gespeicherte Dateien</translation>
    </message>
    <message>
        <source>the slot&apos;s</source>
        <translation>des Slots</translation>
    </message>
    <message>
        <source>the version pinned at %1</source>
        <translation>um %1 angeheftete Fassung</translation>
    </message>
    <message>
        <source>“%1” is not a file inside the lesson&apos;s project.</source>
        <translation>„%1“ ist keine Datei im Projekt der Lektion.</translation>
    </message>
    <message>
        <source>“%1” is not a length such as 90m, 12h or 7d, of at most a year.</source>
        <translation>„%1“ ist keine Dauer wie 90m, 12h oder 7d von höchstens einem Jahr.</translation>
    </message>
    <message>
        <source>“%1” must begin with one of: %2.</source>
        <translation>„%1“ muss mit einem von diesen beginnen: %2.</translation>
    </message>
    <message>
        <source>✓ Done.</source>
        <translation>✓ Erledigt.</translation>
    </message>
    <message>
        <source>No job runs.</source>
        <translation>Kein Job läuft.</translation>
    </message>
    <message>
        <source>The files before this one make more than the limit of %L1 jobs.</source>
        <translation>Die Dateien vor dieser erzeugen mehr als die erlaubten %L1 Jobs.</translation>
    </message>
    <message>
        <source>The recipe would have to go into this file, which is outside the project.</source>
        <translation>Das Rezept müsste in diese Datei, die außerhalb des Projekts liegt.</translation>
    </message>
    <message>
        <source>These are jobs, as condor_q prints them, and the project does not take this file for its queue.</source>
        <translation>Das sind Jobs, wie condor_q sie ausgibt, und das Projekt nimmt diese Datei nicht für seine Warteschlange.</translation>
    </message>
    <message>
        <source>These are slots, as condor_status prints them, and the project does not take this file for its machines.</source>
        <translation>Das sind Slots, wie condor_status sie ausgibt, und das Projekt nimmt diese Datei nicht für seine Rechner.</translation>
    </message>
    <message>
        <source>This is error because it passes the limit of %L1 steps, or of %2 MB for a string.</source>
        <translation>Das ergibt error, weil es die Grenze von %L1 Schritten oder von %2 MB für eine Zeichenkette überschreitet.</translation>
    </message>
    <message>
        <source>This key has more parts than the limit of 32.</source>
        <translation>Dieser Schlüssel hat mehr als die erlaubten 32 Teile.</translation>
    </message>
    <message>
        <source>With it, the project&apos;s check “%1” fails.</source>
        <translation>Damit schlägt die Prüfung „%1“ des Projekts fehl.</translation>
    </message>
    <message>
        <source>%1 won although %2 ranks higher: after a match, the negotiator puts a slot back behind those that it beats, and ahead of those that beat it.</source>
        <translation>%1 hat gewonnen, obwohl %2 höher rangiert: Nach einer Zuordnung reiht der Negotiator einen Slot hinter denen wieder ein, die er schlägt, und vor denen, die ihn schlagen.</translation>
    </message>
    <message>
        <source>Opens a built-in example: %1.</source>
        <translation>Öffnet ein mitgeliefertes Beispiel: %1.</translation>
    </message>
    <message>
        <source>Shows a view: %1.</source>
        <translation>Zeigt eine Ansicht: %1.</translation>
    </message>
    <message>
        <source>The colours: %1.</source>
        <translation>Die Farben: %1.</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>Die Sprache: %1.</translation>
    </message>
</context>
</TS>
