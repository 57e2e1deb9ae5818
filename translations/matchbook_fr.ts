<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>matchbook::Tr</name>
    <message>
        <source>! applies to “%1” alone, not to the comparison.</source>
        <translation>! ne s’applique qu’à «&#xa0;%1&#xa0;», pas à la comparaison.</translation>
    </message>
    <message>
        <source># The pool&apos;s policy. Whatever is not set here has HTCondor&apos;s default.</source>
        <translation># La politique du pool. Ce qui n’est pas défini ici a la valeur par défaut de HTCondor.</translation>
    </message>
    <message>
        <source># Try an expression on each line. Nothing here is saved.</source>
        <translation># Essayez une expression par ligne. Rien n’est enregistré ici.</translation>
    </message>
    <message>
        <source># starts a comment only at the start of a line. Here it is part of the expression.</source>
        <translation># n’ouvre un commentaire qu’en début de ligne. Ici, il fait partie de l’expression.</translation>
    </message>
    <message>
        <source>$(%1) is pasted in as text, without parentheses: %2. HTCondor therefore groups “%3” together.</source>
        <translation>$(%1) est inséré comme du texte, sans parenthèses&#xa0;: %2. HTCondor regroupe donc «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>$CHOICE needs an index and a list.</source>
        <translation>$CHOICE demande un indice et une liste.</translation>
    </message>
    <message>
        <source>$RANDOM_CHOICE needs a list.</source>
        <translation>$RANDOM_CHOICE demande une liste.</translation>
    </message>
    <message>
        <source>$RANDOM_INTEGER takes the least and the greatest number, and perhaps a step.</source>
        <translation>$RANDOM_INTEGER prend le plus petit et le plus grand nombre, et éventuellement un pas.</translation>
    </message>
    <message>
        <source>$SUBSTR needs a name and a position.</source>
        <translation>$SUBSTR demande un nom et une position.</translation>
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
        <translation>%1 (Alt+Entrée)</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traduit par un modèle)</translation>
    </message>
    <message numerus="yes">
        <source>%1 CPU&lt;|&gt;%1 CPUs</source>
        <translation>
            <numerusform>%1 CPU</numerusform>
            <numerusform>%1 CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 Go</translation>
    </message>
    <message>
        <source>%1 HTCondor cannot use %2 as it is.</source>
        <translation>%1 HTCondor ne peut pas utiliser %2 tel quel.</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 Mo</translation>
    </message>
    <message>
        <source>%1 The daemon that reads %2 exits.</source>
        <translation>%1 Le démon qui lit %2 s’arrête.</translation>
    </message>
    <message>
        <source>%1 WANT_VACATE is not true, so the job is killed.</source>
        <translation>%1 WANT_VACATE n’est pas vrai, le job est donc tué.</translation>
    </message>
    <message>
        <source>%1 WANT_VACATE is true, so the job is asked to leave.</source>
        <translation>%1 WANT_VACATE est vrai, le job est donc prié de partir.</translation>
    </message>
    <message>
        <source>%1 always ends in @ and a domain, so it is never “%2”.</source>
        <translation>%1 finit toujours par @ et un domaine, il ne vaut donc jamais «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 and %2 are both in %3, so the factor between them makes one side far too large.</source>
        <translation>%1 et %2 sont tous deux en %3&#xa0;; le facteur entre eux rend donc un côté bien trop grand.</translation>
    </message>
    <message>
        <source>%1 and %2 measure different things, so comparing them says nothing.</source>
        <translation>%1 et %2 mesurent des choses différentes, les comparer n’a donc pas de sens.</translation>
    </message>
    <message>
        <source>%1 and %2 tie in every key. The real pool may pick either.</source>
        <translation>%1 et %2 sont à égalité sur tous les critères. Le vrai pool peut choisir l’un ou l’autre.</translation>
    </message>
    <message>
        <source>%1 are due &lt;b&gt;equal shares&lt;/b&gt;, with an effective priority of %2 each.</source>
        <translation>%1 ont droit à des &lt;b&gt;parts égales&lt;/b&gt;, avec chacun une priorité effective de %2.</translation>
    </message>
    <message>
        <source>%1 asks for %2 and gets %3.</source>
        <translation>%1 demande %2 et obtient %3.</translation>
    </message>
    <message>
        <source>%1 beats %2 by its %3: %4 against %5.</source>
        <translation>%1 bat %2 par son %3&#xa0;: %4 contre %5.</translation>
    </message>
    <message>
        <source>%1 belongs to jobs, but %2 sees no job, so it is always undefined.</source>
        <translation>%1 appartient aux jobs, mais %2 ne voit aucun job&#xa0;; il est donc toujours undefined.</translation>
    </message>
    <message>
        <source>%1 belongs to slots, but %2 sees no slot, so it is always undefined.</source>
        <translation>%1 appartient aux slots, mais %2 ne voit aucun slot&#xa0;; il est donc toujours undefined.</translation>
    </message>
    <message>
        <source>%1 belongs to the job, which in %2 is %3, so %4 is undefined.</source>
        <translation>%1 appartient au job, qui dans %2 est %3&#xa0;; %4 est donc undefined.</translation>
    </message>
    <message>
        <source>%1 belongs to the slot, which in %2 is %3, so %4 is undefined.</source>
        <translation>%1 appartient au slot, qui dans %2 est %3&#xa0;; %4 est donc undefined.</translation>
    </message>
    <message>
        <source>%1 binds looser than arithmetic, so it applies to all of “%2”, and %3 is only ever 0 or 1.</source>
        <translation>%1 lie moins fort que l’arithmétique&#xa0;; il s’applique donc à «&#xa0;%2&#xa0;» tout entier, et %3 ne vaut jamais que 0 ou 1.</translation>
    </message>
    <message>
        <source>%1 can be at most %2. %3</source>
        <translation>%1 vaut au plus %2. %3</translation>
    </message>
    <message>
        <source>%1 can change where jobs go, and the prediction leaves it out.</source>
        <translation>%1 peut changer la destination des jobs, et la prévision n’en tient pas compte.</translation>
    </message>
    <message>
        <source>%1 cannot follow ?: directly. Put the value in parentheses.</source>
        <translation>%1 ne peut pas suivre directement ?:. Mettez la valeur entre parenthèses.</translation>
    </message>
    <message>
        <source>%1 condor_submit refuses the file.</source>
        <translation>%1 condor_submit refuse le fichier.</translation>
    </message>
    <message numerus="yes">
        <source>%1 counts only for newcomers. %n known submitter keeps a stored factor: %2 has %3. Change it with condor_userprio -setfactor.&lt;|&gt;%1 counts only for newcomers. %n known submitters keep their stored factors: %2, for one, has %3. Change them with condor_userprio -setfactor.</source>
        <translation>
            <numerusform>%1 ne vaut que pour les nouveaux venus. %n soumetteur connu garde son facteur enregistré&#xa0;: %2 a %3. Changez-le avec condor_userprio -setfactor.</numerusform>
            <numerusform>%1 ne vaut que pour les nouveaux venus. %n soumetteurs connus gardent leur facteur enregistré&#xa0;: %2, par exemple, a %3. Changez-les avec condor_userprio -setfactor.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 counts whole things, so its fraction is lost.</source>
        <translation>%1 compte des choses entières, sa partie fractionnaire est donc perdue.</translation>
    </message>
    <message>
        <source>%1 does not parse. %2</source>
        <translation>La syntaxe de %1 est invalide. %2</translation>
    </message>
    <message>
        <source>%1 does not parse. These are its last good values.</source>
        <translation>La syntaxe de %1 est invalide. Voici ses dernières valeurs correctes.</translation>
    </message>
    <message>
        <source>%1 ends in @ and a domain but %2 does not, so they are never equal.</source>
        <translation>%1 finit par @ et un domaine, mais pas %2&#xa0;; ils ne sont donc jamais égaux.</translation>
    </message>
    <message>
        <source>%1 exists only in the negotiator&apos;s own copy of an ad, and for slots only in claimed ones.</source>
        <translation>%1 n’existe que dans la copie d’une annonce propre au négociateur, et pour les slots, seulement s’ils sont réservés.</translation>
    </message>
    <message numerus="yes">
        <source>%1 for %2 of %Ln job&lt;|&gt;%1 for %2 of %Ln jobs</source>
        <translation>
            <numerusform>%1 pour %2 sur %Ln job</numerusform>
            <numerusform>%1 pour %2 sur %Ln jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gave the same in the %n case tried, which is no proof that it always does.&lt;|&gt;%1 gave the same in all %n cases tried, which is no proof that it always does.</source>
        <translation>
            <numerusform>%1 a donné le même résultat dans %n cas essayé, ce qui ne prouve pas qu’il en aille toujours ainsi.</numerusform>
            <numerusform>%1 a donné le même résultat dans les %n cas essayés, ce qui ne prouve pas qu’il en aille toujours ainsi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gets %2 despite a ceiling of %3: a match is made while any room is left under it, however wide the slot.</source>
        <translation>%1 obtient %2 malgré un plafond de %3&#xa0;: un appariement se fait tant qu’il reste de la marge, quelle que soit la taille du slot.</translation>
    </message>
    <message>
        <source>%1 gets %2 despite a ceiling of %3: the schedd fills each matched machine from &lt;b&gt;leftovers&lt;/b&gt;, which ignore ceilings.</source>
        <translation>%1 obtient %2 malgré un plafond de %3&#xa0;: le schedd remplit chaque machine appariée avec les &lt;b&gt;reliquats&lt;/b&gt;, qui ignorent les plafonds.</translation>
    </message>
    <message>
        <source>%1 gets %2 rather than %3.</source>
        <translation>%1 obtient %2 au lieu de %3.</translation>
    </message>
    <message>
        <source>%1 gives 0 for equal texts, and 0 counts as false, so this holds when they differ.</source>
        <translation>%1 donne 0 pour des textes égaux, et 0 compte comme false&#xa0;; ceci est donc vrai quand ils diffèrent.</translation>
    </message>
    <message>
        <source>%1 has an error on line %2, so this result may not be what was meant.</source>
        <translation>%1 a une erreur à la ligne %2&#xa0;; ce résultat n’est donc peut-être pas celui voulu.</translation>
    </message>
    <message>
        <source>%1 has an error on line %2. This is the last good result.</source>
        <translation>%1 a une erreur à la ligne %2. Voici le dernier résultat correct.</translation>
    </message>
    <message>
        <source>%1 has been laid out anew.</source>
        <translation>%1 a été remis en forme.</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and has unsaved changes here. Take the version on disk?</source>
        <translation>%1 a changé sur le disque, et a ici des modifications non enregistrées. Prendre la version du disque&#xa0;?</translation>
    </message>
    <message>
        <source>%1 has no @ in it, so it is never “%2”.</source>
        <translation>%1 ne contient pas de @, il ne vaut donc jamais «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no effect unless %2 is set too.</source>
        <translation>%1 est sans effet tant que %2 n’est pas défini aussi.</translation>
    </message>
    <message>
        <source>%1 has no effect while %2 is false.</source>
        <translation>%1 est sans effet tant que %2 vaut false.</translation>
    </message>
    <message>
        <source>%1 has no effect, because %2 does not list %3.</source>
        <translation>%1 est sans effet, car %3 ne figure pas dans %2.</translation>
    </message>
    <message>
        <source>%1 has no effect, because GROUP_NAMES does not list %2.</source>
        <translation>%1 est sans effet, car %2 ne figure pas dans GROUP_NAMES.</translation>
    </message>
    <message>
        <source>%1 has no effect, because only the %2 reads %3.</source>
        <translation>%1 est sans effet, car seul le %2 lit %3.</translation>
    </message>
    <message>
        <source>%1 has no effect, because the group has a static quota too, and that wins.</source>
        <translation>%1 est sans effet, car le groupe a aussi un quota statique, qui l’emporte.</translation>
    </message>
    <message>
        <source>%1 has no quota and accepts no surplus, so neither it nor any subgroup can run jobs.</source>
        <translation>%1 n’a pas de quota et n’accepte pas de surplus&#xa0;; ni lui ni ses sous-groupes ne peuvent donc exécuter de jobs.</translation>
    </message>
    <message>
        <source>%1 has no value at this point, so %2 is left with a gap and does not parse.</source>
        <translation>%1 n’a pas de valeur à cet endroit&#xa0;; il reste donc un trou dans %2, dont la syntaxe est invalide.</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>%1 ici</translation>
    </message>
    <message>
        <source>%1 here is the attribute that %2 itself defines, so it is undefined. An earlier value of a setting is written as a macro, with $( ).</source>
        <translation>%1 est ici l’attribut que %2 définit lui-même, il est donc undefined. La valeur précédente d’un réglage s’écrit comme une macro, avec $( ).</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %2 in %Ln slot&lt;|&gt;%1 holds %2 in %Ln slots</source>
        <translation>
            <numerusform>%1 occupe %2 dans %Ln slot</numerusform>
            <numerusform>%1 occupe %2 dans %Ln slots</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 includes itself.</source>
        <translation>%1 s’inclut lui-même.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 vaut %2</translation>
    </message>
    <message>
        <source>%1 is a length of time, but this is a date, counted in seconds since 1970.</source>
        <translation>%1 est une durée, mais ceci est une date, comptée en secondes depuis 1970.</translation>
    </message>
    <message>
        <source>%1 is a macro. Without $( ) it is sought in the ads, where it is undefined.</source>
        <translation>%1 est une macro. Sans $( ), il est cherché dans les annonces, où il est undefined.</translation>
    </message>
    <message>
        <source>%1 is a submit command, and has no effect in the configuration.</source>
        <translation>%1 est une commande de soumission, sans effet dans la configuration.</translation>
    </message>
    <message>
        <source>%1 is a submit command. In an expression, the attribute that it sets is called %2.</source>
        <translation>%1 est une commande de soumission. Dans une expression, l’attribut qu’elle définit s’appelle %2.</translation>
    </message>
    <message>
        <source>%1 is an amount in %2, but this is a condition, which counts as 0 or 1.</source>
        <translation>%1 est une quantité en %2, mais ceci est une condition, qui compte pour 0 ou 1.</translation>
    </message>
    <message>
        <source>%1 is an attribute and not a macro, so $(%1) expands to nothing.</source>
        <translation>%1 est un attribut et non une macro&#xa0;; $(%1) se développe donc en un texte vide.</translation>
    </message>
    <message>
        <source>%1 is an attribute and not a macro, so $(%1) expands to nothing. Join it to the text with strcat().</source>
        <translation>%1 est un attribut et non une macro&#xa0;; $(%1) se développe donc en un texte vide. Joignez-le au texte avec strcat().</translation>
    </message>
    <message>
        <source>%1 is compared with this text as a whole. For a pattern use regexp(), and for a list stringListMember().</source>
        <translation>%1 est comparé à ce texte tout entier. Pour un motif, utilisez regexp(), et pour une liste stringListMember().</translation>
    </message>
    <message>
        <source>%1 is defined in terms of itself (%2). HTCondor hangs when it needs the value.</source>
        <translation>%1 est défini à partir de lui-même (%2). HTCondor se bloque quand il a besoin de la valeur.</translation>
    </message>
    <message>
        <source>%1 is due %2 times the share of %3: an effective priority of %4 against %5, and lower is better.</source>
        <translation>%1 a droit à %2 fois la part de %3&#xa0;: une priorité effective de %4 contre %5, et la plus basse l’emporte.</translation>
    </message>
    <message>
        <source>%1 is evaluated only for held jobs, whose JobStatus is 5, and is true for none of them.</source>
        <translation>%1 n’est évalué que pour les jobs retenus, dont le JobStatus vaut 5, et n’est vrai pour aucun d’eux.</translation>
    </message>
    <message>
        <source>%1 is evaluated only for jobs that are idle or running, and is true for none of them.</source>
        <translation>%1 n’est évalué que pour les jobs en attente ou en cours, et n’est vrai pour aucun d’eux.</translation>
    </message>
    <message>
        <source>%1 is evaluated with no TARGET, so %2 is always undefined.</source>
        <translation>%1 est évalué sans TARGET&#xa0;; %2 est donc toujours undefined.</translation>
    </message>
    <message>
        <source>%1 is in %2 and %3 is in %4, and this does not convert the one to the other.</source>
        <translation>%1 est en %2 et %3 en %4, et ceci ne convertit pas l’un en l’autre.</translation>
    </message>
    <message>
        <source>%1 is in %2 but %3 is in %4, and as written the two sides are a factor of about %5 apart.</source>
        <translation>%1 est en %2 mais %3 est en %4&#xa0;; ainsi écrits, les deux côtés diffèrent d’un facteur d’environ %5.</translation>
    </message>
    <message>
        <source>%1 is in %2, so this limit is %3 %2. Was another unit meant?</source>
        <translation>%1 est en %2, cette limite est donc de %3 %2. Pensiez-vous à une autre unité&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is in MiB, so this is %2 GiB, more than a machine is likely to have.</source>
        <translation>%1 est en Mio, cela fait donc %2 Gio, plus qu’une machine n’en a d’ordinaire.</translation>
    </message>
    <message>
        <source>%1 is neither in the project nor on this computer, so it is left out.</source>
        <translation>%1 n’est ni dans le projet ni sur cet ordinateur, il est donc omis.</translation>
    </message>
    <message>
        <source>%1 is never “%2”. Its values are %3.</source>
        <translation>%1 ne vaut jamais «&#xa0;%2&#xa0;». Ses valeurs sont %3.</translation>
    </message>
    <message>
        <source>%1 is no daemon of HTCondor&apos;s, and no file here gives a program for it.</source>
        <translation>%1 n’est pas un démon de HTCondor, et aucun fichier ici ne lui donne de programme.</translation>
    </message>
    <message>
        <source>%1 is not a submit command, and nothing uses it.</source>
        <translation>%1 n’est pas une commande de soumission, et rien ne l’utilise.</translation>
    </message>
    <message>
        <source>%1 is not a submit command, and nothing uses it. An attribute of the job needs a + before its name.</source>
        <translation>%1 n’est pas une commande de soumission, et rien ne l’utilise. Un attribut du job demande un + devant son nom.</translation>
    </message>
    <message>
        <source>%1 is not a submit command, and nothing uses it. Did you mean %2?</source>
        <translation>%1 n’est pas une commande de soumission, et rien ne l’utilise. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is not a submit command, so the job does not get what it asks for. Did you mean %2?</source>
        <translation>%1 n’est pas une commande de soumission, le job n’obtient donc pas ce qu’il demande. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is not in the project, so userMap() finds nothing in this map.</source>
        <translation>%1 n’est pas dans le projet, userMap() ne trouve donc rien dans cette table.</translation>
    </message>
    <message>
        <source>%1 is only a macro of the configuration, so slots lack it. List it in STARTD_ATTRS.</source>
        <translation>%1 n’est qu’une macro de la configuration, les slots ne l’ont donc pas. Ajoutez-le à STARTD_ATTRS.</translation>
    </message>
    <message>
        <source>%1 is plain text, so the quotes become part of its value.</source>
        <translation>%1 est du texte brut, les guillemets font donc partie de sa valeur.</translation>
    </message>
    <message>
        <source>%1 is read as a ClassAd expression, and this is not one. Text needs double quotes.</source>
        <translation>%1 est lu comme une expression ClassAd, et ceci n’en est pas une. Un texte demande des guillemets doubles.</translation>
    </message>
    <message>
        <source>%1 is read from outside the project.</source>
        <translation>%1 est lu en dehors du projet.</translation>
    </message>
    <message>
        <source>%1 is served before %2 and takes %3.</source>
        <translation>%1 est servi avant %2 et prend %3.</translation>
    </message>
    <message>
        <source>%1 is the only submitter, and gets %2 of %3.</source>
        <translation>%1 est le seul soumetteur, et obtient %2 sur %3.</translation>
    </message>
    <message>
        <source>%1 is then undefined, and is ignored.</source>
        <translation>%1 est alors undefined, et il est ignoré.</translation>
    </message>
    <message>
        <source>%1 is then undefined, and the job matches no slot.</source>
        <translation>%1 est alors undefined, et le job ne correspond à aucun slot.</translation>
    </message>
    <message>
        <source>%1 is then undefined, which counts as false.</source>
        <translation>%1 est alors undefined, ce qui compte comme false.</translation>
    </message>
    <message>
        <source>%1 is true for every idle or running job, so none ever finishes.</source>
        <translation>%1 est vrai pour tout job en attente ou en cours&#xa0;; aucun ne se termine donc jamais.</translation>
    </message>
    <message>
        <source>%1 is true for no job in any status. Only a held job has a hold reason.</source>
        <translation>%1 n’est vrai pour aucun job, quel que soit son état. Seul un job retenu a un motif de retenue.</translation>
    </message>
    <message>
        <source>%1 is true, by %2.</source>
        <translation>%1 est vrai, du fait de %2.</translation>
    </message>
    <message>
        <source>%1 is true.</source>
        <translation>%1 est vrai.</translation>
    </message>
    <message>
        <source>%1 is what this one slot holds. The dynamic slot that is cut for a small job has less, and evaluates START again. The machine&apos;s is Total%1.</source>
        <translation>%1 est ce que détient ce seul slot. Le slot dynamique taillé pour un petit job en a moins, et réévalue START. La valeur de la machine est Total%1.</translation>
    </message>
    <message>
        <source>%1 is worked out once, with no ad in view, so “%2” is undefined and HTCondor refuses the value.</source>
        <translation>%1 est calculé une fois, sans aucune annonce&#xa0;; «&#xa0;%2&#xa0;» est donc undefined et HTCondor refuse la valeur.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not a number.</source>
        <translation>%1 vaut «&#xa0;%2&#xa0;», qui n’est pas un nombre.</translation>
    </message>
    <message>
        <source>%1 keeps a &lt;b&gt;stored&lt;/b&gt; factor of %2, since %3 applies only to newcomers.</source>
        <translation>%1 garde un facteur &lt;b&gt;enregistré&lt;/b&gt; de %2, car %3 ne vaut que pour les nouveaux venus.</translation>
    </message>
    <message>
        <source>%1 leaves %2 of its quota unused; %3 accepts surplus and takes %4.</source>
        <translation>%1 laisse %2 de son quota de côté&#xa0;; %3 accepte le surplus et prend %4.</translation>
    </message>
    <message>
        <source>%1 leaves %2 of its quota unused; %3 has jobs waiting, but does not accept surplus.</source>
        <translation>%1 laisse %2 de son quota de côté&#xa0;; %3 a des jobs en attente, mais n’accepte pas le surplus.</translation>
    </message>
    <message>
        <source>%1 lies in the past, so this difference is never positive.</source>
        <translation>%1 est dans le passé, cette différence n’est donc jamais positive.</translation>
    </message>
    <message>
        <source>%1 lists %2, but no file here sets %3.</source>
        <translation>%1 mentionne %2, mais aucun fichier ici ne définit %3.</translation>
    </message>
    <message>
        <source>%1 lists %2, but no file here sets it, so the attribute is missing.</source>
        <translation>%1 mentionne %2, mais aucun fichier ici ne le définit&#xa0;; l’attribut manque donc.</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not “%2”.</source>
        <translation>%1 doit être un nombre entier, pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 must be at least %2.</source>
        <translation>%1 doit valoir au moins %2.</translation>
    </message>
    <message>
        <source>%1 must be of type %2, but this is of type %3.</source>
        <translation>%1 doit être de type %2, mais ceci est de type %3.</translation>
    </message>
    <message>
        <source>%1 must be one of %2.</source>
        <translation>%1 doit être l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 must be true or false, not “%2”.</source>
        <translation>%1 doit valoir true ou false, pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 needs a name and a value here, so the submission fails.</source>
        <translation>%1 demande ici un nom et une valeur, la soumission échoue donc.</translation>
    </message>
    <message>
        <source>%1 needs an amount.</source>
        <translation>%1 demande une quantité.</translation>
    </message>
    <message>
        <source>%1 never exceeds %2. %3</source>
        <translation>%1 ne dépasse jamais %2. %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2 pass.</source>
        <translation>%1 sur %2 passent.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2 of %Ln slot&lt;|&gt;%1 on %2 of %Ln slots</source>
        <translation>
            <numerusform>%1 pour %2 sur %Ln slot</numerusform>
            <numerusform>%1 pour %2 sur %Ln slots</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2. Bars start just below the lowest rank.</source>
        <translation>%1 sur %2. Les barres commencent juste sous le rang le plus bas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %Ln</source>
        <translation>
            <numerusform>%1 sur %Ln</numerusform>
            <numerusform>%1 sur %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on all</source>
        <translation>%1 partout</translation>
    </message>
    <message numerus="yes">
        <source>%1 runs %Ln job on %2 machines.&lt;|&gt;%1 runs %Ln jobs on %2 machines.</source>
        <translation>
            <numerusform>%1 exécute %Ln job sur %2 machines.</numerusform>
            <numerusform>%1 exécute %Ln jobs sur %2 machines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs %Ln job on %2.&lt;|&gt;%1 runs %Ln jobs on %2.</source>
        <translation>
            <numerusform>%1 exécute %Ln job sur %2.</numerusform>
            <numerusform>%1 exécute %Ln jobs sur %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs &lt;b&gt;%Ln job on each&lt;/b&gt; of %2 machines.&lt;|&gt;%1 runs &lt;b&gt;%Ln jobs on each&lt;/b&gt; of %2 machines.</source>
        <translation>
            <numerusform>%1 exécute &lt;b&gt;%Ln job sur chacune&lt;/b&gt; de %2 machines.</numerusform>
            <numerusform>%1 exécute &lt;b&gt;%Ln jobs sur chacune&lt;/b&gt; de %2 machines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs at least %n job&lt;|&gt;%1 runs at least %n jobs</source>
        <translation>
            <numerusform>%1 exécute au moins %n job</numerusform>
            <numerusform>%1 exécute au moins %n jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 serves as a macro in %2, but condor_submit reads it too, and puts it in jobs. Give your macro another name.</source>
        <translation>%1 sert de macro dans %2, mais condor_submit le lit aussi et le met dans les jobs. Donnez un autre nom à votre macro.</translation>
    </message>
    <message>
        <source>%1 takes a number, not true or false.</source>
        <translation>%1 prend un nombre, pas true ou false.</translation>
    </message>
    <message>
        <source>%1 takes a plain number, not a percentage.</source>
        <translation>%1 prend un simple nombre, pas un pourcentage.</translation>
    </message>
    <message>
        <source>%1 takes only names. Give each its value on a line of its own.</source>
        <translation>%1 ne prend que des noms. Donnez à chacun sa valeur sur une ligne à part.</translation>
    </message>
    <message>
        <source>%1 ties with %2 in rank, and wins because it is idle.</source>
        <translation>%1 a le même rang que %2, et l’emporte parce qu’il est libre.</translation>
    </message>
    <message>
        <source>%1 ties with %2 in rank, and wins because it prefers this job to its present one.</source>
        <translation>%1 a le même rang que %2, et l’emporte parce qu’il préfère ce job à son job actuel.</translation>
    </message>
    <message>
        <source>%1 took the last slot that matches, because its group was served first. GROUP_SORT_EXPR orders the groups; priorities and factors do not.</source>
        <translation>%1 a pris le dernier slot qui convient, car son groupe a été servi en premier. C’est GROUP_SORT_EXPR qui ordonne les groupes, et non les priorités ni les facteurs.</translation>
    </message>
    <message>
        <source>%1 was served first and took the last slot that matches.</source>
        <translation>%1 a été servi en premier et a pris le dernier slot qui convient.</translation>
    </message>
    <message>
        <source>%1 was the only candidate.</source>
        <translation>%1 était le seul candidat.</translation>
    </message>
    <message>
        <source>%1 would be laid out anew.</source>
        <translation>%1 serait remis en forme.</translation>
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
        <translation>%1, pour %2</translation>
    </message>
    <message>
        <source>%1, fully expanded</source>
        <translation>%1, entièrement développé</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a menu and its action</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: the pre-job rank is undefined here.</source>
        <translation>%1&#xa0;: le rang pré-job est undefined ici.</translation>
    </message>
    <message>
        <source>%1[*] – Matchbook</source>
        <translation>%1[*] – Matchbook</translation>
    </message>
    <message>
        <source>%1nd</source>
        <comment>ordinal</comment>
        <translation>n° %1</translation>
    </message>
    <message>
        <source>%1rd</source>
        <comment>ordinal</comment>
        <translation>n° %1</translation>
    </message>
    <message>
        <source>%1st</source>
        <comment>ordinal</comment>
        <translation>n° %1</translation>
    </message>
    <message>
        <source>%1th</source>
        <comment>ordinal</comment>
        <translation>n° %1</translation>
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
            <numerusform>%L1 sur %Ln job</numerusform>
            <numerusform>%L1 sur %Ln jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln slot&lt;|&gt;%L1 of %Ln slots</source>
        <translation>
            <numerusform>%L1 sur %Ln slot</numerusform>
            <numerusform>%L1 sur %Ln slots</numerusform>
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
        <translation>%L1 avec diverses valeurs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU free&lt;|&gt;%Ln CPUs free</source>
        <translation>
            <numerusform>%Ln CPU libre</numerusform>
            <numerusform>%Ln CPU libres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU, held by %1&lt;|&gt;%Ln CPUs, held by %1</source>
        <translation>
            <numerusform>%Ln CPU, occupé par %1</numerusform>
            <numerusform>%Ln CPU, occupés par %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU&lt;|&gt;%Ln CPUs</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU&lt;|&gt;%Ln GPUs</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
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
            <numerusform>%Ln job est ainsi.</numerusform>
            <numerusform>%Ln jobs sont ainsi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job starts on leftovers, which ignore shares.&lt;|&gt;%Ln jobs start on leftovers, which ignore shares.</source>
        <translation>
            <numerusform>%Ln job démarre sur des reliquats, qui ignorent les parts.</numerusform>
            <numerusform>%Ln jobs démarrent sur des reliquats, qui ignorent les parts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job starts.&lt;|&gt;%Ln jobs start.</source>
        <translation>
            <numerusform>%Ln job démarre.</numerusform>
            <numerusform>%Ln jobs démarrent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job waits.&lt;|&gt;%Ln jobs wait.</source>
        <translation>
            <numerusform>%Ln job attend.</numerusform>
            <numerusform>%Ln jobs attendent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job&lt;|&gt;%Ln jobs</source>
        <translation>
            <numerusform>%Ln job</numerusform>
            <numerusform>%Ln jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln machine&lt;|&gt;%Ln machines</source>
        <translation>
            <numerusform>%Ln machine</numerusform>
            <numerusform>%Ln machines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other&lt;|&gt;%Ln others</source>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln remplacé</numerusform>
            <numerusform>%Ln remplacés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slot&lt;|&gt;%Ln slots</source>
        <translation>
            <numerusform>%Ln slot</numerusform>
            <numerusform>%Ln slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step rules nothing out&lt;|&gt;%Ln steps rule nothing out</source>
        <translation>
            <numerusform>%Ln étape n’écarte rien</numerusform>
            <numerusform>%Ln étapes n’écartent rien</numerusform>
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
            <numerusform>%Ln avertissement</numerusform>
            <numerusform>%Ln avertissements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check fails.&lt;|&gt;%n checks fail.</source>
        <translation>
            <numerusform>%n vérification échoue.</numerusform>
            <numerusform>%n vérifications échouent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error&lt;|&gt;%n errors</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle job is parallel, and the prediction leaves it out.&lt;|&gt;%n idle jobs are parallel, and the prediction leaves them out.</source>
        <translation>
            <numerusform>%n job en attente est parallèle, et la prévision l’omet.</numerusform>
            <numerusform>%n jobs en attente sont parallèles, et la prévision les omet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle job matches the slot.&lt;|&gt;%n idle jobs match the slot.</source>
        <translation>
            <numerusform>%n job en attente correspond au slot.</numerusform>
            <numerusform>%n jobs en attente correspondent au slot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job runs.&lt;|&gt;%n jobs run.</source>
        <translation>
            <numerusform>%n job tourne.</numerusform>
            <numerusform>%n jobs tournent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lacks %1&lt;|&gt;%n lack %1</source>
        <translation>
            <numerusform>%n sans %1</numerusform>
            <numerusform>%n sans %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note&lt;|&gt;%n notes</source>
        <translation>
            <numerusform>%n remarque</numerusform>
            <numerusform>%n remarques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %L1 jobs has no %2 (%3).&lt;|&gt;%n of %L1 jobs have no %2 (%3).</source>
        <translation>
            <numerusform>%n job sur %L1 n’a pas de %2 (%3).</numerusform>
            <numerusform>%n jobs sur %L1 n’ont pas de %2 (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %L1 slots has no %2 (%3).&lt;|&gt;%n of %L1 slots have no %2 (%3).</source>
        <translation>
            <numerusform>%n slot sur %L1 n’a pas de %2 (%3).</numerusform>
            <numerusform>%n slots sur %L1 n’ont pas de %2 (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot is for backfill or can be matched again. The prediction takes it as an ordinary one.&lt;|&gt;%n slots are for backfill or can be matched again. The prediction takes them as ordinary ones.</source>
        <translation>
            <numerusform>%n slot est de backfill ou peut être apparié à nouveau. La prévision le traite comme un slot ordinaire.</numerusform>
            <numerusform>%n slots sont de backfill ou peuvent être appariés à nouveau. La prévision les traite comme des slots ordinaires.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot is offline. The prediction takes it to be awake.&lt;|&gt;%n slots are offline. The prediction takes them to be awake.</source>
        <translation>
            <numerusform>%n slot est hors ligne. La prévision le suppose éveillé.</numerusform>
            <numerusform>%n slots sont hors ligne. La prévision les suppose éveillés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waits.&lt;|&gt;%n wait.</source>
        <translation>
            <numerusform>%n attend.</numerusform>
            <numerusform>%n attendent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning&lt;|&gt;%n warnings</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;&amp; binds tighter than ||, so “%1” is one alternative, and none of it applies to “%2”. Put parentheses round the &amp;&amp; to say so, or round the || if it should apply to both.</source>
        <translation>&amp;&amp; lie plus fort que ||&#xa0;; «&#xa0;%1&#xa0;» forme donc une branche, dont rien ne s’applique à «&#xa0;%2&#xa0;». Mettez le &amp;&amp; entre parenthèses pour le dire, ou le || si cela doit valoir pour les deux.</translation>
    </message>
    <message>
        <source>&amp;About Matchbook</source>
        <translation>À &amp;propos de Matchbook</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Fer&amp;mer l’onglet</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Édi&amp;tion</translation>
    </message>
    <message>
        <source>&amp;Export Rules as a Script…</source>
        <translation>&amp;Exporter les règles en script…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>Rec&amp;hercher…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Import from a Pool…</source>
        <translation>&amp;Importer depuis un pool…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Nouveau projet…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Ouvrir un projet…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Pool</source>
        <translation>&amp;Pool</translation>
    </message>
    <message>
        <source>&amp;Quick Fix</source>
        <translation>Correct&amp;ion rapide</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>(from the %1 ad)</source>
        <translation>(de l’annonce %1)</translation>
    </message>
    <message>
        <source>(it begins here)</source>
        <translation>(cela commence ici)</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>(non défini)</translation>
    </message>
    <message>
        <source>(refers to itself)</source>
        <translation>(se réfère à lui-même)</translation>
    </message>
    <message>
        <source>&lt;b&gt;Everyone counts as remote&lt;/b&gt;: no submitter&apos;s domain equals &lt;code&gt;ACCOUNTANT_LOCAL_DOMAIN&lt;/code&gt;.</source>
        <translation>&lt;b&gt;Tous comptent comme distants&lt;/b&gt;&#xa0;: aucun soumetteur n’a pour domaine &lt;code&gt;ACCOUNTANT_LOCAL_DOMAIN&lt;/code&gt;.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Matchbook %1&lt;/b&gt;&lt;p&gt;An editor that shows what HTCondor policy will do, as HTCondor 25.14 would do it. It is free software under the GNU General Public License, version 3.&lt;/p&gt;</source>
        <translation>&lt;b&gt;Matchbook %1&lt;/b&gt;&lt;p&gt;Un éditeur qui montre ce que fera une politique HTCondor, comme HTCondor 25.14 l’appliquerait. C’est un logiciel libre sous licence publique générale GNU, version 3.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;No further job starts.&lt;/b&gt;</source>
        <translation>&lt;b&gt;Aucun autre job ne démarre.&lt;/b&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;No job is matched.&lt;/b&gt;</source>
        <translation>&lt;b&gt;Aucun job n’est apparié.&lt;/b&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;No job starts.&lt;/b&gt;</source>
        <translation>&lt;b&gt;Aucun job ne démarre.&lt;/b&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;No slot&lt;/b&gt; can take job %1 as the pool stands.</source>
        <translation>&lt;b&gt;Aucun slot&lt;/b&gt; ne peut prendre le job %1 en l’état du pool.</translation>
    </message>
    <message>
        <source>&lt;code&gt;GROUP_SORT_EXPR&lt;/code&gt; puts it first: %1 against %2.</source>
        <translation>&lt;code&gt;GROUP_SORT_EXPR&lt;/code&gt; le place en tête&#xa0;: %1 contre %2.</translation>
    </message>
    <message>
        <source>= Effective</source>
        <translation>= Effective</translation>
    </message>
    <message>
        <source>?: binds tightest, so it gives a fallback to “%1” alone.</source>
        <translation>?: a la précédence la plus forte&#xa0;; il ne donne donc une valeur de repli qu’à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>?: binds tightest, so “%1” is multiplied too, not just its fallback.</source>
        <translation>?: a la précédence la plus forte&#xa0;; «&#xa0;%1&#xa0;» est donc multiplié aussi, pas seulement sa valeur de repli.</translation>
    </message>
    <message>
        <source>A `#` starts a comment only at the beginning of a line. Anywhere else it is part of the value.</source>
        <translation>Un `#` n’ouvre un commentaire qu’en début de ligne. Partout ailleurs, il fait partie de la valeur.</translation>
    </message>
    <message>
        <source>A `warning :` line is reached.</source>
        <translation>Une ligne `warning :` est atteinte.</translation>
    </message>
    <message>
        <source>A backslash at the end of a value pulls the next statement into it.</source>
        <translation>Une barre oblique inverse à la fin d’une valeur y englobe l’instruction suivante.</translation>
    </message>
    <message>
        <source>A bare number here means just %1. Add a unit such as MB or GB.</source>
        <translation>Un nombre seul ne signifie ici que %1. Ajoutez une unité telle que MB ou GB.</translation>
    </message>
    <message>
        <source>A bare number is a condition of its own: any but 0 is always true. Write a whole comparison.</source>
        <translation>Un nombre seul est une condition à part entière&#xa0;: tout autre que 0 est toujours vrai. Écrivez une comparaison complète.</translation>
    </message>
    <message>
        <source>A bare number is in MiB for memory, KiB for disk and seconds for time. This one is too small to be meant so.</source>
        <translation>Un nombre seul est en Mio pour la mémoire, en Kio pour le disque et en secondes pour le temps. Celui-ci est trop petit pour être voulu ainsi.</translation>
    </message>
    <message>
        <source>A call of a function that does not exist parses, and then is error.</source>
        <translation>L’appel d’une fonction inexistante a une syntaxe valide, puis vaut error.</translation>
    </message>
    <message>
        <source>A call with too few or too many arguments parses, and then is error.</source>
        <translation>Un appel avec trop ou trop peu d’arguments a une syntaxe valide, puis vaut error.</translation>
    </message>
    <message>
        <source>A ceiling of 17 of the 20 cores does not hold, because the schedd fills whole nodes from leftovers. A concurrency limit is a hard cap.</source>
        <translation>Un plafond de 17 cœurs sur 20 ne tient pas, car le schedd remplit des nœuds entiers avec les reliquats. Une limite de concurrence est stricte.</translation>
    </message>
    <message>
        <source>A claimed slot has the %1 of its running job, and a bare name finds that one, not the new job&apos;s.</source>
        <translation>Un slot réservé a le %1 de son job en cours, et un nom seul trouve celui-là, pas celui du nouveau job.</translation>
    </message>
    <message>
        <source>A command line to run, in place of executable and arguments.</source>
        <translation>Une ligne de commande à exécuter, à la place de executable et arguments.</translation>
    </message>
    <message>
        <source>A comment must have a line to itself. Here it becomes part of the value of %1.</source>
        <translation>Un commentaire doit avoir sa propre ligne. Ici, il devient une partie de la valeur de %1.</translation>
    </message>
    <message>
        <source>A comparison or `&amp;&amp;` binds looser than arithmetic. Without parentheses it takes in the whole rank, which is then only 0 or 1.</source>
        <translation>Une comparaison ou `&amp;&amp;` lie moins fort que l’arithmétique. Sans parenthèses, elle englobe tout le rang, qui ne vaut alors que 0 ou 1.</translation>
    </message>
    <message>
        <source>A comparison with %1 is never true or false, whatever the other side is. Only =?= and =!= can test for it.</source>
        <translation>Une comparaison avec %1 ne vaut jamais true ni false, quel que soit l’autre côté. Seuls =?= et =!= peuvent le tester.</translation>
    </message>
    <message>
        <source>A condition comes out the same whatever the ads hold.</source>
        <translation>Une condition donne le même résultat quoi que contiennent les annonces.</translation>
    </message>
    <message>
        <source>A condition that is joined to every job&apos;s requirements.</source>
        <translation>Une condition jointe aux exigences de chaque job.</translation>
    </message>
    <message>
        <source>A container job needs a container_image.</source>
        <translation>Un job container demande un container_image.</translation>
    </message>
    <message>
        <source>A countable resource of the site&apos;s own: an amount, or the names of its instances.</source>
        <translation>Une ressource dénombrable propre au site&#xa0;: une quantité, ou les noms de ses exemplaires.</translation>
    </message>
    <message>
        <source>A decimal point needs a digit after it.</source>
        <translation>Un point décimal doit être suivi d’un chiffre.</translation>
    </message>
    <message>
        <source>A division by zero is error.</source>
        <translation>Une division par zéro vaut error.</translation>
    </message>
    <message>
        <source>A docker job needs a docker_image.</source>
        <translation>Un job docker demande un docker_image.</translation>
    </message>
    <message>
        <source>A dump ends in the middle of an ad.</source>
        <translation>Un export s’arrête au milieu d’une annonce.</translation>
    </message>
    <message>
        <source>A dump is past Matchbook&apos;s limits.</source>
        <translation>Un export dépasse les limites de Matchbook.</translation>
    </message>
    <message>
        <source>A dynamic quota is at most 100%.</source>
        <translation>Un quota dynamique vaut au plus 100 %.</translation>
    </message>
    <message>
        <source>A dynamic slot evaluates its parent&apos;s `START` again, but has neither `PartitionableSlot` nor the `Child` lists. The match is made, and the claim then fails.</source>
        <translation>Un slot dynamique réévalue le `START` de son parent, mais n’a ni `PartitionableSlot` ni les listes `Child`. L’appariement se fait, puis la réservation échoue.</translation>
    </message>
    <message>
        <source>A factor below 1 is stored as 1. To favour someone more, raise the others&apos; factors.</source>
        <translation>Un facteur inférieur à 1 est enregistré comme 1. Pour favoriser davantage quelqu’un, augmentez les facteurs des autres.</translation>
    </message>
    <message>
        <source>A file cannot be read.</source>
        <translation>Un fichier est illisible.</translation>
    </message>
    <message>
        <source>A file of ads is in none of the formats that Matchbook reads.</source>
        <translation>Un fichier d’annonces n’est dans aucun des formats que lit Matchbook.</translation>
    </message>
    <message>
        <source>A file that is included or named does not exist.</source>
        <translation>Un fichier inclus ou nommé n’existe pas.</translation>
    </message>
    <message>
        <source>A function such as `$INT` gets an argument that it cannot use, on which HTCondor exits.</source>
        <translation>Une fonction telle que `$INT` reçoit un argument inutilisable, ce qui arrête HTCondor.</translation>
    </message>
    <message>
        <source>A further rule like SYSTEM_PERIODIC_HOLD. It applies only if SYSTEM_PERIODIC_HOLD_NAMES lists it.</source>
        <translation>Une autre règle comme SYSTEM_PERIODIC_HOLD. Elle ne s’applique que si elle figure dans SYSTEM_PERIODIC_HOLD_NAMES.</translation>
    </message>
    <message>
        <source>A further rule like SYSTEM_PERIODIC_RELEASE. It applies only if SYSTEM_PERIODIC_RELEASE_NAMES lists it.</source>
        <translation>Une autre règle comme SYSTEM_PERIODIC_RELEASE. Elle ne s’applique que si elle figure dans SYSTEM_PERIODIC_RELEASE_NAMES.</translation>
    </message>
    <message>
        <source>A further rule like SYSTEM_PERIODIC_REMOVE. It applies only if SYSTEM_PERIODIC_REMOVE_NAMES lists it.</source>
        <translation>Une autre règle comme SYSTEM_PERIODIC_REMOVE. Elle ne s’applique que si elle figure dans SYSTEM_PERIODIC_REMOVE_NAMES.</translation>
    </message>
    <message>
        <source>A further rule like SYSTEM_PERIODIC_VACATE. It applies only if SYSTEM_PERIODIC_VACATE_NAMES lists it.</source>
        <translation>Une autre règle comme SYSTEM_PERIODIC_VACATE. Elle ne s’applique que si elle figure dans SYSTEM_PERIODIC_VACATE_NAMES.</translation>
    </message>
    <message>
        <source>A grid job needs a grid_resource.</source>
        <translation>Un job grid demande un grid_resource.</translation>
    </message>
    <message>
        <source>A group with no quota that accepts no surplus can run nothing.</source>
        <translation>Un groupe sans quota qui n’accepte pas de surplus ne peut rien exécuter.</translation>
    </message>
    <message>
        <source>A group&apos;s name has only letters, digits, underscores and dots.</source>
        <translation>Un nom de groupe ne contient que des lettres, des chiffres, des tirets bas et des points.</translation>
    </message>
    <message>
        <source>A job cannot have both concurrency_limits and concurrency_limits_expr.</source>
        <translation>Un job ne peut pas avoir à la fois concurrency_limits et concurrency_limits_expr.</translation>
    </message>
    <message>
        <source>A job has no %1 until it has run.</source>
        <translation>Un job n’a pas de %1 avant d’avoir tourné.</translation>
    </message>
    <message>
        <source>A job is given what it requests, however much the matched slot has.</source>
        <translation>Un job reçoit ce qu’il demande, quoi que possède le slot apparié.</translation>
    </message>
    <message>
        <source>A job that a signal ended has no %1.</source>
        <translation>Un job terminé par un signal n’a pas de %1.</translation>
    </message>
    <message>
        <source>A job that is always released, or never finished, goes round for ever if it keeps failing.</source>
        <translation>Un job toujours libéré, ou jamais terminé, tourne en rond sans fin s’il continue d’échouer.</translation>
    </message>
    <message>
        <source>A job&apos;s arguments as a list.</source>
        <translation>Les arguments d’un job sous forme de liste.</translation>
    </message>
    <message>
        <source>A kind of machine cannot be divided as the slot types say.</source>
        <translation>Un type de machine ne peut pas être divisé comme le disent les types de slot.</translation>
    </message>
    <message>
        <source>A knob or a job names a group that `GROUP_NAMES` does not list.</source>
        <translation>Un paramètre ou un job nomme un groupe absent de `GROUP_NAMES`.</translation>
    </message>
    <message>
        <source>A knob&apos;s name ends at the first blank, and the other words before the `=` are ignored.</source>
        <translation>Le nom d’un paramètre s’arrête au premier espace, et les autres mots avant le `=` sont ignorés.</translation>
    </message>
    <message>
        <source>A length of time, from seconds or from text such as &quot;1:30:00&quot;.</source>
        <translation>Une durée, à partir de secondes ou d’un texte tel que &quot;1:30:00&quot;.</translation>
    </message>
    <message>
        <source>A line of a dump is not `Name = value`.</source>
        <translation>Une ligne d’un export n’est pas `Name = value`.</translation>
    </message>
    <message>
        <source>A line that is no command and that nothing uses does nothing. A misspelt `request_` line asks for a resource that no slot has.</source>
        <translation>Une ligne qui n’est pas une commande et que rien n’utilise ne fait rien. Une ligne `request_` mal orthographiée demande une ressource qu’aucun slot n’a.</translation>
    </message>
    <message>
        <source>A list as a job&apos;s arguments.</source>
        <translation>Une liste sous forme d’arguments d’un job.</translation>
    </message>
    <message>
        <source>A list of rules or daemons has a name that nothing defines.</source>
        <translation>Une liste de règles ou de démons contient un nom que rien ne définit.</translation>
    </message>
    <message>
        <source>A lower factor is better, and %1 is below DEFAULT_PRIO_FACTOR (%2), so these users get more than the others.</source>
        <translation>Un facteur plus bas est meilleur, et %1 est inférieur à DEFAULT_PRIO_FACTOR (%2)&#xa0;; ces utilisateurs obtiennent donc plus que les autres.</translation>
    </message>
    <message>
        <source>A lower priority value is better, so this lets only worse users take slots from better ones.</source>
        <translation>Une valeur de priorité plus basse est meilleure&#xa0;; ceci ne permet donc qu’aux moins prioritaires de prendre des slots aux plus prioritaires.</translation>
    </message>
    <message>
        <source>A lower priority value or factor is better, and the group with the least sort key goes first.</source>
        <translation>Une valeur de priorité ou un facteur plus bas est meilleur, et le groupe à la plus petite clé de tri passe en premier.</translation>
    </message>
    <message>
        <source>A machine of the kind %1 has enough %2 for only %3 of these %4 slots. The rest are left out.</source>
        <translation>Une machine de type %1 n’a assez de %2 que pour %3 de ces %4 slots. Les autres sont omis.</translation>
    </message>
    <message>
        <source>A macro becomes an attribute of the slots only when `STARTD_ATTRS` lists it.</source>
        <translation>Une macro ne devient un attribut des slots que si elle figure dans `STARTD_ATTRS`.</translation>
    </message>
    <message>
        <source>A macro is pasted in as text. Without parentheses, the operators round it can bind to a part of it.</source>
        <translation>Une macro est insérée comme du texte. Sans parenthèses, les opérateurs voisins peuvent se lier à une partie seulement.</translation>
    </message>
    <message>
        <source>A macro or a submit command is written without `$( )`, so it is sought in the ads.</source>
        <translation>Une macro ou une commande de soumission est écrite sans `$( )`, elle est donc cherchée dans les annonces.</translation>
    </message>
    <message>
        <source>A macro that nothing sets expands to nothing. This rule speaks where that spoils an expression, or a like name exists.</source>
        <translation>Une macro que rien ne définit se développe en un texte vide. Cette règle intervient quand cela gâche une expression, ou qu’un nom proche existe.</translation>
    </message>
    <message>
        <source>A minus sign before a condition is error, although a condition can be subtracted or multiplied.</source>
        <translation>Un signe moins devant une condition vaut error, bien qu’une condition puisse être soustraite ou multipliée.</translation>
    </message>
    <message>
        <source>A moment as text, in the format of C&apos;s strftime.</source>
        <translation>Un instant sous forme de texte, au format de strftime en C.</translation>
    </message>
    <message>
        <source>A name ends at the first blank, so this sets %1 and ignores “%2”.</source>
        <translation>Un nom s’arrête au premier espace&#xa0;; ceci définit donc %1 et ignore «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A name may hold only letters, digits, underscores and dots.</source>
        <translation>Un nom ne peut contenir que des lettres, des chiffres, des tirets bas et des points.</translation>
    </message>
    <message>
        <source>A name, or a constraint</source>
        <translation>Nom, filtre</translation>
    </message>
    <message>
        <source>A named transform, submit requirement, periodic rule or cron job counts only when its list has the name.</source>
        <translation>Une transformation, une exigence de soumission, une règle périodique ou une tâche cron nommée ne compte que si son nom figure dans sa liste.</translation>
    </message>
    <message>
        <source>A new job is refused unless this is true. It applies only if SUBMIT_REQUIREMENT_NAMES lists it.</source>
        <translation>Un nouveau job est refusé si ceci n’est pas vrai. Ne s’applique que si le nom figure dans SUBMIT_REQUIREMENT_NAMES.</translation>
    </message>
    <message>
        <source>A number of seconds as days, hours, minutes and seconds.</source>
        <translation>Un nombre de secondes en jours, heures, minutes et secondes.</translation>
    </message>
    <message>
        <source>A number, or a part of the pool such as 85%</source>
        <translation>Un nombre, ou une fraction du pool telle que 85%</translation>
    </message>
    <message>
        <source>A parallel job needs a machine_count.</source>
        <translation>Un job parallèle demande un machine_count.</translation>
    </message>
    <message>
        <source>A parenthesis, brace or bracket has no partner.</source>
        <translation>Une parenthèse, une accolade ou un crochet n’a pas son pendant.</translation>
    </message>
    <message>
        <source>A part of the text, counted in bytes from 0. Negative numbers count from the end.</source>
        <translation>Une partie du texte, comptée en octets à partir de 0. Les nombres négatifs comptent depuis la fin.</translation>
    </message>
    <message>
        <source>A point in time, from seconds since 1970 or from a written date.</source>
        <translation>Un instant, à partir de secondes depuis 1970 ou d’une date écrite.</translation>
    </message>
    <message>
        <source>A priority factor is at least 1.</source>
        <translation>Un facteur de priorité vaut au moins 1.</translation>
    </message>
    <message>
        <source>A program that reports the instances of a resource.</source>
        <translation>Un programme qui indique les exemplaires d’une ressource.</translation>
    </message>
    <message>
        <source>A project is a folder of HTCondor&apos;s own files. Add machines and jobs to it from the Pool menu.</source>
        <translation>Un projet est un dossier de fichiers propres à HTCondor. Ajoutez-y des machines et des jobs depuis le menu Pool.</translation>
    </message>
    <message>
        <source>A project&apos;s folder, or single files.</source>
        <translation>Le dossier d’un projet, ou des fichiers isolés.</translation>
    </message>
    <message>
        <source>A random number from zero to just below the limit, new at each evaluation.</source>
        <translation>Un nombre aléatoire de zéro à la limite exclue, nouveau à chaque évaluation.</translation>
    </message>
    <message>
        <source>A schedd would refuse %L1 jobs at once, since MAX_JOBS_PER_SUBMISSION is %L2. They are kept in the queue here.</source>
        <translation>Un schedd refuserait %L1 jobs d’un coup, car MAX_JOBS_PER_SUBMISSION vaut %L2. Ils restent ici dans la file d’attente.</translation>
    </message>
    <message>
        <source>A second assignment replaces the first. To add to a value, begin with `$(NAME)`.</source>
        <translation>Une seconde affectation remplace la première. Pour compléter une valeur, commencez par `$(NAME)`.</translation>
    </message>
    <message>
        <source>A setting takes a single =. The second character becomes part of the value of %1.</source>
        <translation>Un réglage ne prend qu’un seul =. Le second caractère devient une partie de la valeur de %1.</translation>
    </message>
    <message>
        <source>A silencing comment names a rule that does not exist.</source>
        <translation>Un commentaire de désactivation nomme une règle qui n’existe pas.</translation>
    </message>
    <message>
        <source>A single %1 works on the bits of integers, and on conditions it is error. Write %2.</source>
        <translation>Un %1 seul agit sur les bits des entiers, et vaut error sur des conditions. Écrivez %2.</translation>
    </message>
    <message>
        <source>A slice is [start:end:step], in whole numbers and with a step above 0.</source>
        <translation>Une tranche s’écrit [début:fin:pas], en nombres entiers et avec un pas supérieur à 0.</translation>
    </message>
    <message>
        <source>A slot that nobody holds has no %1.</source>
        <translation>Un slot que personne n’occupe n’a pas de %1.</translation>
    </message>
    <message>
        <source>A small pool to play with</source>
        <translation>Un petit pool pour essayer</translation>
    </message>
    <message>
        <source>A static quota counts cores, so this is less than one core. A share of the pool is a dynamic quota.</source>
        <translation>Un quota statique compte des cœurs, ceci fait donc moins d’un cœur. Une part du pool est un quota dynamique.</translation>
    </message>
    <message>
        <source>A string cannot hold a zero byte.</source>
        <translation>Une chaîne ne peut pas contenir d’octet nul.</translation>
    </message>
    <message>
        <source>A string has no closing quote.</source>
        <translation>Il manque à une chaîne son guillemet fermant.</translation>
    </message>
    <message>
        <source>A subgroup whose parent is not listed is dropped.</source>
        <translation>Un sous-groupe dont le parent n’est pas dans la liste est écarté.</translation>
    </message>
    <message>
        <source>A submitter has jobs on several schedds. The prediction takes them as one queue.</source>
        <translation>Un soumetteur a des jobs sur plusieurs schedds. La prévision les traite comme une seule file.</translation>
    </message>
    <message>
        <source>A submitter&apos;s domain is compared with this text as a whole, and never equals it, so everyone counts as remote.</source>
        <translation>Le domaine d’un soumetteur est comparé à ce texte tout entier et ne lui est jamais égal&#xa0;; tous comptent donc comme distants.</translation>
    </message>
    <message>
        <source>A submitter&apos;s factor is stored when it is first seen. The knobs never change it afterwards.</source>
        <translation>Le facteur d’un soumetteur est enregistré à sa première apparition. Les paramètres ne le changent plus ensuite.</translation>
    </message>
    <message>
        <source>A suspended job goes on again at once, because CONTINUE is true whenever SUSPEND is. Set CONTINUE to the opposite condition.</source>
        <translation>Un job suspendu reprend aussitôt, car CONTINUE est vrai dès que SUSPEND l’est. Donnez à CONTINUE la condition inverse.</translation>
    </message>
    <message>
        <source>A term that is added to every job&apos;s rank.</source>
        <translation>Un terme ajouté au rang de chaque job.</translation>
    </message>
    <message>
        <source>A transform has no command “%1”, so every submission fails.</source>
        <translation>Une transformation n’a pas de commande «&#xa0;%1&#xa0;», toute soumission échoue donc.</translation>
    </message>
    <message>
        <source>A value ends with its line unless that line ends in a backslash. The next line is then refused, or quietly defines a macro.</source>
        <translation>Une valeur finit avec sa ligne, sauf si celle-ci se termine par une barre oblique inverse. La ligne suivante est alors refusée, ou définit une macro en silence.</translation>
    </message>
    <message>
        <source>A value expands past Matchbook&apos;s limits.</source>
        <translation>Une valeur se développe au-delà des limites de Matchbook.</translation>
    </message>
    <message>
        <source>A value is missing after %1.</source>
        <translation>Il manque une valeur après %1.</translation>
    </message>
    <message>
        <source>A value is missing before %1.</source>
        <translation>Il manque une valeur avant %1.</translation>
    </message>
    <message>
        <source>A value that begins with `@=tag` runs to a line that holds only `@tag`.</source>
        <translation>Une valeur qui commence par `@=tag` s’étend jusqu’à une ligne ne contenant que `@tag`.</translation>
    </message>
    <message>
        <source>A value uses a macro that none of the project&apos;s files sets. Another file or the command line may.</source>
        <translation>Une valeur utilise une macro qu’aucun fichier du projet ne définit. Un autre fichier ou la ligne de commande peut le faire.</translation>
    </message>
    <message>
        <source>A value&apos;s type does not fit its operator, function or setting. The result is error, or for `=?=` always false.</source>
        <translation>Le type d’une valeur ne convient pas à son opérateur, sa fonction ou son réglage. Le résultat est error, ou toujours false pour `=?=`.</translation>
    </message>
    <message>
        <source>A vm job needs a vm_type and a vm_memory.</source>
        <translation>Un job vm demande vm_type et vm_memory.</translation>
    </message>
    <message>
        <source>A whole number cannot begin with 0.</source>
        <translation>Un nombre entier ne peut pas commencer par 0.</translation>
    </message>
    <message>
        <source>About Matchbook</source>
        <translation>À propos de Matchbook</translation>
    </message>
    <message>
        <source>Accepts what other groups leave unused</source>
        <translation>Accepte ce que les autres groupes laissent inutilisé</translation>
    </message>
    <message>
        <source>Accounting group</source>
        <translation>Groupe comptable</translation>
    </message>
    <message>
        <source>AccountingGroup ends in the user&apos;s name, as in %1.alice. The group alone is AcctGroup.</source>
        <translation>AccountingGroup finit par le nom de l’utilisateur, comme dans %1.alice. Le groupe seul est AcctGroup.</translation>
    </message>
    <message>
        <source>Act on either</source>
        <translation>Agir sur l’un ou l’autre</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation>Ajouter %1 à %2</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>Ajouter des &amp;fichiers…</translation>
    </message>
    <message>
        <source>Add &amp;Group…</source>
        <translation>Ajouter un &amp;groupe…</translation>
    </message>
    <message>
        <source>Add &amp;Jobs…</source>
        <translation>Ajouter des &amp;jobs…</translation>
    </message>
    <message>
        <source>Add &amp;Machines…</source>
        <translation>Ajouter des &amp;machines…</translation>
    </message>
    <message>
        <source>Add &amp;Submitter…</source>
        <translation>Ajouter un &amp;soumetteur…</translation>
    </message>
    <message>
        <source>Add Factor &amp;Rule…</source>
        <translation>Ajouter une &amp;règle de facteur…</translation>
    </message>
    <message>
        <source>Add Factor Rule</source>
        <translation>Ajouter une règle de facteur</translation>
    </message>
    <message>
        <source>Add Group</source>
        <translation>Ajouter un groupe</translation>
    </message>
    <message>
        <source>Add Jobs</source>
        <translation>Ajouter des jobs</translation>
    </message>
    <message>
        <source>Add Machines</source>
        <translation>Ajouter des machines</translation>
    </message>
    <message>
        <source>Add Submitter</source>
        <translation>Ajouter un soumetteur</translation>
    </message>
    <message>
        <source>Add a backslash</source>
        <translation>Ajouter une barre oblique inverse</translation>
    </message>
    <message>
        <source>Add commas</source>
        <translation>Ajouter des virgules</translation>
    </message>
    <message>
        <source>Add double quotes</source>
        <translation>Ajouter des guillemets doubles</translation>
    </message>
    <message>
        <source>Add parentheses</source>
        <translation>Ajouter des parenthèses</translation>
    </message>
    <message>
        <source>Add the group %1 first: HTCondor drops a group that has no parent.</source>
        <translation>Ajoutez d’abord le groupe %1&#xa0;: HTCondor écarte un groupe sans parent.</translation>
    </message>
    <message>
        <source>Add the parent</source>
        <translation>Ajouter le parent</translation>
    </message>
    <message>
        <source>Ads</source>
        <translation>Annonces</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>After a complete `c ? a : b`, HTCondor ignores whatever does not fit, and says nothing.</source>
        <translation>Après un `c ? a : b` complet, HTCondor ignore tout ce qui ne convient pas, sans rien dire.</translation>
    </message>
    <message>
        <source>After one match, the schedd fills the rest of a partitionable slot without asking the negotiator, so a ceiling is not a hard limit.</source>
        <translation>Après un appariement, le schedd remplit le reste d’un slot partitionnable sans consulter le négociateur&#xa0;; un plafond n’est donc pas une limite stricte.</translation>
    </message>
    <message>
        <source>After one match, the schedd fills the rest of a partitionable slot without asking the negotiator, so quotas are not hard limits.</source>
        <translation>Après un appariement, le schedd remplit le reste d’un slot partitionnable sans consulter le négociateur&#xa0;; les quotas ne sont donc pas des limites strictes.</translation>
    </message>
    <message>
        <source>All %L1 jobs write to this one file, and overwrite each other.</source>
        <translation>Les %L1 jobs écrivent tous dans ce même fichier, et s’écrasent mutuellement.</translation>
    </message>
    <message>
        <source>All of them start on other slots.</source>
        <translation>Ils démarrent tous sur d’autres slots.</translation>
    </message>
    <message>
        <source>All of this is taken as the program&apos;s file name. Its arguments go in the arguments command.</source>
        <translation>Tout ceci est pris pour le nom de fichier du programme. Ses arguments vont dans la commande arguments.</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Alloué</translation>
    </message>
    <message>
        <source>Allocation of groups</source>
        <translation>Allocation des groupes</translation>
    </message>
    <message>
        <source>Allotted</source>
        <translation>Alloué</translation>
    </message>
    <message>
        <source>Also caps the jobs that a submitter offers in one turn of the negotiator. 0 lifts the cap.</source>
        <translation>Plafonne aussi les jobs qu’un soumetteur propose en un tour du négociateur. 0 lève ce plafond.</translation>
    </message>
    <message>
        <source>Among the groups with idle jobs of their own</source>
        <translation>Parmi les groupes qui ont leurs propres jobs en attente</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>An `error :` line is reached.</source>
        <translation>Une ligne `error :` est atteinte.</translation>
    </message>
    <message>
        <source>An ad for each free GPU, which require_gpus is tested against.</source>
        <translation>Une annonce par GPU libre, sur laquelle require_gpus est testé.</translation>
    </message>
    <message>
        <source>An ad in a dump has an attribute twice, as happens when the blank line between two ads is lost.</source>
        <translation>Une annonce d’un export a deux fois un attribut, comme lorsque la ligne vide entre deux annonces est perdue.</translation>
    </message>
    <message>
        <source>An ad is written in brackets, like [Cpus = 4; Memory = 8192].</source>
        <translation>Une annonce s’écrit entre crochets, comme [Cpus = 4; Memory = 8192].</translation>
    </message>
    <message>
        <source>An ad with the parts of a time.</source>
        <translation>Une annonce contenant les composantes d’un temps.</translation>
    </message>
    <message>
        <source>An attribute name is needed here.</source>
        <translation>Il faut ici un nom d’attribut.</translation>
    </message>
    <message>
        <source>An attribute of a slot that the job ran in, as job_machine_attrs records it. 0 is the latest run.</source>
        <translation>Un attribut d’un slot où le job a tourné, tel que job_machine_attrs le consigne. 0 est la dernière exécution.</translation>
    </message>
    <message>
        <source>An attribute of an ad is written name = value.</source>
        <translation>Un attribut d’une annonce s’écrit nom = valeur.</translation>
    </message>
    <message>
        <source>An attribute of the job&apos;s own. The value is a ClassAd expression, so text needs double quotes.</source>
        <translation>Un attribut propre au job. La valeur est une expression ClassAd&#xa0;; un texte demande donc des guillemets doubles.</translation>
    </message>
    <message>
        <source>An attribute&apos;s name has only letters, digits and underscores.</source>
        <translation>Un nom d’attribut ne contient que des lettres, des chiffres et des tirets bas.</translation>
    </message>
    <message>
        <source>An editor that shows what HTCondor policy will do.</source>
        <translation>Un éditeur qui montre ce que fera une politique HTCondor.</translation>
    </message>
    <message>
        <source>An empty PREEMPTION_REQUIREMENTS always passes, so any job may evict any other. Write false to forbid that.</source>
        <translation>Un PREEMPTION_REQUIREMENTS vide est toujours satisfait&#xa0;: tout job peut en évincer un autre. Écrivez false pour l’interdire.</translation>
    </message>
    <message>
        <source>An empty value removes the default of %1 and leaves no policy. Write true or false.</source>
        <translation>Une valeur vide supprime la valeur par défaut de %1 et ne laisse aucune politique. Écrivez true ou false.</translation>
    </message>
    <message>
        <source>An empty value removes the default. An empty `PREEMPTION_REQUIREMENTS` allows every preemption.</source>
        <translation>Une valeur vide supprime la valeur par défaut. Un `PREEMPTION_REQUIREMENTS` vide autorise toute préemption.</translation>
    </message>
    <message>
        <source>An environment in the old form, with semicolons, rewritten in the present one.</source>
        <translation>Un environnement de l’ancienne forme, à points-virgules, réécrit dans la forme actuelle.</translation>
    </message>
    <message>
        <source>An eviction begins MachineMaxVacateTime (%L1 s) before retirement ends, so a retirement this short delays nothing.</source>
        <translation>L’éviction commence MachineMaxVacateTime (%L1 s) avant la fin du délai de grâce&#xa0;; un délai aussi court ne retarde donc rien.</translation>
    </message>
    <message>
        <source>An exit code is a whole number.</source>
        <translation>Un code de sortie est un nombre entier.</translation>
    </message>
    <message>
        <source>An exit code, or a condition, that ends the retries.</source>
        <translation>Un code de sortie, ou une condition, qui met fin aux nouvelles tentatives.</translation>
    </message>
    <message>
        <source>An expression reads the attribute that it defines, which is undefined there.</source>
        <translation>Une expression lit l’attribut qu’elle définit, qui y est undefined.</translation>
    </message>
    <message>
        <source>An id that is unique across schedds.</source>
        <translation>Un identifiant unique sur l’ensemble des schedds.</translation>
    </message>
    <message>
        <source>An included file was read from outside the project&apos;s folder.</source>
        <translation>Un fichier inclus a été lu en dehors du dossier du projet.</translation>
    </message>
    <message>
        <source>An integer that does not fit in 64 bits is read as 0.</source>
        <translation>Un entier qui ne tient pas sur 64 bits est lu comme 0.</translation>
    </message>
    <message>
        <source>An older name for SUBMIT_ATTRS that is still read.</source>
        <translation>Un ancien nom de SUBMIT_ATTRS, encore lu.</translation>
    </message>
    <message>
        <source>An older name for SubmitterUserPrio.</source>
        <translation>Un ancien nom de SubmitterUserPrio.</translation>
    </message>
    <message>
        <source>An operator from another language, such as `=`, `and` or `&lt;&gt;`, or a single `&amp;` or `|` between conditions.</source>
        <translation>Un opérateur d’un autre langage, tel que `=`, `and` ou `&lt;&gt;`, ou un `&amp;` ou un `|` seul entre des conditions.</translation>
    </message>
    <message>
        <source>An operator has nothing on one side.</source>
        <translation>Un opérateur n’a rien d’un côté.</translation>
    </message>
    <message>
        <source>An operator such as &amp;&amp; or || is missing before %1.</source>
        <translation>Il manque un opérateur tel que &amp;&amp; ou || avant %1.</translation>
    </message>
    <message>
        <source>An s3:// or gs:// address needs s3_access_key_id_file and s3_secret_access_key_file.</source>
        <translation>Une adresse s3:// ou gs:// demande s3_access_key_id_file et s3_secret_access_key_file.</translation>
    </message>
    <message>
        <source>Another name for ceiling.</source>
        <translation>Un autre nom de ceiling.</translation>
    </message>
    <message>
        <source>Another program has changed %1. Overwrite its changes?</source>
        <translation>Un autre programme a modifié %1. Écraser ses modifications&#xa0;?</translation>
    </message>
    <message>
        <source>Another setting, or the lack of one, keeps this one from having any effect.</source>
        <translation>Un autre réglage, ou son absence, prive celui-ci de tout effet.</translation>
    </message>
    <message>
        <source>Apply it to running jobs only</source>
        <translation>Ne l’appliquer qu’aux jobs en cours</translation>
    </message>
    <message>
        <source>Arrive one by one</source>
        <translation>Arrivée un par un</translation>
    </message>
    <message>
        <source>As configured: a number is static, a percentage dynamic.</source>
        <translation>Tel que configuré&#xa0;: un nombre est statique, un pourcentage dynamique.</translation>
    </message>
    <message>
        <source>As strcmp, but ignoring case.</source>
        <translation>Comme strcmp, mais sans tenir compte de la casse.</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Assumes that PREEMPTION_RANK does not change as matches are made.</source>
        <translation>Suppose que PREEMPTION_RANK ne change pas au fil des appariements.</translation>
    </message>
    <message>
        <source>Assumes that PREEMPTION_REQUIREMENTS does not change as matches are made.</source>
        <translation>Suppose que PREEMPTION_REQUIREMENTS ne change pas au fil des appariements.</translation>
    </message>
    <message>
        <source>At most two jobs of a user on each node</source>
        <translation>Au plus deux jobs par utilisateur sur chaque nœud</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Attribute of</source>
        <translation>Attribut de</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attributs</translation>
    </message>
    <message>
        <source>Attributes of the running job that are copied to its slot.</source>
        <translation>Les attributs du job en cours qui sont copiés dans son slot.</translation>
    </message>
    <message>
        <source>Attributes such as `QDate` are dates. The time since one is `time()` minus it.</source>
        <translation>Les attributs tels que `QDate` sont des dates. Le temps écoulé depuis l’une d’elles est `time()` moins cette date.</translation>
    </message>
    <message>
        <source>Attributes that each slot sees of all the others, as slot1_Name and so on.</source>
        <translation>Les attributs que chaque slot voit de tous les autres, sous la forme slot1_Name, etc.</translation>
    </message>
    <message>
        <source>Attributes that nobody may change once the job is queued.</source>
        <translation>Les attributs que personne ne peut modifier une fois le job en file.</translation>
    </message>
    <message>
        <source>Attributes that only an administrator may change once the job is queued.</source>
        <translation>Les attributs que seul un administrateur peut modifier une fois le job en file.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Backfill slots are not modelled, so these are left out.</source>
        <translation>Les slots de backfill ne sont pas modélisés, ceux-ci sont donc omis.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Before the first cycle</source>
        <translation>Avant le premier cycle</translation>
    </message>
    <message>
        <source>Before this edit: %1</source>
        <translation>Avant cette modification&#xa0;: %1</translation>
    </message>
    <message>
        <source>Both ads have this attribute, and a bare name finds the one in MY.</source>
        <translation>Les deux annonces ont cet attribut, et un nom seul trouve celui de MY.</translation>
    </message>
    <message>
        <source>Both branches are numbers other than 0, so as a condition this is always true.</source>
        <translation>Les deux branches sont des nombres non nuls&#xa0;; comme condition, ceci est donc toujours vrai.</translation>
    </message>
    <message>
        <source>Both branches are the same, so the test changes nothing.</source>
        <translation>Les deux branches sont identiques, le test ne change donc rien.</translation>
    </message>
    <message>
        <source>Both sides are the same attribute of the same ad. Write MY. before one and TARGET. before the other.</source>
        <translation>Les deux côtés sont le même attribut de la même annonce. Écrivez MY. devant l’un et TARGET. devant l’autre.</translation>
    </message>
    <message>
        <source>Both sides of “%1” are integers, so the fraction is dropped, and any share below 1 is 0.</source>
        <translation>Les deux côtés de «&#xa0;%1&#xa0;» sont des entiers&#xa0;; la partie fractionnaire est donc perdue, et toute part inférieure à 1 vaut 0.</translation>
    </message>
    <message>
        <source>Busy, and cannot be preempted</source>
        <translation>Occupé, et non préemptable</translation>
    </message>
    <message>
        <source>By default, condor_submit takes only one `queue` statement, and nothing after it.</source>
        <translation>Par défaut, condor_submit n’accepte qu’une instruction `queue`, et rien après elle.</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>Par groupe</translation>
    </message>
    <message>
        <source>By submitter</source>
        <translation>Par soumetteur</translation>
    </message>
    <message>
        <source>CPUs each</source>
        <translation>CPU par unité</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Cancelled. This is the result from before; F5 starts again.</source>
        <translation>Annulé. Voici le résultat précédent&#xa0;; F5 relance.</translation>
    </message>
    <message>
        <source>Candidate slots</source>
        <translation>Slots candidats</translation>
    </message>
    <message>
        <source>Catches</source>
        <translation>Concerne</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Central manager</source>
        <translation>Gestionnaire central</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Change %1 from %2 to %3.</source>
        <translation>Faites passer %1 de %2 à %3.</translation>
    </message>
    <message>
        <source>Change %1 to %2.</source>
        <translation>Remplacez %1 par %2.</translation>
    </message>
    <message>
        <source>Change Machines</source>
        <translation>Modifier des machines</translation>
    </message>
    <message>
        <source>Charges nothing for slots whose job is paused.</source>
        <translation>N’impute rien pour les slots dont le job est en pause.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérification</translation>
    </message>
    <message>
        <source>Choose Job…</source>
        <translation>Choisir un job…</translation>
    </message>
    <message>
        <source>Choose Slot…</source>
        <translation>Choisir un slot…</translation>
    </message>
    <message>
        <source>Choose a folder that holds no project yet.</source>
        <translation>Choisissez un dossier qui ne contient pas encore de projet.</translation>
    </message>
    <message>
        <source>Chooses among claimed slots that tie on all other ranks. The highest is taken.</source>
        <translation>Choisit parmi les slots réservés à égalité sur tous les autres rangs. Le plus haut est pris.</translation>
    </message>
    <message>
        <source>Chooses the slots to drain, highest first.</source>
        <translation>Choisit les slots à drainer, la plus haute valeur en premier.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>ClassAds have no operator %1. Write %2.</source>
        <translation>Les ClassAds n’ont pas d’opérateur %1. Écrivez %2.</translation>
    </message>
    <message>
        <source>Click a value to change it.</source>
        <translation>Cliquez sur une valeur pour la modifier.</translation>
    </message>
    <message>
        <source>Click for its ads, and double-click for its text.</source>
        <translation>Cliquez pour ses annonces, double-cliquez pour son texte.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Horloge</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Close it at the end</source>
        <translation>Fermer à la fin</translation>
    </message>
    <message>
        <source>Close the string</source>
        <translation>Fermer la chaîne</translation>
    </message>
    <message>
        <source>Co&amp;mplete</source>
        <translation>Co&amp;mpléter</translation>
    </message>
    <message>
        <source>Colour of blocks</source>
        <translation>Couleur des blocs</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Commands apply to the `queue` statement below them.</source>
        <translation>Les commandes s’appliquent à l’instruction `queue` qui les suit.</translation>
    </message>
    <message>
        <source>Comparisons do not chain: this compares the true or false of “%1” with “%2”. Join two comparisons with &amp;&amp;.</source>
        <translation>Les comparaisons ne s’enchaînent pas&#xa0;: ceci compare le true ou false de «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;». Joignez deux comparaisons par &amp;&amp;.</translation>
    </message>
    <message>
        <source>Computes the job&apos;s concurrency limits for each slot.</source>
        <translation>Calcule les limites de concurrence du job pour chaque slot.</translation>
    </message>
    <message>
        <source>Continue the line</source>
        <translation>Continuer la ligne</translation>
    </message>
    <message>
        <source>Convert with %1</source>
        <translation>Convertir avec %1</translation>
    </message>
    <message>
        <source>Copy Commands</source>
        <translation>Copier les commandes</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>Copier en CSV</translation>
    </message>
    <message>
        <source>Cores before</source>
        <translation>Cœurs avant</translation>
    </message>
    <message>
        <source>Counts on the schedd to fill a matched partitionable slot before the next one is matched.</source>
        <translation>Compte sur le schedd pour remplir un slot partitionnable apparié avant d’apparier le suivant.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Creates jobs gradually, so that no more than this many are idle.</source>
        <translation>Crée les jobs peu à peu, pour qu’au plus ce nombre soit en attente.</translation>
    </message>
    <message>
        <source>Creates jobs gradually, so that no more than this many are in the queue.</source>
        <translation>Crée les jobs peu à peu, pour qu’au plus ce nombre soit dans la file.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>Curly quotes, long dashes and non-breaking spaces come along when text is pasted from a document. HTCondor knows only the plain characters.</source>
        <translation>Guillemets typographiques, tirets longs et espaces insécables accompagnent un texte collé depuis un document. HTCondor ne connaît que les caractères simples.</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Cycle</translation>
    </message>
    <message>
        <source>Cycle %1: %4 refuses job %2 of %3.</source>
        <translation>Cycle %1&#xa0;: %4 refuse le job %2 de %3.</translation>
    </message>
    <message>
        <source>Cycle %1: job %2 of %3 starts on %4.</source>
        <translation>Cycle %1&#xa0;: le job %2 de %3 démarre sur %4.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Date et heure</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Décidé par</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Defined as</source>
        <translation>Défini par</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Besoin</translation>
    </message>
    <message>
        <source>Demand that is not met</source>
        <translation>Demande non satisfaite</translation>
    </message>
    <message>
        <source>Detail for HoldReasonCode.</source>
        <translation>Précision sur HoldReasonCode.</translation>
    </message>
    <message>
        <source>Disk space that is kept back from the slots. It is in MiB although the slots report KiB.</source>
        <translation>L’espace disque soustrait aux slots. Il est en Mio, bien que les slots annoncent des Kio.</translation>
    </message>
    <message>
        <source>Divide as real numbers</source>
        <translation>Diviser en nombres réels</translation>
    </message>
    <message>
        <source>Dividing two integers drops the fraction.</source>
        <translation>Diviser deux entiers perd la partie fractionnaire.</translation>
    </message>
    <message>
        <source>Double-click to change them.</source>
        <translation>Double-cliquez pour les modifier.</translation>
    </message>
    <message>
        <source>Drag a quota</source>
        <translation>À glisser</translation>
    </message>
    <message>
        <source>EXTENDED_SUBMIT_COMMANDS forbids this command.</source>
        <translation>EXTENDED_SUBMIT_COMMANDS interdit cette commande.</translation>
    </message>
    <message>
        <source>Each line must be a JSON object with the key &quot;expr&quot;.</source>
        <translation>Chaque ligne doit être un objet JSON avec la clé &quot;expr&quot;.</translation>
    </message>
    <message>
        <source>Each new dynamic slot evaluates START again, where “%1” is not what it is in the parent. It refuses the job, so nothing runs.</source>
        <translation>Chaque nouveau slot dynamique réévalue START, et «&#xa0;%1&#xa0;» n’y vaut pas la même chose que dans le parent. Il refuse le job, donc rien ne tourne.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>End the file with a line break</source>
        <translation>Terminer le fichier par un saut de ligne</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Every check passes.</source>
        <translation>Toutes les vérifications réussissent.</translation>
    </message>
    <message>
        <source>Every group gets all that it asks for.</source>
        <translation>Chaque groupe obtient tout ce qu’il demande.</translation>
    </message>
    <message>
        <source>Every slot has an attribute %1 of HTCondor&apos;s own, and yours competes with it. Give yours another name.</source>
        <translation>Chaque slot a un attribut %1 propre à HTCondor, et le vôtre lui fait concurrence. Donnez-lui un autre nom.</translation>
    </message>
    <message>
        <source>Every value of %1 passes one of these tests, so together they exclude nothing. Was &amp;&amp; meant?</source>
        <translation>Toute valeur de %1 passe l’un de ces tests&#xa0;; ensemble, ils n’excluent donc rien. Fallait-il &amp;&amp;&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Everyone keeps their cores, and %n job moves.&lt;|&gt;Everyone keeps their cores, and %n jobs move.</source>
        <translation>
            <numerusform>Chacun garde ses cœurs, et %n job change de place.</numerusform>
            <numerusform>Chacun garde ses cœurs, et %n jobs changent de place.</numerusform>
        </translation>
    </message>
    <message>
        <source>Evicts any running job for which it is true.</source>
        <translation>Évince tout job en cours pour lequel il est vrai.</translation>
    </message>
    <message>
        <source>Evicts the running job once it is true.</source>
        <translation>Évince le job en cours dès qu’il est vrai.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>ExitStatus stays 0 whatever the program returns. The program&apos;s status is ExitCode.</source>
        <translation>ExitStatus reste à 0 quoi que renvoie le programme. Le code du programme est ExitCode.</translation>
    </message>
    <message>
        <source>Exp&amp;lain</source>
        <translation>E&amp;xpliquer</translation>
    </message>
    <message>
        <source>Expands to</source>
        <translation>Se développe en</translation>
    </message>
    <message>
        <source>Export Panel as PNG…</source>
        <translation>Exporter le panneau en PNG…</translation>
    </message>
    <message>
        <source>Export Panel as SVG…</source>
        <translation>Exporter le panneau en SVG…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Export as PNG…</source>
        <translation>Exporter en PNG…</translation>
    </message>
    <message>
        <source>Export as SVG…</source>
        <translation>Exporter en SVG…</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>ÉCHEC</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Facteur</translation>
    </message>
    <message>
        <source>Factor from</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Factor rules</source>
        <translation>Règles de facteur</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>Facteurs</translation>
    </message>
    <message>
        <source>Factors change nothing here: they only order the submitters &lt;b&gt;within a group&lt;/b&gt;, and no group has two.</source>
        <translation>Les facteurs ne changent rien ici&#xa0;: ils n’ordonnent les soumetteurs qu’&lt;b&gt;au sein d’un groupe&lt;/b&gt;, et aucun groupe n’en a deux.</translation>
    </message>
    <message>
        <source>Factors that were set by hand in the real pool</source>
        <translation>Facteurs fixés à la main dans le vrai pool</translation>
    </message>
    <message>
        <source>Fair share and groups</source>
        <translation>Partage équitable et groupes</translation>
    </message>
    <message>
        <source>Fall back on %1</source>
        <translation>Se replier sur %1</translation>
    </message>
    <message>
        <source>Fetching %1…</source>
        <translation>Récupération de %1…</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nom du fichier</translation>
    </message>
    <message>
        <source>Files include each other.</source>
        <translation>Des fichiers s’incluent mutuellement.</translation>
    </message>
    <message>
        <source>Files that are read after those folders.</source>
        <translation>Les fichiers lus après ces dossiers.</translation>
    </message>
    <message>
        <source>Fill in “%1”.</source>
        <translation>Remplissez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Rechercher le &amp;suivant</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rechercher le &amp;précédent</translation>
    </message>
    <message>
        <source>Find U&amp;ses</source>
        <translation>Trouver les u&amp;tilisations</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Chercher une &amp;commande…</translation>
    </message>
    <message>
        <source>Find, or add Name = value</source>
        <translation>Nom, ou Nom = valeur</translation>
    </message>
    <message>
        <source>Finishes the job without running it.</source>
        <translation>Termine le job sans l’exécuter.</translation>
    </message>
    <message>
        <source>Five machines, two groups and three users. Change any line of the policy, and watch where the jobs go.</source>
        <translation>Cinq machines, deux groupes et trois utilisateurs. Modifiez n’importe quelle ligne de la politique, et regardez où vont les jobs.</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Correction&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fixed %1: %2</source>
        <translation>%1 corrigé&#xa0;: %2</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Folders whose files are read next, in the order of their names.</source>
        <translation>Les dossiers dont les fichiers sont lus ensuite, dans l’ordre de leurs noms.</translation>
    </message>
    <message>
        <source>For %1, %2 was %3 and is %4.</source>
        <translation>Pour %1, %2 valait %3 et vaut %4.</translation>
    </message>
    <message>
        <source>For %1, %2.</source>
        <translation>Pour %1, %2.</translation>
    </message>
    <message>
        <source>For %1, if %5, %2 was %3 and is %4.</source>
        <translation>Pour %1, si %5, %2 valait %3 et vaut %4.</translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>Par exemple %1</translation>
    </message>
    <message>
        <source>For job %1, which does not run, %2.</source>
        <translation>Pour le job %1, qui ne tourne pas, %2.</translation>
    </message>
    <message>
        <source>For job %1, which runs on %2, %3.</source>
        <translation>Pour le job %1, qui tourne sur %2, %3.</translation>
    </message>
    <message>
        <source>Free on %1</source>
        <translation>Libre sur %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 à %2</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Fonctions</translation>
    </message>
    <message>
        <source>Further attributes of dynamic slots to list in their parent&apos;s Child attributes.</source>
        <translation>D’autres attributs des slots dynamiques à énumérer dans les attributs Child de leur parent.</translation>
    </message>
    <message>
        <source>GPUs each</source>
        <translation>GPU par unité</translation>
    </message>
    <message>
        <source>GROUP_NAMES does not list %1, so these jobs are in no group, and get only what the groups leave.</source>
        <translation>%1 ne figure pas dans GROUP_NAMES&#xa0;; ces jobs ne sont donc dans aucun groupe, et n’obtiennent que ce que les groupes laissent.</translation>
    </message>
    <message>
        <source>GROUP_NAMES does not list %1. Did you mean %2?</source>
        <translation>%1 ne figure pas dans GROUP_NAMES. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>GROUP_SORT_EXPR is %1.</source>
        <translation>GROUP_SORT_EXPR vaut %1.</translation>
    </message>
    <message>
        <source>GROUP_SORT_EXPR sees only a group&apos;s name, quota and usage, so %1 is always undefined.</source>
        <translation>GROUP_SORT_EXPR ne voit que le nom, le quota et l’usage d’un groupe&#xa0;; %1 est donc toujours undefined.</translation>
    </message>
    <message>
        <source>Gets</source>
        <translation>Reçu</translation>
    </message>
    <message>
        <source>Gets %1, with a quota of %2 and a demand of %3.</source>
        <translation>Obtient %1, avec un quota de %2 et une demande de %3.</translation>
    </message>
    <message>
        <source>Give a user such as alice or alice@physics.example.org.</source>
        <translation>Indiquez un utilisateur tel que alice ou alice@physics.example.org.</translation>
    </message>
    <message>
        <source>Give each job its own</source>
        <translation>Donner à chaque job le sien</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Gives one of two values, and evaluates only that one. An undefined condition gives undefined.</source>
        <translation>Donne l’une de deux valeurs, et n’évalue que celle-là. Une condition undefined donne undefined.</translation>
    </message>
    <message>
        <source>Gives the job its vacate time when it is held or removed.</source>
        <translation>Accorde au job son délai d’évacuation quand il est retenu ou supprimé.</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Aller à la &amp;définition</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Groups can exceed their quotas, because the schedd fills partitionable slots from leftovers without asking.</source>
        <translation>Les groupes peuvent dépasser leur quota, car le schedd remplit les slots partitionnables avec les reliquats sans rien demander.</translation>
    </message>
    <message>
        <source>Groups go in order of usage over quota, here %1 against %2; priority factors play no part.</source>
        <translation>Les groupes passent selon le rapport de l’usage au quota, ici %1 contre %2&#xa0;; les facteurs de priorité ne jouent aucun rôle.</translation>
    </message>
    <message>
        <source>HTCondor cannot read an indented last line unless a line break follows it.</source>
        <translation>HTCondor ne peut lire une dernière ligne indentée que si un saut de ligne la suit.</translation>
    </message>
    <message>
        <source>HTCondor does nothing with an attribute called %1. Did you mean %2?</source>
        <translation>HTCondor ne fait rien d’un attribut nommé %1. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>HTCondor evaluates no more than 400 levels, and each `||` of a chain is a level.</source>
        <translation>HTCondor n’évalue pas plus de 400 niveaux, et chaque `||` d’une suite est un niveau.</translation>
    </message>
    <message>
        <source>HTCondor exits when it expands this. %1</source>
        <translation>HTCondor s’arrête quand il développe ceci. %1</translation>
    </message>
    <message>
        <source>HTCondor exits, because %1 does not parse. %2</source>
        <translation>HTCondor s’arrête, car la syntaxe de %1 est invalide. %2</translation>
    </message>
    <message>
        <source>HTCondor exits, because %1 is above %2.</source>
        <translation>HTCondor s’arrête, car %1 est supérieur à %2.</translation>
    </message>
    <message>
        <source>HTCondor exits, because %1 is below %2.</source>
        <translation>HTCondor s’arrête, car %1 est inférieur à %2.</translation>
    </message>
    <message>
        <source>HTCondor exits, because %1 is neither true nor false.</source>
        <translation>HTCondor s’arrête, car %1 ne vaut ni true ni false.</translation>
    </message>
    <message>
        <source>HTCondor exits, because %1 is not a number.</source>
        <translation>HTCondor s’arrête, car %1 n’est pas un nombre.</translation>
    </message>
    <message>
        <source>HTCondor gives up with error past 400 levels of operators, and a long chain counts as levels. Use member() or stringListMember() for a long list.</source>
        <translation>Au-delà de 400 niveaux d’opérateurs, HTCondor abandonne avec error, et une longue suite compte comme autant de niveaux. Pour une longue liste, utilisez member() ou stringListMember().</translation>
    </message>
    <message>
        <source>HTCondor has no template %1 in the category %2.</source>
        <translation>HTCondor n’a pas de modèle %1 dans la catégorie %2.</translation>
    </message>
    <message>
        <source>HTCondor has no “%1” universe. Most jobs are “vanilla” or “container”.</source>
        <translation>HTCondor n’a pas d’univers «&#xa0;%1&#xa0;». La plupart des jobs sont «&#xa0;vanilla&#xa0;» ou «&#xa0;container&#xa0;».</translation>
    </message>
    <message>
        <source>HTCondor leaves “%1” as it stands. A macro is written %2.</source>
        <translation>HTCondor laisse «&#xa0;%1&#xa0;» tel quel. Une macro s’écrit %2.</translation>
    </message>
    <message>
        <source>HTCondor no longer has this knob, command or universe.</source>
        <translation>HTCondor n’a plus ce paramètre, cette commande ou cet univers.</translation>
    </message>
    <message>
        <source>HTCondor no longer reads %1. %2</source>
        <translation>HTCondor ne lit plus %1. %2</translation>
    </message>
    <message>
        <source>HTCondor prints this warning: %1</source>
        <translation>HTCondor affiche cet avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>HTCondor reads no knob called %1, so this has no effect. Did you mean %2?</source>
        <translation>HTCondor ne lit aucun paramètre nommé %1, ceci est donc sans effet. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>HTCondor reports the last line&apos;s error at this line, because the file does not end with a line break.</source>
        <translation>HTCondor signale à cette ligne l’erreur de la dernière, car le fichier ne se termine pas par un saut de ligne.</translation>
    </message>
    <message>
        <source>HTCondor silently drops “%1”, because it stops reading after a complete c ? a : b.</source>
        <translation>HTCondor ignore «&#xa0;%1&#xa0;» sans rien dire, car il cesse de lire après un c&#xa0;? a&#xa0;: b complet.</translation>
    </message>
    <message>
        <source>HTCondor still reads this knob, but warns of it and does not honour it everywhere.</source>
        <translation>HTCondor lit encore ce paramètre, mais le signale et ne le respecte pas partout.</translation>
    </message>
    <message>
        <source>HTCondor stops here with the message: %1</source>
        <translation>HTCondor s’arrête ici avec le message&#xa0;: %1</translation>
    </message>
    <message>
        <source>HTCondor takes a whole number here. For a part of the pool, type a percentage such as 85%.</source>
        <translation>HTCondor attend ici un nombre entier. Pour une fraction du pool, saisissez un pourcentage tel que 85%.</translation>
    </message>
    <message>
        <source>HTCondor takes any name for a macro, so a misspelt knob silently does nothing.</source>
        <translation>HTCondor accepte tout nom comme macro&#xa0;; un paramètre mal orthographié ne fait donc rien, en silence.</translation>
    </message>
    <message>
        <source>HTCondor warns that %1 is obsolete, and may ignore it. %2</source>
        <translation>HTCondor signale que %1 est obsolète, et peut l’ignorer. %2</translation>
    </message>
    <message>
        <source>HTCondor would run “%1” and read what it prints. Matchbook runs no commands, so that is left out.</source>
        <translation>HTCondor exécuterait «&#xa0;%1&#xa0;» et lirait sa sortie. Matchbook n’exécute aucune commande, ceci est donc omis.</translation>
    </message>
    <message>
        <source>HTCondor&apos;s default</source>
        <translation>valeur par défaut de HTCondor</translation>
    </message>
    <message>
        <source>HTCondor&apos;s defaults</source>
        <translation>valeurs par défaut de HTCondor</translation>
    </message>
    <message>
        <source>HTCondor&apos;s version, as a line of text in which the number is the second word.</source>
        <translation>La version de HTCondor, sous forme d’une ligne de texte dont le numéro est le deuxième mot.</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Ici</translation>
    </message>
    <message>
        <source>Here $(%1) is still HTCondor&apos;s default, %2, which decides the %3 whatever the rest says.</source>
        <translation>Ici, $(%1) a encore la valeur par défaut de HTCondor, %2, qui décide du %3 quoi que dise le reste.</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Occupant</translation>
    </message>
    <message>
        <source>Holds a subtree to the quota of any group above it that refuses surplus.</source>
        <translation>Limite un sous-arbre au quota de tout groupe supérieur qui refuse le surplus.</translation>
    </message>
    <message>
        <source>Hour of the week</source>
        <translation>Heure de la semaine</translation>
    </message>
    <message>
        <source>How far local time is ahead of UTC.</source>
        <translation>L’avance de l’heure locale sur UTC.</translation>
    </message>
    <message>
        <source>How long a daemon waits for its jobs in a graceful shutdown before it kills them.</source>
        <translation>Combien de temps un démon attend ses jobs lors d’un arrêt en douceur, avant de les tuer.</translation>
    </message>
    <message>
        <source>How long a job may run before an eviction takes effect.</source>
        <translation>Combien de temps un job peut tourner avant qu’une éviction prenne effet.</translation>
    </message>
    <message>
        <source>How long a job may run, counted from its start, before an eviction takes effect.</source>
        <translation>Combien de temps un job peut tourner, depuis son démarrage, avant qu’une éviction prenne effet.</translation>
    </message>
    <message>
        <source>How long all jobs of this claim have run.</source>
        <translation>Combien de temps ont tourné tous les jobs de cette réservation.</translation>
    </message>
    <message>
        <source>How long an evicted job has between the soft signal and being killed.</source>
        <translation>Le temps dont dispose un job évincé entre le signal d’arrêt et l’arrêt forcé.</translation>
    </message>
    <message>
        <source>How long an evicted job waits before it may be matched again.</source>
        <translation>Combien de temps un job évincé attend avant de pouvoir être apparié à nouveau.</translation>
    </message>
    <message>
        <source>How long the job goes on running while its schedd is out of reach.</source>
        <translation>Combien de temps le job continue de tourner quand son schedd est injoignable.</translation>
    </message>
    <message>
        <source>How long the job has been paused in all.</source>
        <translation>Combien de temps le job a été en pause au total.</translation>
    </message>
    <message>
        <source>How long the job has been paused.</source>
        <translation>Combien de temps le job a été en pause.</translation>
    </message>
    <message>
        <source>How long the job has run, without pauses.</source>
        <translation>Combien de temps le job a tourné, hors pauses.</translation>
    </message>
    <message>
        <source>How long the job&apos;s last run took.</source>
        <translation>Combien de temps a duré la dernière exécution du job.</translation>
    </message>
    <message>
        <source>How long the machine expects to stay available.</source>
        <translation>Combien de temps la machine compte rester disponible.</translation>
    </message>
    <message>
        <source>How long the running job is still safe from eviction.</source>
        <translation>Combien de temps le job en cours est encore à l’abri d’une éviction.</translation>
    </message>
    <message>
        <source>How long the schedd keeps the slot for another job after this one.</source>
        <translation>Combien de temps le schedd garde le slot pour un autre job après celui-ci.</translation>
    </message>
    <message>
        <source>How long the startd waits for a killed job to be gone.</source>
        <translation>Combien de temps le startd attend la disparition d’un job tué.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>How many dynamic slots have been cut from this one.</source>
        <translation>Combien de slots dynamiques ont été taillés dans celui-ci.</translation>
    </message>
    <message>
        <source>How many equal slots to make. Slot types override it.</source>
        <translation>Combien de slots identiques créer. Les types de slot l’emportent.</translation>
    </message>
    <message>
        <source>How many jobs may be sending input files at once.</source>
        <translation>Combien de jobs peuvent envoyer leurs fichiers d’entrée à la fois.</translation>
    </message>
    <message>
        <source>How many jobs of this schedd may run at once.</source>
        <translation>Combien de jobs de ce schedd peuvent tourner à la fois.</translation>
    </message>
    <message>
        <source>How many jobs one run of condor_submit may add.</source>
        <translation>Combien de jobs un appel de condor_submit peut ajouter.</translation>
    </message>
    <message>
        <source>How many jobs one user may have in the queue. It does not limit how many run.</source>
        <translation>Combien de jobs un utilisateur peut avoir dans la file. Ne limite pas le nombre de ceux qui tournent.</translation>
    </message>
    <message>
        <source>How many jobs the queue may hold.</source>
        <translation>Combien de jobs la file d’attente peut contenir.</translation>
    </message>
    <message>
        <source>How many machines begin to drain in an hour.</source>
        <translation>Combien de machines commencent à se drainer par heure.</translation>
    </message>
    <message>
        <source>How many machines may drain at once. -1 is without limit.</source>
        <translation>Combien de machines peuvent se drainer à la fois. -1 signifie sans limite.</translation>
    </message>
    <message>
        <source>How many shadows the job has had.</source>
        <translation>Combien de shadows le job a eus.</translation>
    </message>
    <message>
        <source>How many slots a parallel job needs at once.</source>
        <translation>Combien de slots il faut à la fois à un job parallèle.</translation>
    </message>
    <message>
        <source>How many slots of this type to make. Without it there are none.</source>
        <translation>Combien de slots de ce type créer. Sans ce paramètre, il n’y en a aucun.</translation>
    </message>
    <message>
        <source>How many units of this concurrency limit the whole pool may use at once.</source>
        <translation>Combien d’unités de cette limite de concurrence le pool entier peut utiliser à la fois.</translation>
    </message>
    <message>
        <source>How many words the list has.</source>
        <translation>Combien de mots compte la liste.</translation>
    </message>
    <message>
        <source>How much a group may gain before the next group has a turn.</source>
        <translation>Combien un groupe peut gagner avant le tour du groupe suivant.</translation>
    </message>
    <message>
        <source>How much has been sent to the job.</source>
        <translation>Combien a été envoyé au job.</translation>
    </message>
    <message>
        <source>How much has come back from the job.</source>
        <translation>Combien est revenu du job.</translation>
    </message>
    <message>
        <source>How much of this resource a match takes from a partitionable slot under a consumption policy.</source>
        <translation>Combien de cette ressource un appariement prend à un slot partitionnable sous une politique de consommation.</translation>
    </message>
    <message>
        <source>How much the job likes a slot.</source>
        <translation>À quel point le job apprécie un slot.</translation>
    </message>
    <message>
        <source>How much the job likes a slot. It decides only among slots that tie on the pool&apos;s pre-job rank.</source>
        <translation>À quel point le job apprécie un slot. Ne départage que les slots à égalité sur le rang pré-job du pool.</translation>
    </message>
    <message>
        <source>How much the job needs of one of the site&apos;s own resources.</source>
        <translation>La quantité d’une ressource propre au site dont le job a besoin.</translation>
    </message>
    <message>
        <source>How much the slot likes a job. A job with a higher value can take the slot from the one that is running.</source>
        <translation>À quel point le slot apprécie un job. Un job de valeur plus haute peut prendre le slot à celui qui tourne.</translation>
    </message>
    <message>
        <source>How often HTCondor itself has held the job.</source>
        <translation>Combien de fois HTCondor lui-même a retenu le job.</translation>
    </message>
    <message>
        <source>How often a job may be released from hold. -1 is without limit.</source>
        <translation>Combien de fois un job retenu peut être libéré. -1 signifie sans limite.</translation>
    </message>
    <message>
        <source>How often a job that fails is run again.</source>
        <translation>Combien de fois un job qui échoue est relancé.</translation>
    </message>
    <message>
        <source>How often in a cycle quota that went unused is dealt out again.</source>
        <translation>Combien de fois par cycle le quota inutilisé est redistribué.</translation>
    </message>
    <message>
        <source>How often the job has been held. It is missing until the first time.</source>
        <translation>Combien de fois le job a été retenu. Il manque jusqu’à la première fois.</translation>
    </message>
    <message>
        <source>How often the job has been paused.</source>
        <translation>Combien de fois le job a été mis en pause.</translation>
    </message>
    <message>
        <source>How often the job has been sent to a slot.</source>
        <translation>Combien de fois le job a été envoyé à un slot.</translation>
    </message>
    <message>
        <source>How often the job has started again after an interruption.</source>
        <translation>Combien de fois le job a redémarré après une interruption.</translation>
    </message>
    <message>
        <source>How often the job is run again after failing.</source>
        <translation>Combien de fois le job est relancé après un échec.</translation>
    </message>
    <message>
        <source>How often the job&apos;s program has ended by itself.</source>
        <translation>Combien de fois le programme du job s’est terminé de lui-même.</translation>
    </message>
    <message>
        <source>How often the job&apos;s program has started.</source>
        <translation>Combien de fois le programme du job a démarré.</translation>
    </message>
    <message>
        <source>How stage 1 works out</source>
        <translation>Le calcul de l’étape 1</translation>
    </message>
    <message>
        <source>How the %1 adds up</source>
        <translation>Le détail du %1</translation>
    </message>
    <message>
        <source>How the kernel holds a job to its slot&apos;s memory.</source>
        <translation>Comment le noyau limite un job à la mémoire de son slot.</translation>
    </message>
    <message>
        <source>IS_OWNER is not true, so the slot is free.</source>
        <translation>IS_OWNER n’est pas vrai, le slot est donc libre.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Ignore %1 here</source>
        <translation>Ignorer %1 ici</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Import from a Pool</source>
        <translation>Importer depuis un pool</translation>
    </message>
    <message>
        <source>Imported slots keep the consumption policy that they were dumped with, which is none. To try one, describe the machines in matchbook.toml.</source>
        <translation>Les slots importés gardent la politique de consommation de leur export, c’est-à-dire aucune. Pour en essayer une, décrivez les machines dans matchbook.toml.</translation>
    </message>
    <message>
        <source>In a pattern, * repeats the character before it, even zero times. Any text is written .*</source>
        <translation>Dans un motif, * répète le caractère précédent, même zéro fois. Un texte quelconque s’écrit .*</translation>
    </message>
    <message>
        <source>In a transform this only defines a macro, which nothing uses. An attribute of the job is set with SET.</source>
        <translation>Dans une transformation, ceci ne définit qu’une macro, que rien n’utilise. Un attribut du job se définit avec SET.</translation>
    </message>
    <message>
        <source>In an expression, text without double quotes is the name of an attribute.</source>
        <translation>Dans une expression, un texte sans guillemets doubles est le nom d’un attribut.</translation>
    </message>
    <message>
        <source>In how many ads of the list the condition is true.</source>
        <translation>Dans combien d’annonces de la liste la condition est vraie.</translation>
    </message>
    <message>
        <source>In quotes this is an ordinary string, which a missing attribute is not.</source>
        <translation>Entre guillemets, ceci est une chaîne ordinaire, ce que n’est pas un attribut manquant.</translation>
    </message>
    <message>
        <source>In serving order</source>
        <translation>Ordre de service</translation>
    </message>
    <message>
        <source>In the default pre-job rank, each free core is worth 100000. A smaller bonus decides only between slots of equal size.</source>
        <translation>Dans le rang pré-job par défaut, chaque cœur libre vaut 100000. Un bonus plus petit ne départage que des slots de même taille.</translation>
    </message>
    <message>
        <source>In the project&apos;s jobs</source>
        <translation>Dans les jobs du projet</translation>
    </message>
    <message>
        <source>In the project&apos;s slots</source>
        <translation>Dans les slots du projet</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Includes are nested past HTCondor&apos;s limit of %1 levels.</source>
        <translation>Les inclusions sont imbriquées au-delà de la limite de %1 niveaux de HTCondor.</translation>
    </message>
    <message>
        <source>Insert &amp;&amp;</source>
        <translation>Insérer &amp;&amp;</translation>
    </message>
    <message>
        <source>Inside a continued value, a comment line ends the value unless it too ends in a backslash.</source>
        <translation>Dans une valeur continuée, une ligne de commentaire termine la valeur, sauf si elle finit elle aussi par une barre oblique inverse.</translation>
    </message>
    <message>
        <source>It applies to nothing.</source>
        <translation>Elle ne s’applique à rien.</translation>
    </message>
    <message>
        <source>It asks for no more.</source>
        <translation>Il n’en demande pas plus.</translation>
    </message>
    <message numerus="yes">
        <source>It fails in %1 of %n case. %2&lt;|&gt;It fails in %1 of %n cases. %2</source>
        <translation>
            <numerusform>Elle échoue dans %1 cas sur %n. %2</numerusform>
            <numerusform>Elle échoue dans %1 cas sur %n. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>It has its share.</source>
        <translation>Il a sa part.</translation>
    </message>
    <message numerus="yes">
        <source>It holds in the %n case.&lt;|&gt;It holds in all %n cases.</source>
        <translation>
            <numerusform>Elle est vraie dans %n cas.</numerusform>
            <numerusform>Elle est vraie dans les %n cas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>La valeur est %1.</translation>
    </message>
    <message>
        <source>It preempts %1, because PREEMPTION_REQUIREMENTS allows it.</source>
        <translation>Il préempte %1, car PREEMPTION_REQUIREMENTS le permet.</translation>
    </message>
    <message>
        <source>It preempts %1, because the slot&apos;s RANK prefers the new job.</source>
        <translation>Il préempte %1, car le RANK du slot préfère le nouveau job.</translation>
    </message>
    <message>
        <source>It takes what others leave.</source>
        <translation>Il prend ce que les autres laissent.</translation>
    </message>
    <message>
        <source>It was running before.</source>
        <translation>Il tournait déjà avant.</translation>
    </message>
    <message>
        <source>It would be %1.</source>
        <translation>Ce serait %1.</translation>
    </message>
    <message>
        <source>Its allocation in the first round</source>
        <translation>Son allocation au premier tour</translation>
    </message>
    <message>
        <source>Its share is %1, and it gets %2.</source>
        <translation>Sa part est de %1, et il obtient %2.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Job %1 (%2) starts on %3.</source>
        <translation>Le job %1 (%2) démarre sur %3.</translation>
    </message>
    <message>
        <source>Job %1 can go only to %2.</source>
        <translation>Le job %1 ne peut aller que sur %2.</translation>
    </message>
    <message numerus="yes">
        <source>Job %1 goes first to %2 or to the other slot that ties with it.&lt;|&gt;Job %1 goes first to %2 or to one of the %Ln others that tie with it.</source>
        <translation>
            <numerusform>Le job %1 va d’abord sur %2 ou sur l’autre slot à égalité.</numerusform>
            <numerusform>Le job %1 va d’abord sur %2 ou sur l’un des %Ln autres à égalité.</numerusform>
        </translation>
    </message>
    <message>
        <source>Job %1 goes first to %2.</source>
        <translation>Le job %1 va d’abord sur %2.</translation>
    </message>
    <message>
        <source>Job %1 is one that still waits.</source>
        <translation>Le job %1 est de ceux qui attendent encore.</translation>
    </message>
    <message>
        <source>Job %1 of %2</source>
        <translation>Job %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>Job %1 of %2, and %n more like it&lt;|&gt;Job %1 of %2, and %n more like it</source>
        <translation>
            <numerusform>Job %1 de %2, et %n autre semblable</numerusform>
            <numerusform>Job %1 de %2, et %n autres semblables</numerusform>
        </translation>
    </message>
    <message>
        <source>Job %1 on %2</source>
        <translation>Job %1 sur %2</translation>
    </message>
    <message>
        <source>Job %1 starts on %2.</source>
        <translation>Le job %1 démarre sur %2.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Jobs above 1024 MB should go to the marked node, and small jobs should stay off it. A rank that only rewards large jobs lets the next small job follow them there.</source>
        <translation>Les jobs de plus de 1024 Mo doivent aller sur le nœud marqué, et les petits jobs l’éviter. Un rang qui ne récompense que les gros jobs laisse le petit job suivant les y rejoindre.</translation>
    </message>
    <message>
        <source>Jobs are matched with their first request. Retrying with a larger one is not modelled.</source>
        <translation>Les jobs sont appariés selon leur première demande. Une nouvelle tentative avec une demande plus grande n’est pas modélisée.</translation>
    </message>
    <message>
        <source>Jobs left</source>
        <translation>Jobs restants</translation>
    </message>
    <message>
        <source>Jobs were still being moved when the limit on cycles was reached.</source>
        <translation>Des jobs changeaient encore de place quand la limite de cycles a été atteinte.</translation>
    </message>
    <message>
        <source>Keep the earlier items</source>
        <translation>Garder les éléments précédents</translation>
    </message>
    <message>
        <source>Keeps an idle slot in the Owner state. No job is in view, so job attributes are undefined.</source>
        <translation>Maintient un slot libre dans l’état Owner. Aucun job n’est en vue, les attributs de job sont donc undefined.</translation>
    </message>
    <message>
        <source>Keeps the finished job in the queue while it is true.</source>
        <translation>Garde le job terminé dans la file tant qu’il est vrai.</translation>
    </message>
    <message>
        <source>Keeps the folders of transferred files.</source>
        <translation>Conserve les dossiers des fichiers transférés.</translation>
    </message>
    <message>
        <source>KiB</source>
        <translation>Kio</translation>
    </message>
    <message>
        <source>Kind of ad</source>
        <translation>Type d’annonce</translation>
    </message>
    <message>
        <source>Knobs that become attributes of every job. Their values are read as ClassAd expressions.</source>
        <translation>Les paramètres qui deviennent des attributs de chaque job. Leurs valeurs sont lues comme des expressions ClassAd.</translation>
    </message>
    <message>
        <source>Knobs that become attributes of every slot. Their values are read as ClassAd expressions.</source>
        <translation>Les paramètres qui deviennent des attributs de chaque slot. Leurs valeurs sont lues comme des expressions ClassAd.</translation>
    </message>
    <message>
        <source>Knobs that the negotiator adds to each slot it matches, for the job to record.</source>
        <translation>Les paramètres que le négociateur ajoute à chaque slot apparié, pour que le job les consigne.</translation>
    </message>
    <message>
        <source>Large jobs to high-memory nodes</source>
        <translation>Les gros jobs sur les nœuds à grande mémoire</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Agrandir le texte</translation>
    </message>
    <message>
        <source>Late materialization is not modelled: all the jobs are in the queue at once.</source>
        <translation>La matérialisation tardive n’est pas modélisée&#xa0;: tous les jobs sont d’emblée dans la file d’attente.</translation>
    </message>
    <message>
        <source>Lay &amp;Out Long Expressions</source>
        <translation>Mettre en &amp;forme les longues expressions</translation>
    </message>
    <message>
        <source>Leave out the domain</source>
        <translation>Omettre le domaine</translation>
    </message>
    <message>
        <source>Leaves static quotas as written when they exceed the pool. It also lets a parent keep its whole quota besides its children&apos;s.</source>
        <translation>Laisse les quotas statiques tels quels quand ils dépassent le pool. Permet aussi à un parent de garder tout son quota en plus de ceux de ses enfants.</translation>
    </message>
    <message>
        <source>Leaves the jobs&apos; own ranks out of the order of slots.</source>
        <translation>Exclut le rang propre des jobs du classement des slots.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Restants</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Reliquats</translation>
    </message>
    <message>
        <source>Let dynamic slots through</source>
        <translation>Laisser passer les slots dynamiques</translation>
    </message>
    <message>
        <source>Lets a job that fails this rule in, with a warning.</source>
        <translation>Admet, avec un avertissement, un job qui enfreint cette règle.</translation>
    </message>
    <message>
        <source>Lets a paused job go on.</source>
        <translation>Laisse reprendre un job en pause.</translation>
    </message>
    <message>
        <source>Lets one job evict several dynamic slots to make room for itself.</source>
        <translation>Permet à un job d’évincer plusieurs slots dynamiques pour se faire de la place.</translation>
    </message>
    <message>
        <source>Lets the negotiator match a partitionable slot many times in one cycle, charging each job its own size.</source>
        <translation>Permet au négociateur d’apparier plusieurs fois un slot partitionnable en un cycle, en imputant à chaque job sa propre taille.</translation>
    </message>
    <message>
        <source>Lets the schedd fill the rest of a matched partitionable slot itself, heedless of shares, quotas, ceilings and ranks.</source>
        <translation>Laisse le schedd remplir lui-même le reste d’un slot partitionnable apparié, sans égard aux parts, quotas, plafonds ni rangs.</translation>
    </message>
    <message>
        <source>Lifts each submitter&apos;s limit, so the best one takes all it can use.</source>
        <translation>Lève la limite de chaque soumetteur&#xa0;: le plus prioritaire prend tout ce qu’il peut utiliser.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Lines and comments</source>
        <translation>Lignes et commentaires</translation>
    </message>
    <message>
        <source>List the attributes in STARTD_ATTRS.</source>
        <translation>Énumérez les attributs dans STARTD_ATTRS.</translation>
    </message>
    <message>
        <source>List the attributes in STARTD_SLOT_ATTRS.</source>
        <translation>Énumérez les attributs dans STARTD_SLOT_ATTRS.</translation>
    </message>
    <message>
        <source>Lists are divided by commas, and several variables need double quotes round them all.</source>
        <translation>Les listes sont divisées par des virgules, et plusieurs variables demandent des guillemets doubles autour de l’ensemble.</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logique</translation>
    </message>
    <message>
        <source>Looks the user up in a table of the configuration. With more arguments it picks one of the results.</source>
        <translation>Cherche l’utilisateur dans une table de la configuration. Avec plus d’arguments, choisit l’un des résultats.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>La plus basse l’emporte.</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>Mo</translation>
    </message>
    <message>
        <source>MY is the job</source>
        <translation>MY est le job</translation>
    </message>
    <message>
        <source>MY is the slot</source>
        <translation>MY est le slot</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Machine</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Machines</translation>
    </message>
    <message>
        <source>Machines of one kind, numbered after their name. They are written to matchbook.toml.</source>
        <translation>Des machines d’un même type, numérotées à la suite de leur nom. Elles sont écrites dans matchbook.toml.</translation>
    </message>
    <message>
        <source>Machines race for leftover jobs, so the real pool may deal them out otherwise.</source>
        <translation>Les machines se disputent les jobs restants&#xa0;; le vrai pool peut donc les répartir autrement.</translation>
    </message>
    <message>
        <source>Machines with the same value are taken to share their files.</source>
        <translation>Les machines de même valeur sont censées partager leurs fichiers.</translation>
    </message>
    <message>
        <source>Machines with the same value share their files.</source>
        <translation>Les machines de même valeur partagent leurs fichiers.</translation>
    </message>
    <message>
        <source>Machines with the same value share their user accounts.</source>
        <translation>Les machines de même valeur partagent leurs comptes d’utilisateur.</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>Macros</translation>
    </message>
    <message>
        <source>Macros are defined in terms of each other. HTCondor hangs when it needs one.</source>
        <translation>Des macros sont définies les unes à partir des autres. HTCondor se bloque quand il a besoin de l’une d’elles.</translation>
    </message>
    <message>
        <source>Macros are nested here past the limit of %1 levels.</source>
        <translation>Les macros sont imbriquées ici au-delà de la limite de %1 niveaux.</translation>
    </message>
    <message>
        <source>Made from a submit file.</source>
        <translation>Créé à partir d’un fichier de soumission.</translation>
    </message>
    <message>
        <source>Made from matchbook.toml.</source>
        <translation>Créé à partir de matchbook.toml.</translation>
    </message>
    <message>
        <source>Make it dynamic</source>
        <translation>Le rendre dynamique</translation>
    </message>
    <message>
        <source>Make it gigabytes</source>
        <translation>En faire des gigaoctets</translation>
    </message>
    <message>
        <source>Make them a list</source>
        <translation>En faire une liste</translation>
    </message>
    <message>
        <source>Makes the jobs, with the commands above it.</source>
        <translation>Crée les jobs, avec les commandes qui précèdent.</translation>
    </message>
    <message>
        <source>Match by match: %1 of %2</source>
        <translation>Appariement %1 sur %2</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Casse</translation>
    </message>
    <message>
        <source>Matchbook runs no inventory script. Give the amount with MACHINE_RESOURCE_%1.</source>
        <translation>Matchbook n’exécute aucun script d’inventaire. Donnez la quantité avec MACHINE_RESOURCE_%1.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Appariements</translation>
    </message>
    <message>
        <source>Matches claimed slots even while their jobs have retirement time left.</source>
        <translation>Apparie les slots réservés même s’il reste un délai de grâce à leurs jobs.</translation>
    </message>
    <message>
        <source>Measures a group&apos;s idle jobs by their size. If not, each counts as one.</source>
        <translation>Mesure les jobs en attente d’un groupe selon leur taille. Sinon, chacun compte pour un.</translation>
    </message>
    <message>
        <source>Memory each</source>
        <translation>Mémoire par unité</translation>
    </message>
    <message>
        <source>Memory is counted in MiB, but disk space, `ImageSize` and `ResidentSetSize` in KiB.</source>
        <translation>La mémoire se compte en Mio, mais l’espace disque, `ImageSize` et `ResidentSetSize` en Kio.</translation>
    </message>
    <message>
        <source>Memory that is kept back from the slots.</source>
        <translation>La mémoire soustraite aux slots.</translation>
    </message>
    <message>
        <source>Mend the error in this file first.</source>
        <translation>Corrigez d’abord l’erreur de ce fichier.</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>Mio</translation>
    </message>
    <message>
        <source>Move it above queue</source>
        <translation>Déplacer au-dessus de queue</translation>
    </message>
    <message>
        <source>Move the comment above</source>
        <translation>Déplacer le commentaire au-dessus</translation>
    </message>
    <message>
        <source>Multiply by -1</source>
        <translation>Multiplier par -1</translation>
    </message>
    <message>
        <source>NEGOTIATOR_SUBMITTER_CONSTRAINT or NEGOTIATOR_JOB_CONSTRAINT keeps the jobs from the negotiator.</source>
        <translation>NEGOTIATOR_SUBMITTER_CONSTRAINT ou NEGOTIATOR_JOB_CONSTRAINT cache les jobs au négociateur.</translation>
    </message>
    <message>
        <source>NUM_SLOTS has no effect where slot types are counted with NUM_SLOTS_TYPE.</source>
        <translation>NUM_SLOTS est sans effet là où les types de slot sont comptés avec NUM_SLOTS_TYPE.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Negative, zero or positive as the texts sort, heeding case. Equal texts give 0, which counts as false.</source>
        <translation>Négatif, nul ou positif selon l’ordre des textes, en tenant compte de la casse. Des textes égaux donnent 0, qui compte comme false.</translation>
    </message>
    <message>
        <source>Negative, zero or positive as the versions sort, with runs of digits read as numbers.</source>
        <translation>Négatif, nul ou positif selon l’ordre des versions, les suites de chiffres étant lues comme des nombres.</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nouveau projet</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Nouveau dossier</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>No [[jobs]] entry of matchbook.toml names this file, so its jobs are not in the queue.</source>
        <translation>Aucune entrée [[jobs]] de matchbook.toml ne nomme ce fichier&#xa0;; ses jobs ne sont donc pas dans la file d’attente.</translation>
    </message>
    <message>
        <source>No ad is known to have %1, so it is undefined. Did you mean %2?</source>
        <translation>Aucune annonce connue n’a %1, il est donc undefined. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>No ad is known to have this attribute, but one has a like name.</source>
        <translation>Aucune annonce connue n’a cet attribut, mais l’une a un nom proche.</translation>
    </message>
    <message>
        <source>No entry of matchbook.toml submits this file, so its jobs are not in the queue.</source>
        <translation>Aucune entrée de matchbook.toml ne soumet ce fichier&#xa0;; ses jobs ne sont donc pas dans la file d’attente.</translation>
    </message>
    <message>
        <source>No expression here needs laying out.</source>
        <translation>Aucune expression n’est à mettre en forme ici.</translation>
    </message>
    <message>
        <source>No file here sets %1, so it expands to nothing in %2.</source>
        <translation>Aucun fichier ici ne définit %1&#xa0;; dans %2, il se développe donc en un texte vide.</translation>
    </message>
    <message>
        <source>No file here uses %1, and it is no knob that Matchbook knows.</source>
        <translation>Aucun fichier ici n’utilise %1, et ce n’est pas un paramètre connu de Matchbook.</translation>
    </message>
    <message>
        <source>No idle job meets %1.</source>
        <translation>Aucun job en attente ne satisfait %1.</translation>
    </message>
    <message>
        <source>No idle job meets these together: %1.</source>
        <translation>Aucun job en attente ne satisfait à la fois %1.</translation>
    </message>
    <message>
        <source>No job is idle.</source>
        <translation>Aucun job n’est en attente.</translation>
    </message>
    <message>
        <source>No job moves, but some match other slots than before.</source>
        <translation>Aucun job ne change de place, mais certains correspondent à d’autres slots qu’avant.</translation>
    </message>
    <message>
        <source>No job waits.</source>
        <translation>Aucun job n’attend.</translation>
    </message>
    <message>
        <source>No macro is called %1, so this expands to nothing. Did you mean %2?</source>
        <translation>Aucune macro ne s’appelle %1, ceci se développe donc en un texte vide. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>No macro is called %1, so this expands to nothing. The queue statement sets %2.</source>
        <translation>Aucune macro ne s’appelle %1, ceci se développe donc en un texte vide. L’instruction queue définit %2.</translation>
    </message>
    <message>
        <source>No more machines are drained once this many are whole. -1 is without limit.</source>
        <translation>Plus aucune machine n’est drainée quand ce nombre de machines entières est atteint. -1 signifie sans limite.</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Aucun problème trouvé.</translation>
    </message>
    <message>
        <source>No retirement time is left.</source>
        <translation>Il ne reste aucun délai de grâce.</translation>
    </message>
    <message>
        <source>No sample has “%1” as its %2, but one has “%3”.</source>
        <translation>Aucun exemple n’a «&#xa0;%1&#xa0;» pour %2, mais l’un d’eux a «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>No shell reads these values, so `&gt;`, `|`, `~` and arguments after the program&apos;s name mean nothing special.</source>
        <translation>Aucun shell ne lit ces valeurs&#xa0;; `&gt;`, `|`, `~` et les arguments après le nom du programme n’ont donc aucun sens particulier.</translation>
    </message>
    <message>
        <source>No shell reads this, so it does not stand for the home folder.</source>
        <translation>Aucun shell ne lit ceci, cela ne désigne donc pas le dossier personnel.</translation>
    </message>
    <message>
        <source>No shell reads this, so the program gets “%1” as an argument. Use the input, output or shell command.</source>
        <translation>Aucun shell ne lit ceci, le programme reçoit donc «&#xa0;%1&#xa0;» comme argument. Utilisez la commande input, output ou shell.</translation>
    </message>
    <message>
        <source>No slot in the project has as much as %1 asks for, even when it is empty.</source>
        <translation>Aucun slot du projet n’a autant que ce que demande %1, même vide.</translation>
    </message>
    <message>
        <source>No slot matches the job.</source>
        <translation>Aucun slot ne correspond au job.</translation>
    </message>
    <message>
        <source>No slot meets %1.</source>
        <translation>Aucun slot ne satisfait %1.</translation>
    </message>
    <message>
        <source>No slot meets %1: neither the job nor any slot has %2.</source>
        <translation>Aucun slot ne satisfait %1&#xa0;: ni le job ni aucun slot n’a %2.</translation>
    </message>
    <message>
        <source>No slot meets these together: %1.</source>
        <translation>Aucun slot ne satisfait à la fois %1.</translation>
    </message>
    <message>
        <source>No slot that is free, or that may be preempted, matches.</source>
        <translation>Aucun slot libre ou préemptable ne correspond.</translation>
    </message>
    <message>
        <source>No user above 85% of the cores</source>
        <translation>Aucun utilisateur au-delà de 85 % des cœurs</translation>
    </message>
    <message>
        <source>No value of %1 passes all of these tests, so together they are never true. Was || meant?</source>
        <translation>Aucune valeur de %1 ne passe tous ces tests&#xa0;; ensemble, ils ne sont donc jamais vrais. Fallait-il ||&#xa0;?</translation>
    </message>
    <message>
        <source>None of the project&apos;s ads meets a clause or a request, or has the value that it names.</source>
        <translation>Aucune annonce du projet ne satisfait une clause ou une demande, ni n’a la valeur qu’elle nomme.</translation>
    </message>
    <message>
        <source>None of them has %1.</source>
        <translation>Aucun d’eux n’a %1.</translation>
    </message>
    <message>
        <source>Not every job has %1.</source>
        <translation>Tous les jobs n’ont pas %1.</translation>
    </message>
    <message>
        <source>Not every slot has %1.</source>
        <translation>Tous les slots n’ont pas %1.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>Not on offer in this cycle</source>
        <translation>Non proposé dans ce cycle</translation>
    </message>
    <message>
        <source>Nothing but this expression compares priorities, so a user with a worse priority may evict a better one.</source>
        <translation>Rien d’autre que cette expression ne compare les priorités&#xa0;; un utilisateur moins prioritaire peut donc en évincer un plus prioritaire.</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>Rien ne diffère.</translation>
    </message>
    <message>
        <source>Nothing in the project uses this macro, and it is no known knob.</source>
        <translation>Rien dans le projet n’utilise cette macro, et ce n’est pas un paramètre connu.</translation>
    </message>
    <message>
        <source>Nothing may follow the “)” that ends the items.</source>
        <translation>Rien ne peut suivre la «&#xa0;)&#xa0;» qui termine les éléments.</translation>
    </message>
    <message>
        <source>Nothing more has happened after %1.</source>
        <translation>Rien d’autre ne s’est produit après %1.</translation>
    </message>
    <message>
        <source>Nothing uses %1. It becomes an attribute of the slots only if STARTD_ATTRS lists it.</source>
        <translation>Rien n’utilise %1. Il ne devient un attribut des slots que s’il figure dans STARTD_ATTRS.</translation>
    </message>
    <message>
        <source>Nothing uses “%1”. Is it misspelt?</source>
        <translation>Rien n’utilise «&#xa0;%1&#xa0;». Est-ce une faute de frappe&#xa0;?</translation>
    </message>
    <message>
        <source>Nothing waits.</source>
        <translation>Rien n’attend.</translation>
    </message>
    <message>
        <source>Numbers and units</source>
        <translation>Nombres et unités</translation>
    </message>
    <message>
        <source>Numbers in an expression take no unit such as %1. Write the number out.</source>
        <translation>Dans une expression, un nombre ne prend pas d’unité telle que %1. Écrivez le nombre en entier.</translation>
    </message>
    <message>
        <source>ON_EXIT_OR_EVICT needs should_transfer_files = YES.</source>
        <translation>ON_EXIT_OR_EVICT demande should_transfer_files = YES.</translation>
    </message>
    <message>
        <source>Of a vm job&apos;s settings, only vm_type and vm_memory are modelled.</source>
        <translation>Des réglages d’un job vm, seuls vm_type et vm_memory sont modélisés.</translation>
    </message>
    <message>
        <source>OnExitRemove is false, so the job will run again.</source>
        <translation>OnExitRemove vaut false, le job va donc repartir.</translation>
    </message>
    <message>
        <source>One core of 16 is free, and three groups want it. A priority factor only orders the submitters within a group; GROUP_SORT_EXPR orders the groups.</source>
        <translation>Un cœur sur 16 est libre, et trois groupes le veulent. Un facteur de priorité n’ordonne que les soumetteurs d’un groupe&#xa0;; GROUP_SORT_EXPR ordonne les groupes.</translation>
    </message>
    <message>
        <source>One partitionable slot, not a slot for each CPU</source>
        <translation>Un slot partitionnable, et non un slot par CPU</translation>
    </message>
    <message>
        <source>One undefined term makes the whole rank undefined, so the other terms are lost too.</source>
        <translation>Un seul terme undefined rend tout le rang undefined&#xa0;; les autres termes sont donc perdus aussi.</translation>
    </message>
    <message>
        <source>Only `$(NAME)` is expanded: not `$NAME`, `${NAME}` or `$( NAME )`, nor a fallback with operators in it.</source>
        <translation>Seul `$(NAME)` est développé&#xa0;: ni `$NAME`, `${NAME}` ou `$( NAME )`, ni une valeur de repli contenant des opérateurs.</translation>
    </message>
    <message>
        <source>Only `PREEMPTION_REQUIREMENTS` compares the two submitters&apos; priorities.</source>
        <translation>Seul `PREEMPTION_REQUIREMENTS` compare les priorités des deux soumetteurs.</translation>
    </message>
    <message>
        <source>Only a request that is one plain number may end in K, M, G or T. Expressions and knobs take no units.</source>
        <translation>Seule une demande faite d’un simple nombre peut finir par K, M, G ou T. Les expressions et les paramètres ne prennent pas d’unités.</translation>
    </message>
    <message>
        <source>Only commas and blanks divide this list, unless a third argument names other characters.</source>
        <translation>Seuls les virgules et les espaces divisent cette liste, sauf si un troisième argument donne d’autres caractères.</translation>
    </message>
    <message>
        <source>Only commas divide this list, so this is one file with blanks in its name.</source>
        <translation>Seules les virgules divisent cette liste&#xa0;; c’est donc un seul fichier, avec des espaces dans son nom.</translation>
    </message>
    <message>
        <source>Only configuration and submit files can be formatted.</source>
        <translation>Seuls les fichiers de configuration et de soumission peuvent être mis en forme.</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>Seulement dans</translation>
    </message>
    <message>
        <source>Only jobs for which this is true are offered for matching.</source>
        <translation>Seuls les jobs pour lesquels ceci est vrai sont proposés à l’appariement.</translation>
    </message>
    <message>
        <source>Only one kind of slot has %1. In the others it is missing, not false or 0.</source>
        <translation>Une seule sorte de slot a %1. Dans les autres il manque, et ne vaut ni false ni 0.</translation>
    </message>
    <message>
        <source>Only slots for which this is true count towards shares and quotas.</source>
        <translation>Seuls les slots pour lesquels ceci est vrai comptent pour les parts et les quotas.</translation>
    </message>
    <message>
        <source>Only submitters for whom this is true take part.</source>
        <translation>Seuls les soumetteurs pour lesquels ceci est vrai participent.</translation>
    </message>
    <message>
        <source>Only the %1 has the function %2, so here it is error.</source>
        <translation>Seul le %1 a la fonction %2&#xa0;; ici, elle vaut donc error.</translation>
    </message>
    <message>
        <source>Only the boolean true passes PREEMPTION_REQUIREMENTS, so with a number nothing is preempted.</source>
        <translation>Seul le booléen true satisfait PREEMPTION_REQUIREMENTS&#xa0;; avec un nombre, rien n’est donc préempté.</translation>
    </message>
    <message>
        <source>Only the first %L1 of these machines get their own $(HOSTNAME).</source>
        <translation>Seules les %L1 premières de ces machines ont leur propre $(HOSTNAME).</translation>
    </message>
    <message>
        <source>Only “endif” can follow an “else”, not “%1”.</source>
        <translation>Seul «&#xa0;endif&#xa0;» peut suivre un «&#xa0;else&#xa0;», pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Only “ifexist” and “command” can stand between “include” and its colon.</source>
        <translation>Seuls «&#xa0;ifexist&#xa0;» et «&#xa0;command&#xa0;» peuvent figurer entre «&#xa0;include&#xa0;» et ses deux-points.</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>Ouvrir un e&amp;xemple</translation>
    </message>
    <message>
        <source>Open &amp;Files…</source>
        <translation>Ouvrir des &amp;fichiers…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Projets &amp;récents</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Fichiers ouverts</translation>
    </message>
    <message>
        <source>Opening a project runs no command, so the lines that one would print are missing.</source>
        <translation>Ouvrir un projet n’exécute aucune commande&#xa0;; les lignes qu’elle afficherait manquent donc.</translation>
    </message>
    <message>
        <source>Options count only in lower case, so this pattern still heeds case.</source>
        <translation>Les options ne comptent qu’en minuscules&#xa0;; ce motif reste donc sensible à la casse.</translation>
    </message>
    <message>
        <source>Orders the groups in a cycle, least value first. It sees AccountingGroup, GroupQuota, GroupResourcesInUse and GroupResourcesAllocated.</source>
        <translation>Ordonne les groupes dans un cycle, la plus petite valeur en premier. Il voit AccountingGroup, GroupQuota, GroupResourcesInUse et GroupResourcesAllocated.</translation>
    </message>
    <message>
        <source>Orders the job among its submitter&apos;s own jobs, highest first.</source>
        <translation>Classe le job parmi ceux de son soumetteur, la plus haute valeur en premier.</translation>
    </message>
    <message>
        <source>Orders the job among its submitter&apos;s own jobs, highest first. It has no effect on other people&apos;s.</source>
        <translation>Classe le job parmi ceux de son soumetteur, la plus haute valeur en premier. Sans effet sur ceux des autres.</translation>
    </message>
    <message>
        <source>Orders the slots that tie on the pre-job rank and on the job&apos;s own rank. It is kept in 32 bits.</source>
        <translation>Départage les slots à égalité sur le rang pré-job et sur le rang du job. La valeur est gardée sur 32 bits.</translation>
    </message>
    <message>
        <source>Other jobs get there first.</source>
        <translation>D’autres jobs passent avant lui.</translation>
    </message>
    <message>
        <source>Other names for output files, as in &quot;a = b; c = d&quot;.</source>
        <translation>D’autres noms pour les fichiers de sortie, comme dans &quot;a = b; c = d&quot;.</translation>
    </message>
    <message>
        <source>Overwrites</source>
        <translation>Écrase</translation>
    </message>
    <message>
        <source>Own configuration</source>
        <translation>Configuration propre</translation>
    </message>
    <message>
        <source>PREEMPT has no effect: while WANT_SUSPEND is true only a suspended job is asked, and SUSPEND is false.</source>
        <translation>PREEMPT est sans effet&#xa0;: tant que WANT_SUSPEND vaut true, il ne concerne que les jobs suspendus, et SUSPEND vaut false.</translation>
    </message>
    <message>
        <source>PREEMPTION_RANK has no effect: PREEMPTION_REQUIREMENTS is false and no slot has a RANK, so there is never a victim to choose.</source>
        <translation>PREEMPTION_RANK est sans effet&#xa0;: PREEMPTION_REQUIREMENTS vaut false et aucun slot n’a de RANK, il n’y a donc jamais de victime à choisir.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Pauses the running job. It counts only while WANT_SUSPEND is true.</source>
        <translation>Met en pause le job en cours. Ne compte que tant que WANT_SUSPEND est vrai.</translation>
    </message>
    <message>
        <source>Periodic policies are evaluated for idle and held jobs too.</source>
        <translation>Les politiques périodiques sont aussi évaluées pour les jobs en attente et retenus.</translation>
    </message>
    <message>
        <source>Physics owns the pool and should get most of it. Quotes around the local domain make everyone remote. A rule by pattern gives chemistry a factor of its own.</source>
        <translation>Le pool appartient à la physique, qui doit en obtenir l’essentiel. Des guillemets autour du domaine local rendent tout le monde distant. Une règle par motif donne à la chimie son propre facteur.</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>Politiques</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Politique</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Pool-wide limits that the job counts against, as name or name:units.</source>
        <translation>Les limites à l’échelle du pool auxquelles le job est imputé, sous la forme nom ou nom:unités.</translation>
    </message>
    <message>
        <source>Post-job</source>
        <translation>Post-job</translation>
    </message>
    <message>
        <source>Pre-job</source>
        <translation>Pré-job</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Préemption</translation>
    </message>
    <message>
        <source>Present in</source>
        <translation>Présent dans</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Priorities</source>
        <translation>Priorités</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorité</translation>
    </message>
    <message>
        <source>Priority factor</source>
        <translation>Facteur de priorité</translation>
    </message>
    <message>
        <source>Priority factors by domain and by pattern</source>
        <translation>Facteurs de priorité par domaine et par motif</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message numerus="yes">
        <source>Problems %Ln</source>
        <translation>
            <numerusform>Problèmes %Ln</numerusform>
            <numerusform>Problèmes %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Put the caret in a setting or on a macro.</source>
        <translation>Placez le curseur dans un réglage ou sur une macro.</translation>
    </message>
    <message>
        <source>Put the caret on a knob, a macro, an attribute or a function.</source>
        <translation>Placez le curseur sur un paramètre, une macro, un attribut ou une fonction.</translation>
    </message>
    <message>
        <source>Put the caret on a name that the project&apos;s files use.</source>
        <translation>Placez le curseur sur un nom utilisé par les fichiers du projet.</translation>
    </message>
    <message>
        <source>Puts a job that PREEMPT evicts on hold in its queue. It evicts nothing by itself.</source>
        <translation>Retient dans sa file un job évincé par PREEMPT. N’évince rien par lui-même.</translation>
    </message>
    <message>
        <source>Puts any job on hold for which it is true.</source>
        <translation>Retient tout job pour lequel il est vrai.</translation>
    </message>
    <message>
        <source>Puts the job on hold once it is true.</source>
        <translation>Retient le job dès qu’il est vrai.</translation>
    </message>
    <message>
        <source>Puts the job on hold when its program ends, if it is true.</source>
        <translation>Retient le job à la fin de son programme, s’il est vrai.</translation>
    </message>
    <message>
        <source>Queue the dump</source>
        <translation>File&#xa0;: l’export</translation>
    </message>
    <message>
        <source>Queue the submit files</source>
        <translation>File&#xa0;: les fichiers .sub</translation>
    </message>
    <message>
        <source>Queues the job on hold.</source>
        <translation>Met le job en file à l’état retenu.</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Quota</translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation>Quotas</translation>
    </message>
    <message>
        <source>Quotes and types</source>
        <translation>Guillemets et types</translation>
    </message>
    <message>
        <source>Quotes turn a condition or a number into a string.</source>
        <translation>Les guillemets changent une condition ou un nombre en chaîne.</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>R&amp;emplacer…</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rangs</translation>
    </message>
    <message>
        <source>Read Files &amp;Again</source>
        <translation>Re&amp;lire les fichiers</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>Lu par</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lecture de %1…</translation>
    </message>
    <message>
        <source>Reading stops here, at the limit of %L1 statements.</source>
        <translation>La lecture s’arrête ici, à la limite de %L1 instructions.</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>Lecture des fichiers</translation>
    </message>
    <message>
        <source>Reads the text as an expression and evaluates it here.</source>
        <translation>Lit le texte comme une expression et l’évalue ici.</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Réelle</translation>
    </message>
    <message>
        <source>Real priority</source>
        <translation>Priorité réelle</translation>
    </message>
    <message>
        <source>Refuses a job that fits only without rounding.</source>
        <translation>Refuse un job qui ne tient que sans arrondi.</translation>
    </message>
    <message>
        <source>Refuses a submit file with anything after its first queue statement.</source>
        <translation>Refuse un fichier de soumission où quoi que ce soit suit la première instruction queue.</translation>
    </message>
    <message>
        <source>Releases any held job for which it is true, unless a person held it.</source>
        <translation>Libère tout job retenu pour lequel il est vrai, sauf s’il a été retenu par une personne.</translation>
    </message>
    <message>
        <source>Releases the held job once it is true.</source>
        <translation>Libère le job retenu dès qu’il est vrai.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Remove %1, which is %2.</source>
        <translation>Supprimez %1, qui vaut %2.</translation>
    </message>
    <message>
        <source>Remove %1.</source>
        <translation>Supprimez %1.</translation>
    </message>
    <message>
        <source>Remove TARGET.</source>
        <translation>Supprimer TARGET.</translation>
    </message>
    <message>
        <source>Remove the backslash</source>
        <translation>Supprimer la barre oblique inverse</translation>
    </message>
    <message>
        <source>Remove the byte-order mark</source>
        <translation>Supprimer la marque d’ordre des octets</translation>
    </message>
    <message>
        <source>Remove the line.</source>
        <translation>Supprimez la ligne.</translation>
    </message>
    <message>
        <source>Remove the line; Globus jobs are no longer supported.</source>
        <translation>Supprimez la ligne&#xa0;; les jobs Globus ne sont plus pris en charge.</translation>
    </message>
    <message>
        <source>Remove the line; it belonged to the standard universe.</source>
        <translation>Supprimez la ligne&#xa0;; elle relevait de l’univers standard.</translation>
    </message>
    <message>
        <source>Remove the quotes</source>
        <translation>Supprimer les guillemets</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Supprimer cette règle</translation>
    </message>
    <message>
        <source>Removes any job for which it is true.</source>
        <translation>Supprime tout job pour lequel il est vrai.</translation>
    </message>
    <message>
        <source>Removes the job once it is true.</source>
        <translation>Supprime le job dès qu’il est vrai.</translation>
    </message>
    <message>
        <source>Rename it to %1</source>
        <translation>Renommer en %1</translation>
    </message>
    <message>
        <source>Repeat the comparison</source>
        <translation>Répéter la comparaison</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>Replace the project&apos;s %1?</source>
        <translation>Remplacer %1 dans le projet&#xa0;?</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Require both</source>
        <translation>Exiger les deux</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Requirements</translation>
    </message>
    <message>
        <source>Requirements of job %1</source>
        <translation>Requirements du job %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Reuses one job&apos;s sorted slots for the like jobs that follow, without ranking them again.</source>
        <translation>Réutilise les slots triés d’un job pour les jobs semblables qui suivent, sans les reclasser.</translation>
    </message>
    <message>
        <source>Rounds up to a multiple. With a list, to its first item that is large enough, or else to a multiple of the last.</source>
        <translation>Arrondit au multiple supérieur. Avec une liste, à son premier élément assez grand, sinon à un multiple du dernier.</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Règle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Running and idle jobs</source>
        <translation>Jobs en cours et en attente</translation>
    </message>
    <message>
        <source>Runs the job in the nice-user group, which gets only what nobody else wants.</source>
        <translation>Exécute le job dans le groupe nice-user, qui n’obtient que ce dont personne d’autre ne veut.</translation>
    </message>
    <message>
        <source>S&amp;how Fully Expanded</source>
        <translation>Afficher la valeur dé&amp;veloppée</translation>
    </message>
    <message>
        <source>START again, on the dynamic slot</source>
        <translation>START à nouveau, sur le slot dynamique</translation>
    </message>
    <message>
        <source>START is not true</source>
        <translation>START n’est pas vrai</translation>
    </message>
    <message>
        <source>SUBMIT_REQUEST_MISSING_UNITS asks for a unit here, such as MB or GB.</source>
        <translation>SUBMIT_REQUEST_MISSING_UNITS exige ici une unité, telle que MB ou GB.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as a Project</source>
        <translation>Enregistrer comme projet</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>Scratch, line %1</source>
        <translation>Brouillon, ligne %1</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Sends standard error home while the job runs.</source>
        <translation>Renvoie la sortie d’erreur pendant l’exécution du job.</translation>
    </message>
    <message>
        <source>Sends standard output home while the job runs.</source>
        <translation>Renvoie la sortie standard pendant l’exécution du job.</translation>
    </message>
    <message>
        <source>Set %1 to %2.</source>
        <translation>Mettez %1 à %2.</translation>
    </message>
    <message>
        <source>Set %1 to true</source>
        <translation>Mettre %1 à true</translation>
    </message>
    <message>
        <source>Set Clock…</source>
        <translation>Régler l’horloge…</translation>
    </message>
    <message>
        <source>Set NUM_SLOTS.</source>
        <translation>Définissez NUM_SLOTS.</translation>
    </message>
    <message>
        <source>Set before in</source>
        <translation>Défini auparavant dans</translation>
    </message>
    <message>
        <source>Set in</source>
        <translation>Défini dans</translation>
    </message>
    <message>
        <source>Set when the job is submitted.</source>
        <translation>Défini à la soumission du job.</translation>
    </message>
    <message>
        <source>Several environments as one. Later values win.</source>
        <translation>Plusieurs environnements en un seul. Les dernières valeurs l’emportent.</translation>
    </message>
    <message>
        <source>Several jobs, or a job and its log, write to one file.</source>
        <translation>Plusieurs jobs, ou un job et son journal, écrivent dans un même fichier.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Shares of groups</source>
        <translation>Parts des groupes</translation>
    </message>
    <message>
        <source>Shortens the time between the soft signal and being killed.</source>
        <translation>Raccourcit le délai entre le signal d’arrêt et l’arrêt forcé.</translation>
    </message>
    <message>
        <source>Shortens the time that the slot would give the job before evicting it.</source>
        <translation>Raccourcit le délai que le slot laisserait au job avant de l’évincer.</translation>
    </message>
    <message>
        <source>Single quotes enclose the name of an attribute, so %1 is undefined. A string takes double quotes.</source>
        <translation>Les guillemets simples entourent un nom d’attribut&#xa0;; %1 est donc undefined. Une chaîne prend des guillemets doubles.</translation>
    </message>
    <message>
        <source>Single quotes enclose the name of an attribute.</source>
        <translation>Les guillemets simples entourent le nom d’un attribut.</translation>
    </message>
    <message>
        <source>Single quotes keep words together only if the whole value is in double quotes.</source>
        <translation>Les guillemets simples ne gardent des mots ensemble que si toute la valeur est entre guillemets doubles.</translation>
    </message>
    <message>
        <source>Size of blocks</source>
        <translation>Taille des blocs</translation>
    </message>
    <message>
        <source>Sized by CPUs</source>
        <translation>Taille&#xa0;: CPU</translation>
    </message>
    <message>
        <source>Sized by GPUs</source>
        <translation>Taille&#xa0;: GPU</translation>
    </message>
    <message>
        <source>Sized by memory</source>
        <translation>Taille&#xa0;: mémoire</translation>
    </message>
    <message>
        <source>Slide through the week, Monday to Sunday.</source>
        <translation>Faites défiler la semaine, du lundi au dimanche.</translation>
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
        <translation>Les attributs du slot que chaque job consigne à son démarrage, sous la forme MachineAttrName0.</translation>
    </message>
    <message>
        <source>Slot attributes that the job records when it starts, as MachineAttrName0.</source>
        <translation>Les attributs du slot que le job consigne à son démarrage, sous la forme MachineAttrName0.</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>Slots for which this is not true are invisible to the negotiator.</source>
        <translation>Les slots pour lesquels ceci n’est pas vrai sont invisibles au négociateur.</translation>
    </message>
    <message>
        <source>Slots it cannot have</source>
        <translation>Slots qu’il ne peut pas avoir</translation>
    </message>
    <message>
        <source>Slots left</source>
        <translation>Slots restants</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Réduire le texte</translation>
    </message>
    <message>
        <source>Some ads lack an attribute. The policy would hold if it were 0, empty or false, but it is undefined, and so is the policy.</source>
        <translation>Un attribut manque à certaines annonces. La politique serait vraie s’il était nul, vide ou false, mais il est undefined, et la politique aussi.</translation>
    </message>
    <message>
        <source>Some knobs have no default, so extending them leaves an operator with nothing before it.</source>
        <translation>Certains paramètres n’ont pas de valeur par défaut&#xa0;; les étendre laisse un opérateur sans rien devant lui.</translation>
    </message>
    <message>
        <source>Some samples meet “%1”, but none of those that meet the clauses before it.</source>
        <translation>Certains exemples satisfont «&#xa0;%1&#xa0;», mais aucun de ceux qui satisfont les clauses précédentes.</translation>
    </message>
    <message>
        <source>Some submitters tie exactly, and the real pool may serve them in another order.</source>
        <translation>Des soumetteurs sont exactement à égalité&#xa0;; le vrai pool peut les servir dans un autre ordre.</translation>
    </message>
    <message>
        <source>Some submitters tie in priority. They go by name here; the real pool may order them otherwise.</source>
        <translation>Des soumetteurs ont la même priorité. Ils passent ici par ordre de nom&#xa0;; le vrai pool peut les ordonner autrement.</translation>
    </message>
    <message>
        <source>Sources, floors and ceilings</source>
        <translation>Origines, planchers et plafonds</translation>
    </message>
    <message>
        <source>Stage 1 divides the pool among groups. Open a group for stage 2, among its submitters.</source>
        <translation>L’étape 1 répartit le pool entre les groupes. Ouvrez un groupe pour l’étape 2, entre ses soumetteurs.</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Représente</translation>
    </message>
    <message>
        <source>Stands in for START on a machine that is being drained.</source>
        <translation>Tient lieu de START sur une machine en cours de drainage.</translation>
    </message>
    <message>
        <source>Stands in for START while the machine drains.</source>
        <translation>Tient lieu de START pendant le drainage de la machine.</translation>
    </message>
    <message>
        <source>Start matching</source>
        <translation>Correspondent désormais</translation>
    </message>
    <message>
        <source>Starts evicting the job, for good. While WANT_SUSPEND is true, only a paused job is asked.</source>
        <translation>Commence à évincer le job, pour de bon. Tant que WANT_SUSPEND est vrai, ne concerne qu’un job en pause.</translation>
    </message>
    <message>
        <source>Statements such as SET and DEFAULT that rewrite a new job. They apply only if JOB_TRANSFORM_NAMES lists the name.</source>
        <translation>Des instructions telles que SET et DEFAULT qui réécrivent un nouveau job. Elles ne s’appliquent que si le nom figure dans JOB_TRANSFORM_NAMES.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Step through the matches</source>
        <translation>Parcourir les appariements</translation>
    </message>
    <message>
        <source>Stop matching</source>
        <translation>Ne correspondent plus</translation>
    </message>
    <message>
        <source>Stops waiting for a job that is being vacated, and kills it.</source>
        <translation>Cesse d’attendre un job en cours d’évacuation, et le tue.</translation>
    </message>
    <message>
        <source>Strings are ordered letter by letter, so “10.0” comes before “9.0”. Compare versions with versionGE() and its kin.</source>
        <translation>Les chaînes sont ordonnées lettre par lettre, «&#xa0;10.0&#xa0;» vient donc avant «&#xa0;9.0&#xa0;». Comparez les versions avec versionGE() et ses semblables.</translation>
    </message>
    <message>
        <source>Strings are ordered letter by letter, which is not the order of versions.</source>
        <translation>Les chaînes sont ordonnées lettre par lettre, ce qui n’est pas l’ordre des versions.</translation>
    </message>
    <message>
        <source>Strings in these files keep every backslash, so this pattern looks for a real one. Write it once.</source>
        <translation>Les chaînes de ces fichiers gardent chaque barre oblique inverse&#xa0;; ce motif en cherche donc une vraie. Ne l’écrivez qu’une fois.</translation>
    </message>
    <message>
        <source>Submit files</source>
        <translation>Fichiers de soumission</translation>
    </message>
    <message>
        <source>Submitter</source>
        <translation>Soumetteur</translation>
    </message>
    <message>
        <source>Submitters</source>
        <translation>Soumetteurs</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Surplus</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Swap space that the schedd leaves free when it starts shadows.</source>
        <translation>L’espace d’échange que le schedd laisse libre quand il lance des shadows.</translation>
    </message>
    <message>
        <source>Swap the arguments</source>
        <translation>Échanger les arguments</translation>
    </message>
    <message>
        <source>Swap the two priorities</source>
        <translation>Échanger les deux priorités</translation>
    </message>
    <message>
        <source>Syntax of expressions</source>
        <translation>Syntaxe des expressions</translation>
    </message>
    <message>
        <source>Taken (+) or left to others (−)</source>
        <translation>Pris (+) ou laissé aux autres (−)</translation>
    </message>
    <message>
        <source>Taken alone</source>
        <translation>Isolément</translation>
    </message>
    <message>
        <source>Takes the place of APPEND_RANK for vanilla jobs.</source>
        <translation>Remplace APPEND_RANK pour les jobs vanilla.</translation>
    </message>
    <message>
        <source>Takes the place of APPEND_REQUIREMENTS for vanilla jobs.</source>
        <translation>Remplace APPEND_REQUIREMENTS pour les jobs vanilla.</translation>
    </message>
    <message>
        <source>Takes the place of CONTINUE for vanilla jobs.</source>
        <translation>Remplace CONTINUE pour les jobs vanilla.</translation>
    </message>
    <message>
        <source>Takes the place of DEFAULT_RANK for vanilla jobs.</source>
        <translation>Remplace DEFAULT_RANK pour les jobs vanilla.</translation>
    </message>
    <message>
        <source>Takes the place of KILL for vanilla jobs.</source>
        <translation>Remplace KILL pour les jobs vanilla.</translation>
    </message>
    <message>
        <source>Takes the place of PREEMPT for vanilla jobs.</source>
        <translation>Remplace PREEMPT pour les jobs vanilla.</translation>
    </message>
    <message>
        <source>Takes the place of SUSPEND for vanilla jobs.</source>
        <translation>Remplace SUSPEND pour les jobs vanilla.</translation>
    </message>
    <message>
        <source>Takes the place of WANT_SUSPEND for vanilla jobs.</source>
        <translation>Remplace WANT_SUSPEND pour les jobs vanilla.</translation>
    </message>
    <message>
        <source>Takes the place of WANT_VACATE for vanilla jobs.</source>
        <translation>Remplace WANT_VACATE pour les jobs vanilla.</translation>
    </message>
    <message>
        <source>Terms of the rank</source>
        <translation>Termes du rang</translation>
    </message>
    <message>
        <source>Test for equality</source>
        <translation>Tester l’égalité</translation>
    </message>
    <message>
        <source>Text of %1</source>
        <translation>Texte de %1</translation>
    </message>
    <message>
        <source>The %1 decides: it leads %2 by %3, mostly through %4.</source>
        <translation>Le %1 décide&#xa0;: il devance %2 de %3, surtout grâce à %4.</translation>
    </message>
    <message>
        <source>The %1 decides: it leads %2 by %3.</source>
        <translation>Le %1 décide&#xa0;: il devance %2 de %3.</translation>
    </message>
    <message>
        <source>The %1 decides: on %2 it is undefined, which sorts last.</source>
        <translation>Le %1 décide&#xa0;: sur %2 il est undefined, ce qui se classe en dernier.</translation>
    </message>
    <message>
        <source>The %1 universe has been removed. Its successor is %2.</source>
        <translation>L’univers %1 a été supprimé. Son successeur est %2.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln job&lt;|&gt;All %Ln jobs</source>
        <translation>
            <numerusform>%Ln job</numerusform>
            <numerusform>Les %Ln jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln slot&lt;|&gt;All %Ln slots</source>
        <translation>
            <numerusform>%Ln slot</numerusform>
            <numerusform>Les %Ln slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n job in the project does not meet “%1”. %2&lt;|&gt;None of the %n jobs in the project meets “%1”. %2</source>
        <translation>
            <numerusform>Le projet a %n job, qui ne satisfait pas «&#xa0;%1&#xa0;». %2</numerusform>
            <numerusform>Aucun des %n jobs du projet ne satisfait «&#xa0;%1&#xa0;». %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n second of retirement left is within the time to vacate.&lt;|&gt;The %n seconds of retirement left are within the time to vacate.</source>
        <translation>
            <numerusform>Le délai de grâce restant, de %n seconde, tient dans le délai d’évacuation.</numerusform>
            <numerusform>Le délai de grâce restant, de %n secondes, tient dans le délai d’évacuation.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n slot in the project does not meet “%1”. %2&lt;|&gt;None of the %n slots in the project meets “%1”. %2</source>
        <translation>
            <numerusform>Le projet a %n slot, qui ne satisfait pas «&#xa0;%1&#xa0;». %2</numerusform>
            <numerusform>Aucun des %n slots du projet ne satisfait «&#xa0;%1&#xa0;». %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The Activity of each dynamic slot.</source>
        <translation>L’Activity de chaque slot dynamique.</translation>
    </message>
    <message>
        <source>The CUDA version of the GPU&apos;s driver.</source>
        <translation>La version CUDA du pilote du GPU.</translation>
    </message>
    <message>
        <source>The CUDA version of the GPUs&apos; driver.</source>
        <translation>La version CUDA du pilote des GPU.</translation>
    </message>
    <message>
        <source>The Docker image in which the job runs.</source>
        <translation>L’image Docker dans laquelle tourne le job.</translation>
    </message>
    <message>
        <source>The GPU&apos;s compute capability.</source>
        <translation>La capacité de calcul du GPU.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory.</source>
        <translation>La mémoire du GPU.</translation>
    </message>
    <message>
        <source>The GPU&apos;s model.</source>
        <translation>Le modèle du GPU.</translation>
    </message>
    <message>
        <source>The GPUs in the whole machine.</source>
        <translation>Les GPU de toute la machine.</translation>
    </message>
    <message>
        <source>The GPUs in this slot. In a partitionable slot, those that are still free.</source>
        <translation>Les GPU de ce slot. Dans un slot partitionnable, ceux qui sont encore libres.</translation>
    </message>
    <message>
        <source>The GPUs that the job asks for. A job that asks for none lacks it.</source>
        <translation>Les GPU que demande le job. Un job qui n’en demande pas ne l’a pas.</translation>
    </message>
    <message>
        <source>The GPUs that the job needs.</source>
        <translation>Les GPU dont le job a besoin.</translation>
    </message>
    <message>
        <source>The GPUs that the slot had when it was made.</source>
        <translation>Les GPU qu’avait le slot à sa création.</translation>
    </message>
    <message>
        <source>The HoldReasonCode of the job&apos;s previous hold.</source>
        <translation>Le HoldReasonCode de la retenue précédente du job.</translation>
    </message>
    <message>
        <source>The HoldReasonSubCode for a hold by on_exit_hold.</source>
        <translation>Le HoldReasonSubCode d’une retenue par on_exit_hold.</translation>
    </message>
    <message>
        <source>The HoldReasonSubCode for a hold by periodic_hold.</source>
        <translation>Le HoldReasonSubCode d’une retenue par periodic_hold.</translation>
    </message>
    <message>
        <source>The HoldReasonSubCode that a job held by WANT_HOLD carries.</source>
        <translation>Le HoldReasonSubCode que porte un job retenu par WANT_HOLD.</translation>
    </message>
    <message>
        <source>The JobStatus before the present one.</source>
        <translation>Le JobStatus précédant l’actuel.</translation>
    </message>
    <message>
        <source>The SlotID of the partitionable slot that this was cut from.</source>
        <translation>Le SlotID du slot partitionnable dans lequel celui-ci a été taillé.</translation>
    </message>
    <message>
        <source>The State of each dynamic slot.</source>
        <translation>Le State de chaque slot dynamique.</translation>
    </message>
    <message>
        <source>The `queue` statement cannot be carried out.</source>
        <translation>L’instruction `queue` ne peut pas être exécutée.</translation>
    </message>
    <message>
        <source>The accounting groups. A subgroup is written parent.child, and its parent must be listed too.</source>
        <translation>Les groupes comptables. Un sous-groupe s’écrit parent.enfant, et son parent doit figurer aussi dans la liste.</translation>
    </message>
    <message>
        <source>The accounting name of each dynamic slot.</source>
        <translation>Le nom comptable de chaque slot dynamique.</translation>
    </message>
    <message>
        <source>The address for mail about the job.</source>
        <translation>L’adresse des courriels au sujet du job.</translation>
    </message>
    <message>
        <source>The age after which a claim starts no further job and goes back to the negotiator. -1 is for ever.</source>
        <translation>L’âge au-delà duquel une réservation ne démarre plus de job et retourne au négociateur. -1 signifie sans fin.</translation>
    </message>
    <message>
        <source>The argument “%1” of %2 must be of type %3, but “%4” is of type %5, so the call is error.</source>
        <translation>L’argument «&#xa0;%1&#xa0;» de %2 doit être de type %3, mais «&#xa0;%4&#xa0;» est de type %5&#xa0;; l’appel vaut donc error.</translation>
    </message>
    <message>
        <source>The attribute is in the other ad, or in none that the setting sees. In a slot&apos;s and the negotiator&apos;s expressions MY is the slot; in a job&apos;s it is the job.</source>
        <translation>L’attribut est dans l’autre annonce, ou dans aucune de celles que voit le réglage. Dans les expressions d’un slot et du négociateur, MY est le slot&#xa0;; dans celles d’un job, c’est le job.</translation>
    </message>
    <message>
        <source>The attribute never has this value: it has one of a few, or it always or never has a domain.</source>
        <translation>L’attribut n’a jamais cette valeur&#xa0;: il en a une parmi quelques-unes, ou il a toujours, ou jamais, un domaine.</translation>
    </message>
    <message>
        <source>The attributes of an ad are separated by ;.</source>
        <translation>Les attributs d’une annonce sont séparés par ;.</translation>
    </message>
    <message>
        <source>The attributes that %1 keeps up to date are not modelled. To give machines a fixed value, use STARTD_ATTRS.</source>
        <translation>Les attributs que %1 tient à jour ne sont pas modélisés. Pour donner une valeur fixe aux machines, utilisez STARTD_ATTRS.</translation>
    </message>
    <message>
        <source>The base raised to a power.</source>
        <translation>La base élevée à une puissance.</translation>
    </message>
    <message>
        <source>The best of %1 slots. Those with the same pre-job and job rank share a row.</source>
        <translation>Les meilleurs de %1 slots. Ceux qui ont les mêmes rangs pré-job et du job partagent une ligne.</translation>
    </message>
    <message>
        <source>The block that %1 begins on line %2 never ends. Its last line must be %3.</source>
        <translation>Le bloc que %1 ouvre à la ligne %2 ne se termine jamais. Sa dernière ligne doit être %3.</translation>
    </message>
    <message>
        <source>The branches “%1” and “%2” are in different units.</source>
        <translation>Les branches «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» sont dans des unités différentes.</translation>
    </message>
    <message>
        <source>The ceiling of %1 can be exceeded, because the schedd fills partitionable slots from leftovers without asking. Set CLAIM_PARTITIONABLE_LEFTOVERS to false, or use a concurrency limit.</source>
        <translation>Le plafond de %1 peut être dépassé, car le schedd remplit les slots partitionnables avec les reliquats sans rien demander. Mettez CLAIM_PARTITIONABLE_LEFTOVERS à false, ou utilisez une limite de concurrence.</translation>
    </message>
    <message>
        <source>The central manager&apos;s host name.</source>
        <translation>Le nom d’hôte du gestionnaire central.</translation>
    </message>
    <message>
        <source>The change makes the negotiator exit. %1</source>
        <translation>Le changement provoque l’arrêt du négociateur. %1</translation>
    </message>
    <message>
        <source>The character %1 has no meaning in an expression.</source>
        <translation>Le caractère %1 n’a aucun sens dans une expression.</translation>
    </message>
    <message>
        <source>The claim has ended.</source>
        <translation>La réservation a pris fin.</translation>
    </message>
    <message>
        <source>The clock, in seconds since 1970.</source>
        <translation>L’heure, en secondes depuis 1970.</translation>
    </message>
    <message>
        <source>The cluster of the DAGMan job that submitted this one.</source>
        <translation>Le cluster du job DAGMan qui a soumis celui-ci.</translation>
    </message>
    <message>
        <source>The collector ignores ads for which this is not true.</source>
        <translation>Le collecteur ignore les annonces pour lesquelles ceci n’est pas vrai.</translation>
    </message>
    <message>
        <source>The compute capability, if all the slot&apos;s GPUs agree on it.</source>
        <translation>La capacité de calcul, si elle est la même pour tous les GPU du slot.</translation>
    </message>
    <message>
        <source>The concurrency limit %1 has no room: it allows %2.</source>
        <translation>La limite de concurrence %1 est atteinte&#xa0;: elle autorise %2.</translation>
    </message>
    <message>
        <source>The concurrency limits that the running job counts against.</source>
        <translation>Les limites de concurrence auxquelles le job en cours est imputé.</translation>
    </message>
    <message>
        <source>The configuration is past Matchbook&apos;s limits of size or nesting.</source>
        <translation>La configuration dépasse les limites de taille ou d’imbrication de Matchbook.</translation>
    </message>
    <message>
        <source>The container in which the job runs.</source>
        <translation>Le conteneur dans lequel tourne le job.</translation>
    </message>
    <message>
        <source>The cores in the job&apos;s slot.</source>
        <translation>Les cœurs du slot du job.</translation>
    </message>
    <message>
        <source>The cores in the whole machine.</source>
        <translation>Les cœurs de toute la machine.</translation>
    </message>
    <message>
        <source>The cores in this slot. In a partitionable slot, those that are still free.</source>
        <translation>Les cœurs de ce slot. Dans un slot partitionnable, ceux qui sont encore libres.</translation>
    </message>
    <message>
        <source>The cores of a job that asks for none.</source>
        <translation>Les cœurs d’un job qui n’en demande pas.</translation>
    </message>
    <message>
        <source>The cores of each dynamic slot.</source>
        <translation>Les cœurs de chaque slot dynamique.</translation>
    </message>
    <message>
        <source>The cores that HTCondor found, whatever it was told to offer.</source>
        <translation>Les cœurs que HTCondor a trouvés, quoi qu’on lui ait dit d’offrir.</translation>
    </message>
    <message>
        <source>The cores that a dynamic slot really gets for the job&apos;s request.</source>
        <translation>Les cœurs qu’un slot dynamique reçoit réellement pour la demande du job.</translation>
    </message>
    <message>
        <source>The cores that the job asks for.</source>
        <translation>Les cœurs que demande le job.</translation>
    </message>
    <message>
        <source>The cores that the job has really been using.</source>
        <translation>Les cœurs que le job a réellement utilisés.</translation>
    </message>
    <message>
        <source>The cores that the job needs.</source>
        <translation>Les cœurs dont le job a besoin.</translation>
    </message>
    <message>
        <source>The cores that the running job is really using.</source>
        <translation>Les cœurs que le job en cours utilise réellement.</translation>
    </message>
    <message>
        <source>The cores that the slot had when it was made.</source>
        <translation>Les cœurs qu’avait le slot à sa création.</translation>
    </message>
    <message>
        <source>The cores to offer, in place of those detected.</source>
        <translation>Les cœurs à offrir, à la place de ceux détectés.</translation>
    </message>
    <message numerus="yes">
        <source>The cycle makes %n match.&lt;|&gt;The cycle makes %n matches.</source>
        <translation>
            <numerusform>Le cycle fait %n appariement.</numerusform>
            <numerusform>Le cycle fait %n appariements.</numerusform>
        </translation>
    </message>
    <message>
        <source>The daemon shuts down at once when this is true in its own ad.</source>
        <translation>Le démon s’arrête aussitôt quand ceci est vrai dans sa propre annonce.</translation>
    </message>
    <message>
        <source>The daemon shuts down gracefully once this is true in its own ad.</source>
        <translation>Le démon s’arrête en douceur dès que ceci est vrai dans sa propre annonce.</translation>
    </message>
    <message>
        <source>The daemons that the master runs on this machine.</source>
        <translation>Les démons que le master lance sur cette machine.</translation>
    </message>
    <message>
        <source>The day of the month, from 1.</source>
        <translation>Le jour du mois, à partir de 1.</translation>
    </message>
    <message>
        <source>The day of the week on the machine.</source>
        <translation>Le jour de la semaine sur la machine.</translation>
    </message>
    <message>
        <source>The day of the week, from 0 for Sunday.</source>
        <translation>Le jour de la semaine, à partir de 0 pour dimanche.</translation>
    </message>
    <message>
        <source>The day of the year, from 0.</source>
        <translation>Le jour de l’année, à partir de 0.</translation>
    </message>
    <message>
        <source>The dedicated scheduler, which places parallel jobs, is not modelled.</source>
        <translation>L’ordonnanceur dédié, qui place les jobs parallèles, n’est pas modélisé.</translation>
    </message>
    <message>
        <source>The disk space for jobs in the whole machine.</source>
        <translation>L’espace disque destiné aux jobs sur toute la machine.</translation>
    </message>
    <message>
        <source>The disk space in the job&apos;s slot.</source>
        <translation>L’espace disque du slot du job.</translation>
    </message>
    <message>
        <source>The disk space in this slot. In a partitionable slot, what is still free.</source>
        <translation>L’espace disque de ce slot. Dans un slot partitionnable, celui qui est encore libre.</translation>
    </message>
    <message>
        <source>The disk space of a job that asks for none.</source>
        <translation>L’espace disque d’un job qui n’en demande pas.</translation>
    </message>
    <message>
        <source>The disk space of each dynamic slot.</source>
        <translation>L’espace disque de chaque slot dynamique.</translation>
    </message>
    <message>
        <source>The disk space that the job asks for.</source>
        <translation>L’espace disque que demande le job.</translation>
    </message>
    <message>
        <source>The disk space that the job needs. A bare number is KiB; K, M, G and T may follow it.</source>
        <translation>L’espace disque dont le job a besoin. Un nombre seul est en Kio&#xa0;; K, M, G ou T peut le suivre.</translation>
    </message>
    <message>
        <source>The disk space that the running job is using.</source>
        <translation>L’espace disque qu’utilise le job en cours.</translation>
    </message>
    <message>
        <source>The disk space that the slot had when it was made.</source>
        <translation>L’espace disque qu’avait le slot à sa création.</translation>
    </message>
    <message>
        <source>The disk that a dynamic slot really gets for the job&apos;s request.</source>
        <translation>L’espace disque qu’un slot dynamique reçoit réellement pour la demande du job.</translation>
    </message>
    <message>
        <source>The distribution and its major version, such as AlmaLinux9.</source>
        <translation>La distribution et sa version majeure, par exemple AlmaLinux9.</translation>
    </message>
    <message>
        <source>The distribution&apos;s full name and release.</source>
        <translation>Le nom complet et la version de la distribution.</translation>
    </message>
    <message>
        <source>The distribution&apos;s major version.</source>
        <translation>La version majeure de la distribution.</translation>
    </message>
    <message>
        <source>The distribution&apos;s name.</source>
        <translation>Le nom de la distribution.</translation>
    </message>
    <message>
        <source>The distribution&apos;s short name.</source>
        <translation>Le nom court de la distribution.</translation>
    </message>
    <message>
        <source>The domain in which user names mean the same people. It ends each submitter&apos;s name.</source>
        <translation>Le domaine dans lequel les noms d’utilisateur désignent les mêmes personnes. Il termine le nom de chaque soumetteur.</translation>
    </message>
    <message>
        <source>The domain whose submitters are local. Unless it is set, nobody is remote.</source>
        <translation>Le domaine dont les soumetteurs sont locaux. S’il n’est pas défini, personne n’est distant.</translation>
    </message>
    <message>
        <source>The dynamic quotas add up to %1, so the negotiator scales them down: %2.</source>
        <translation>Les quotas dynamiques totalisent %1, le négociateur les réduit donc&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The dynamic quotas within %1 add up to %2, so the negotiator scales them down: %3.</source>
        <translation>Les quotas dynamiques au sein de %1 totalisent %2, le négociateur les réduit donc&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The dynamic slot&apos;s number within its parent.</source>
        <translation>Le numéro du slot dynamique au sein de son parent.</translation>
    </message>
    <message>
        <source>The effective priority of the job&apos;s submitter. Lower is better.</source>
        <translation>La priorité effective du soumetteur du job. La plus basse l’emporte.</translation>
    </message>
    <message>
        <source>The effective priority of the slot&apos;s holder. Lower is better.</source>
        <translation>La priorité effective de l’occupant du slot. La plus basse l’emporte.</translation>
    </message>
    <message>
        <source>The effective quota, after scaling</source>
        <translation>Le quota effectif, après mise à l’échelle</translation>
    </message>
    <message>
        <source>The example is copied into a folder of your own, with your changes.</source>
        <translation>L’exemple est copié dans un dossier à vous, avec vos modifications.</translation>
    </message>
    <message>
        <source>The exit code that counts as success for retries.</source>
        <translation>Le code de sortie qui compte comme un succès pour les nouvelles tentatives.</translation>
    </message>
    <message>
        <source>The explanation for a hold by on_exit_hold.</source>
        <translation>L’explication d’une retenue par on_exit_hold.</translation>
    </message>
    <message>
        <source>The explanation for a hold by periodic_hold.</source>
        <translation>L’explication d’une retenue par periodic_hold.</translation>
    </message>
    <message>
        <source>The explanation that a job evicted by SYSTEM_PERIODIC_VACATE carries.</source>
        <translation>L’explication que porte un job évincé par SYSTEM_PERIODIC_VACATE.</translation>
    </message>
    <message>
        <source>The explanation that a job evicted by this rule carries.</source>
        <translation>L’explication que porte un job évincé par cette règle.</translation>
    </message>
    <message>
        <source>The explanation that a job held by SYSTEM_PERIODIC_HOLD carries.</source>
        <translation>L’explication que porte un job retenu par SYSTEM_PERIODIC_HOLD.</translation>
    </message>
    <message>
        <source>The explanation that a job held by WANT_HOLD carries.</source>
        <translation>L’explication que porte un job retenu par WANT_HOLD.</translation>
    </message>
    <message>
        <source>The explanation that a job held by this rule carries.</source>
        <translation>L’explication que porte un job retenu par cette règle.</translation>
    </message>
    <message>
        <source>The explanation that a job removed by SYSTEM_PERIODIC_REMOVE carries.</source>
        <translation>L’explication que porte un job supprimé par SYSTEM_PERIODIC_REMOVE.</translation>
    </message>
    <message>
        <source>The explanation that a job removed by this rule carries.</source>
        <translation>L’explication que porte un job supprimé par cette règle.</translation>
    </message>
    <message>
        <source>The exponent of this number has no digits.</source>
        <translation>L’exposant de ce nombre n’a aucun chiffre.</translation>
    </message>
    <message>
        <source>The expression&apos;s value in another slot of the same machine.</source>
        <translation>La valeur de l’expression dans un autre slot de la même machine.</translation>
    </message>
    <message>
        <source>The expression&apos;s value in each ad of the list.</source>
        <translation>La valeur de l’expression dans chaque annonce de la liste.</translation>
    </message>
    <message>
        <source>The factor %1 comes from %2, because the submitter&apos;s domain is not ACCOUNTANT_LOCAL_DOMAIN.</source>
        <translation>Le facteur %1 vient de %2, car le domaine du soumetteur n’est pas ACCOUNTANT_LOCAL_DOMAIN.</translation>
    </message>
    <message>
        <source>The factor %1 comes from %2.</source>
        <translation>Le facteur %1 vient de %2.</translation>
    </message>
    <message>
        <source>The factor %1 comes from the rule for %2.</source>
        <translation>Le facteur %1 vient de la règle pour %2.</translation>
    </message>
    <message>
        <source>The factor %1 is on record, and is what %2 gives.</source>
        <translation>Le facteur %1 est enregistré, et c’est celui que donne %2.</translation>
    </message>
    <message>
        <source>The factor %1 is on record. It overrides %2, which would give %3 but applies only to newcomers.</source>
        <translation>Le facteur %1 est enregistré. Il prime sur %2, qui donnerait %3 mais ne vaut que pour les nouveaux venus.</translation>
    </message>
    <message>
        <source>The factor %1 was set by hand.</source>
        <translation>Le facteur %1 a été fixé à la main.</translation>
    </message>
    <message>
        <source>The factor of a new submitter from outside ACCOUNTANT_LOCAL_DOMAIN.</source>
        <translation>Le facteur d’un nouveau soumetteur extérieur à ACCOUNTANT_LOCAL_DOMAIN.</translation>
    </message>
    <message>
        <source>The factor of a new submitter in the nice-user group.</source>
        <translation>Le facteur d’un nouveau soumetteur du groupe nice-user.</translation>
    </message>
    <message>
        <source>The factor of a submitter who is seen for the first time. A higher factor means a smaller share.</source>
        <translation>Le facteur d’un soumetteur vu pour la première fois. Un facteur plus haut signifie une part plus petite.</translation>
    </message>
    <message>
        <source>The factor of new submitters in this group. It orders them within the group and does not move the group ahead.</source>
        <translation>Le facteur des nouveaux soumetteurs de ce groupe. Il les ordonne au sein du groupe, sans faire avancer le groupe.</translation>
    </message>
    <message>
        <source>The file in which HTCondor records the job&apos;s events.</source>
        <translation>Le fichier où HTCondor consigne les événements du job.</translation>
    </message>
    <message>
        <source>The file makes more jobs than the schedd takes at once.</source>
        <translation>Le fichier crée plus de jobs que le schedd n’en accepte d’un coup.</translation>
    </message>
    <message>
        <source>The file names no executable.</source>
        <translation>Le fichier ne nomme aucun exécutable.</translation>
    </message>
    <message>
        <source>The file should begin with “format = 1”.</source>
        <translation>Le fichier devrait commencer par «&#xa0;format = 1&#xa0;».</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark, which HTCondor refuses.</source>
        <translation>Le fichier commence par une marque d’ordre des octets (BOM), que HTCondor refuse.</translation>
    </message>
    <message>
        <source>The file system domain of the machine that the job came from.</source>
        <translation>Le domaine de système de fichiers de la machine d’où vient le job.</translation>
    </message>
    <message>
        <source>The file that becomes standard input.</source>
        <translation>Le fichier qui sert d’entrée standard.</translation>
    </message>
    <message>
        <source>The file that holds a table for userMap().</source>
        <translation>Le fichier qui contient une table pour userMap().</translation>
    </message>
    <message>
        <source>The file that receives standard error.</source>
        <translation>Le fichier qui reçoit la sortie d’erreur.</translation>
    </message>
    <message>
        <source>The file that receives standard output.</source>
        <translation>Le fichier qui reçoit la sortie standard.</translation>
    </message>
    <message>
        <source>The file&apos;s name has only letters, digits, underscores, hyphens and dots.</source>
        <translation>Le nom du fichier ne contient que des lettres, des chiffres, des tirets bas, des traits d’union et des points.</translation>
    </message>
    <message>
        <source>The files to copy back. By default, all new files in the job&apos;s folder.</source>
        <translation>Les fichiers à rapatrier. Par défaut, tous les nouveaux fichiers du dossier du job.</translation>
    </message>
    <message>
        <source>The files to copy to the slot, with commas between them.</source>
        <translation>Les fichiers à copier vers le slot, séparés par des virgules.</translation>
    </message>
    <message>
        <source>The first key by which matching slots are ordered, before the job&apos;s own rank. The highest wins. It is kept in 32 bits.</source>
        <translation>Le premier critère de tri des slots qui conviennent, avant le rang du job. La plus haute valeur l’emporte. Elle est gardée sur 32 bits.</translation>
    </message>
    <message>
        <source>The first rule whose pattern fits a submitter&apos;s full name sets its factor. * stands for any text.</source>
        <translation>La première règle dont le motif correspond au nom complet d’un soumetteur fixe son facteur. * représente un texte quelconque.</translation>
    </message>
    <message>
        <source>The first two arguments look swapped. The function is %1.</source>
        <translation>Les deux premiers arguments semblent inversés. La fonction est %1.</translation>
    </message>
    <message>
        <source>The floor of the slot&apos;s holder.</source>
        <translation>Le plancher de l’occupant du slot.</translation>
    </message>
    <message>
        <source>The folder against which the job&apos;s relative paths are read.</source>
        <translation>Le dossier d’où partent les chemins relatifs du job.</translation>
    </message>
    <message>
        <source>The folder config.d is not read. To read it, add: LOCAL_CONFIG_DIR = config.d</source>
        <translation>Le dossier config.d n’est pas lu. Pour le lire, ajoutez&#xa0;: LOCAL_CONFIG_DIR = config.d</translation>
    </message>
    <message>
        <source>The greatest change is for %1, whose cores go from %2 to %3.</source>
        <translation>Le plus grand changement touche %1, qui passe de %2 à %3 cœurs.</translation>
    </message>
    <message>
        <source>The greatest item of a list. It takes one list, not several numbers.</source>
        <translation>Le plus grand élément d’une liste. Elle prend une liste, pas plusieurs nombres.</translation>
    </message>
    <message>
        <source>The greatest of the numbers in the list.</source>
        <translation>Le plus grand des nombres de la liste.</translation>
    </message>
    <message>
        <source>The group and user that the job is charged to, as in cms.alice. A job in no group lacks it.</source>
        <translation>Le groupe et l’utilisateur auxquels le job est imputé, comme dans cms.alice. Un job sans groupe ne l’a pas.</translation>
    </message>
    <message>
        <source>The group and user that the slot is charged to, with the domain.</source>
        <translation>Le groupe et l’utilisateur auxquels le slot est imputé, avec le domaine.</translation>
    </message>
    <message>
        <source>The group has all that its quota and any surplus allow, which is %1.</source>
        <translation>Le groupe a tout ce que permettent son quota et le surplus, soit %1.</translation>
    </message>
    <message>
        <source>The group in whose turn the slot was matched.</source>
        <translation>Le groupe au tour duquel le slot a été apparié.</translation>
    </message>
    <message>
        <source>The group of the job&apos;s submitter.</source>
        <translation>Le groupe du soumetteur du job.</translation>
    </message>
    <message>
        <source>The group of the slot&apos;s holder.</source>
        <translation>Le groupe de l’occupant du slot.</translation>
    </message>
    <message>
        <source>The group whose quota the job uses. An unknown group counts as none.</source>
        <translation>Le groupe dont le job utilise le quota. Un groupe inconnu équivaut à aucun.</translation>
    </message>
    <message>
        <source>The group whose turn it is.</source>
        <translation>Le groupe dont c’est le tour.</translation>
    </message>
    <message>
        <source>The group&apos;s name.</source>
        <translation>Le nom du groupe.</translation>
    </message>
    <message>
        <source>The group&apos;s quota as a fraction of what its parent has left after static quotas.</source>
        <translation>Le quota du groupe en fraction de ce qui reste à son parent après les quotas statiques.</translation>
    </message>
    <message>
        <source>The group&apos;s quota as an amount of slot weight, by default cores. It overrides a dynamic quota.</source>
        <translation>Le quota du groupe en poids de slots, par défaut en cœurs. Il l’emporte sur un quota dynamique.</translation>
    </message>
    <message>
        <source>The group&apos;s quota.</source>
        <translation>Le quota du groupe.</translation>
    </message>
    <message>
        <source>The highest compute capability that will do. It needs request_gpus.</source>
        <translation>La plus haute capacité de calcul acceptable. Demande request_gpus.</translation>
    </message>
    <message>
        <source>The highest value is evicted first, and a lower priority value is better, so this evicts the best user.</source>
        <translation>La valeur la plus haute est évincée en premier, et une valeur de priorité plus basse est meilleure&#xa0;; ceci évince donc l’utilisateur le plus prioritaire.</translation>
    </message>
    <message>
        <source>The hours part of a time.</source>
        <translation>La partie heures d’un temps.</translation>
    </message>
    <message>
        <source>The ids of the slot&apos;s GPUs.</source>
        <translation>Les identifiants des GPU du slot.</translation>
    </message>
    <message>
        <source>The image for a job that runs in a Singularity container.</source>
        <translation>L’image d’un job qui tourne dans un conteneur Singularity.</translation>
    </message>
    <message>
        <source>The items in a list, the attributes in an ad or the bytes in a string.</source>
        <translation>Le nombre d’éléments d’une liste, d’attributs d’une annonce ou d’octets d’une chaîne.</translation>
    </message>
    <message>
        <source>The items would come from a command or from standard input, which Matchbook does not read. Save them to a file and name that.</source>
        <translation>Les éléments viendraient d’une commande ou de l’entrée standard, que Matchbook ne lit pas. Enregistrez-les dans un fichier et nommez celui-ci.</translation>
    </message>
    <message numerus="yes">
        <source>The job accepts %n slot, whose own Requirements refuse it.&lt;|&gt;The job accepts %n slots, and their own Requirements all refuse it.</source>
        <translation>
            <numerusform>Le job accepte %n slot, dont les propres Requirements le refusent.</numerusform>
            <numerusform>Le job accepte %n slots, dont les propres Requirements le refusent tous.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The job could run on %n slot.&lt;|&gt;The job could run on %n slots.</source>
        <translation>
            <numerusform>Le job pourrait tourner sur %n slot.</numerusform>
            <numerusform>Le job pourrait tourner sur %n slots.</numerusform>
        </translation>
    </message>
    <message>
        <source>The job does not stay idle: it starts on %1 in cycle %2.</source>
        <translation>Le job ne reste pas en attente&#xa0;: il démarre sur %1 au cycle %2.</translation>
    </message>
    <message>
        <source>The job exits with code %1.</source>
        <translation>Le job se termine avec le code %1.</translation>
    </message>
    <message>
        <source>The job fails one of the schedd&apos;s submit requirements.</source>
        <translation>Le job enfreint l’une des exigences de soumission du schedd.</translation>
    </message>
    <message>
        <source>The job has a %1 of its own, and a bare name finds that one, not the slot&apos;s.</source>
        <translation>Le job a son propre %1, et un nom seul trouve celui-là, pas celui du slot.</translation>
    </message>
    <message>
        <source>The job has exited.</source>
        <translation>Le job s’est terminé.</translation>
    </message>
    <message>
        <source>The job has no attribute %1.</source>
        <translation>Le job n’a pas d’attribut %1.</translation>
    </message>
    <message>
        <source>The job has run for longer than its %1.</source>
        <translation>Le job a tourné plus longtemps que son %1.</translation>
    </message>
    <message>
        <source>The job is gone.</source>
        <translation>Le job est parti.</translation>
    </message>
    <message>
        <source>The job is held after its program has run this long.</source>
        <translation>Le job est retenu quand son programme a tourné pendant cette durée.</translation>
    </message>
    <message>
        <source>The job is held after this long on a slot, file transfer included.</source>
        <translation>Le job est retenu après cette durée sur un slot, transfert de fichiers compris.</translation>
    </message>
    <message>
        <source>The job is held, so it is not matched at all.</source>
        <translation>Le job est retenu, il n’est donc pas apparié du tout.</translation>
    </message>
    <message>
        <source>The job is not one that the negotiator finds a slot for.</source>
        <translation>Ce job n’est pas de ceux pour lesquels le négociateur cherche un slot.</translation>
    </message>
    <message>
        <source>The job is running on %1.</source>
        <translation>Le job tourne sur %1.</translation>
    </message>
    <message numerus="yes">
        <source>The job matches %n slot, which is taken and may not be preempted.&lt;|&gt;The job matches %n slots, which are all taken and may not be preempted.</source>
        <translation>
            <numerusform>Le job correspond à %n slot, occupé et non préemptable.</numerusform>
            <numerusform>Le job correspond à %n slots, tous occupés et non préemptables.</numerusform>
        </translation>
    </message>
    <message>
        <source>The job runs again whenever it ends, even after a success, until someone removes it.</source>
        <translation>Le job repart à chaque fin, même après un succès, jusqu’à ce que quelqu’un le supprime.</translation>
    </message>
    <message>
        <source>The job starts.</source>
        <translation>Le job démarre.</translation>
    </message>
    <message numerus="yes">
        <source>The job waits for room: it fits %n partitionable slot once running jobs end.&lt;|&gt;The job waits for room: it fits %n partitionable slots once running jobs end.</source>
        <translation>
            <numerusform>Le job attend de la place&#xa0;: il tiendra sur %n slot partitionnable quand des jobs en cours finiront.</numerusform>
            <numerusform>Le job attend de la place&#xa0;: il tiendra sur %n slots partitionnables quand des jobs en cours finiront.</numerusform>
        </translation>
    </message>
    <message>
        <source>The job was evicted, and waits for another slot.</source>
        <translation>Le job a été évincé, et attend un autre slot.</translation>
    </message>
    <message>
        <source>The job would preempt %1.</source>
        <translation>Le job préempterait %1.</translation>
    </message>
    <message>
        <source>The job&apos;s %1 would be “%2”, which is not an expression.</source>
        <translation>Le %1 du job serait «&#xa0;%2&#xa0;», qui n’est pas une expression.</translation>
    </message>
    <message>
        <source>The job&apos;s Rank is not a number here, which counts as 0.</source>
        <translation>Le Rank du job n’est pas un nombre ici, ce qui compte pour 0.</translation>
    </message>
    <message>
        <source>The job&apos;s Requirements are missing, or true of no slot.</source>
        <translation>Les Requirements du job manquent, ou ne sont vrais d’aucun slot.</translation>
    </message>
    <message>
        <source>The job&apos;s Requirements are not true</source>
        <translation>Les Requirements du job ne sont pas vrais</translation>
    </message>
    <message>
        <source>The job&apos;s group alone.</source>
        <translation>Le groupe du job, seul.</translation>
    </message>
    <message>
        <source>The job&apos;s log has this name too, so one overwrites the other.</source>
        <translation>Le journal du job porte aussi ce nom, l’un écrase donc l’autre.</translation>
    </message>
    <message>
        <source>The job&apos;s memory, with shared pages divided among their users.</source>
        <translation>La mémoire du job, les pages partagées étant réparties entre leurs utilisateurs.</translation>
    </message>
    <message>
        <source>The job&apos;s number within its cluster, from 0.</source>
        <translation>Le numéro du job dans son cluster, à partir de 0.</translation>
    </message>
    <message>
        <source>The job&apos;s own, lower retirement time.</source>
        <translation>Le délai de grâce propre au job, plus court.</translation>
    </message>
    <message>
        <source>The job&apos;s own, lower vacate time.</source>
        <translation>Le délai d’évacuation propre au job, plus court.</translation>
    </message>
    <message>
        <source>The job&apos;s virtual memory. Before it runs, the size of its program.</source>
        <translation>La mémoire virtuelle du job. Avant son exécution, la taille de son programme.</translation>
    </message>
    <message>
        <source>The jobs that refuse it</source>
        <translation>Les jobs qui le refusent</translation>
    </message>
    <message>
        <source>The kind of job. Container jobs count as vanilla.</source>
        <translation>Le type de job. Les jobs en conteneur comptent comme vanilla.</translation>
    </message>
    <message>
        <source>The kind of job. The default is vanilla.</source>
        <translation>Le type de job. Par défaut, vanilla.</translation>
    </message>
    <message>
        <source>The kind of operating system.</source>
        <translation>Le type de système d’exploitation.</translation>
    </message>
    <message>
        <source>The larger amounts of memory to try after the job has run out.</source>
        <translation>Les quantités de mémoire supérieures à essayer quand le job en a manqué.</translation>
    </message>
    <message>
        <source>The last edit to this file is still being worked in.</source>
        <translation>La dernière modification de ce fichier est encore en cours d’intégration.</translation>
    </message>
    <message>
        <source>The least item of a list. It takes one list, not several numbers.</source>
        <translation>Le plus petit élément d’une liste. Elle prend une liste, pas plusieurs nombres.</translation>
    </message>
    <message>
        <source>The least memory that each GPU must have. It needs request_gpus.</source>
        <translation>La mémoire minimale de chaque GPU. Demande request_gpus.</translation>
    </message>
    <message>
        <source>The least of the numbers in the list.</source>
        <translation>Le plus petit des nombres de la liste.</translation>
    </message>
    <message>
        <source>The least pause between two cycles.</source>
        <translation>La pause minimale entre deux cycles.</translation>
    </message>
    <message>
        <source>The least time between evaluations of the periodic policies.</source>
        <translation>L’intervalle minimal entre deux évaluations des politiques périodiques.</translation>
    </message>
    <message>
        <source>The least time from the start of one cycle to the start of the next.</source>
        <translation>La durée minimale entre le début d’un cycle et celui du suivant.</translation>
    </message>
    <message>
        <source>The least value goes first, and true counts as 1, so the group that this picks out goes last.</source>
        <translation>La plus petite valeur passe en premier, et true compte pour 1&#xa0;; le groupe ainsi désigné passe donc en dernier.</translation>
    </message>
    <message>
        <source>The level of the x86-64 instruction set, such as x86_64-v3.</source>
        <translation>Le niveau du jeu d’instructions x86-64, par exemple x86_64-v3.</translation>
    </message>
    <message>
        <source>The limit works in the requirements of a job. The same expression in START stops every job, until it lets dynamic slots through.</source>
        <translation>La limite fonctionne dans les exigences d’un job. La même expression dans START bloque tous les jobs, tant qu’elle ne laisse pas passer les slots dynamiques.</translation>
    </message>
    <message>
        <source>The line is neither `name = value` nor a `queue` statement.</source>
        <translation>La ligne n’est ni `name = value` ni une instruction `queue`.</translation>
    </message>
    <message>
        <source>The line is no statement, so HTCondor does not start.</source>
        <translation>La ligne n’est pas une instruction, HTCondor ne démarre donc pas.</translation>
    </message>
    <message>
        <source>The lines of a table for userMap().</source>
        <translation>Les lignes d’une table pour userMap().</translation>
    </message>
    <message>
        <source>The list has no item %1; its items count from 0.</source>
        <translation>La liste n’a pas d’élément %1&#xa0;; ses éléments sont numérotés à partir de 0.</translation>
    </message>
    <message>
        <source>The load of the whole machine.</source>
        <translation>La charge de toute la machine.</translation>
    </message>
    <message>
        <source>The load that is counted against this slot.</source>
        <translation>La charge imputée à ce slot.</translation>
    </message>
    <message>
        <source>The longest wait between two cycles.</source>
        <translation>L’attente maximale entre deux cycles.</translation>
    </message>
    <message>
        <source>The lowest CUDA version that the driver must support. It needs request_gpus.</source>
        <translation>La version minimale de CUDA que doit gérer le pilote. Demande request_gpus.</translation>
    </message>
    <message>
        <source>The lowest compute capability that will do. It needs request_gpus.</source>
        <translation>La plus basse capacité de calcul acceptable. Demande request_gpus.</translation>
    </message>
    <message>
        <source>The machine that holds the claim.</source>
        <translation>La machine qui détient la réservation.</translation>
    </message>
    <message>
        <source>The machine&apos;s clock when it made this ad.</source>
        <translation>L’heure de la machine quand elle a produit cette annonce.</translation>
    </message>
    <message>
        <source>The machine&apos;s full host name.</source>
        <translation>Le nom d’hôte complet de la machine.</translation>
    </message>
    <message>
        <source>The major version times 100, plus the minor version.</source>
        <translation>La version majeure fois 100, plus la version mineure.</translation>
    </message>
    <message>
        <source>The mean of a list. Undefined items are skipped.</source>
        <translation>La moyenne d’une liste. Les éléments undefined sont ignorés.</translation>
    </message>
    <message>
        <source>The mean of the numbers in the list. For integers it drops the fraction.</source>
        <translation>La moyenne des nombres de la liste. Pour des entiers, la partie fractionnaire est perdue.</translation>
    </message>
    <message>
        <source>The memory and swap space in the whole machine.</source>
        <translation>La mémoire et l’espace d’échange de toute la machine.</translation>
    </message>
    <message>
        <source>The memory at which the kernel kills the job, under the custom limit policy.</source>
        <translation>La mémoire à laquelle le noyau tue le job, sous la politique de limite custom.</translation>
    </message>
    <message>
        <source>The memory in the job&apos;s slot.</source>
        <translation>La mémoire du slot du job.</translation>
    </message>
    <message>
        <source>The memory in the whole machine.</source>
        <translation>La mémoire de toute la machine.</translation>
    </message>
    <message>
        <source>The memory in this slot. In a partitionable slot, what is still free.</source>
        <translation>La mémoire de ce slot. Dans un slot partitionnable, celle qui est encore libre.</translation>
    </message>
    <message>
        <source>The memory of a job that asks for none.</source>
        <translation>La mémoire d’un job qui n’en demande pas.</translation>
    </message>
    <message>
        <source>The memory of each GPU, if all the slot&apos;s GPUs agree on it.</source>
        <translation>La mémoire de chaque GPU, si elle est la même pour tous les GPU du slot.</translation>
    </message>
    <message>
        <source>The memory of each dynamic slot.</source>
        <translation>La mémoire de chaque slot dynamique.</translation>
    </message>
    <message>
        <source>The memory that HTCondor found, whatever it was told to offer.</source>
        <translation>La mémoire que HTCondor a trouvée, quoi qu’on lui ait dit d’offrir.</translation>
    </message>
    <message>
        <source>The memory that a dynamic slot really gets for the job&apos;s request.</source>
        <translation>La mémoire qu’un slot dynamique reçoit réellement pour la demande du job.</translation>
    </message>
    <message>
        <source>The memory that the job asks for.</source>
        <translation>La mémoire que demande le job.</translation>
    </message>
    <message>
        <source>The memory that the job needs. A bare number is MiB; K, M, G and T may follow it.</source>
        <translation>La mémoire dont le job a besoin. Un nombre seul est en Mio&#xa0;; K, M, G ou T peut le suivre.</translation>
    </message>
    <message>
        <source>The memory that the slot had when it was made.</source>
        <translation>La mémoire qu’avait le slot à sa création.</translation>
    </message>
    <message>
        <source>The memory to offer, in place of that detected.</source>
        <translation>La mémoire à offrir, à la place de celle détectée.</translation>
    </message>
    <message>
        <source>The minutes part of a time.</source>
        <translation>La partie minutes d’un temps.</translation>
    </message>
    <message>
        <source>The model, if all the slot&apos;s GPUs agree on it.</source>
        <translation>Le modèle, s’il est le même pour tous les GPU du slot.</translation>
    </message>
    <message>
        <source>The moment at which the program is to start.</source>
        <translation>L’instant auquel le programme doit démarrer.</translation>
    </message>
    <message>
        <source>The month of a point in time, from 1.</source>
        <translation>Le mois d’un instant, à partir de 1.</translation>
    </message>
    <message>
        <source>The most disk space that the job has used. Before it runs, the size of its input.</source>
        <translation>Le maximum d’espace disque utilisé par le job. Avant son exécution, la taille de ses entrées.</translation>
    </message>
    <message>
        <source>The most memory that the job has used.</source>
        <translation>Le maximum de mémoire utilisé par le job.</translation>
    </message>
    <message>
        <source>The most memory that the running job has used.</source>
        <translation>Le maximum de mémoire utilisé par le job en cours.</translation>
    </message>
    <message>
        <source>The most physical memory that the job has used.</source>
        <translation>Le maximum de mémoire physique utilisé par le job.</translation>
    </message>
    <message>
        <source>The most physical memory that the running job has used.</source>
        <translation>Le maximum de mémoire physique utilisé par le job en cours.</translation>
    </message>
    <message>
        <source>The name of a group or a user cannot hold blanks.</source>
        <translation>Le nom d’un groupe ou d’un utilisateur ne peut pas contenir d’espaces.</translation>
    </message>
    <message>
        <source>The name under which condor_q shows the job.</source>
        <translation>Le nom sous lequel condor_q affiche le job.</translation>
    </message>
    <message>
        <source>The name under which condor_q shows these jobs together.</source>
        <translation>Le nom sous lequel condor_q regroupe ces jobs.</translation>
    </message>
    <message>
        <source>The name under which the job&apos;s usage is recorded.</source>
        <translation>Le nom sous lequel l’usage du job est comptabilisé.</translation>
    </message>
    <message>
        <source>The named rules that apply besides SYSTEM_PERIODIC_HOLD.</source>
        <translation>Les règles nommées qui s’appliquent en plus de SYSTEM_PERIODIC_HOLD.</translation>
    </message>
    <message>
        <source>The named rules that apply besides SYSTEM_PERIODIC_RELEASE.</source>
        <translation>Les règles nommées qui s’appliquent en plus de SYSTEM_PERIODIC_RELEASE.</translation>
    </message>
    <message>
        <source>The named rules that apply besides SYSTEM_PERIODIC_REMOVE.</source>
        <translation>Les règles nommées qui s’appliquent en plus de SYSTEM_PERIODIC_REMOVE.</translation>
    </message>
    <message>
        <source>The named rules that apply besides SYSTEM_PERIODIC_VACATE.</source>
        <translation>Les règles nommées qui s’appliquent en plus de SYSTEM_PERIODIC_VACATE.</translation>
    </message>
    <message>
        <source>The names of the resources that the slot counts.</source>
        <translation>Les noms des ressources que compte le slot.</translation>
    </message>
    <message>
        <source>The names that an attribute&apos;s expression reads and its own ad lacks.</source>
        <translation>Les noms que lit l’expression d’un attribut et qui manquent à sa propre annonce.</translation>
    </message>
    <message>
        <source>The nearest integer at or above the number. Undefined gives error.</source>
        <translation>Le plus petit entier supérieur ou égal au nombre. Undefined donne error.</translation>
    </message>
    <message>
        <source>The nearest integer at or below the number. Undefined gives error.</source>
        <translation>Le plus grand entier inférieur ou égal au nombre. Undefined donne error.</translation>
    </message>
    <message>
        <source>The nearest integer. A half goes to the even one.</source>
        <translation>L’entier le plus proche. Une moitié s’arrondit à l’entier pair.</translation>
    </message>
    <message>
        <source>The negotiator drops %1, because GROUP_NAMES does not list its parent. List %2, and set %3.</source>
        <translation>Le négociateur écarte %1, car son parent ne figure pas dans GROUP_NAMES. Ajoutez-y %2, et définissez %3.</translation>
    </message>
    <message>
        <source>The negotiator finds a slot, and its startd then refuses the claim, cycle after cycle.</source>
        <translation>Le négociateur trouve un slot, dont le startd refuse ensuite la réservation, cycle après cycle.</translation>
    </message>
    <message>
        <source>The negotiator finds a slot, and the schedd then finds no job that matches it without the Submitter attributes.</source>
        <translation>Le négociateur trouve un slot, puis le schedd ne trouve aucun job qui lui corresponde sans les attributs Submitter.</translation>
    </message>
    <message>
        <source>The negotiator is not running, because of a mistake in the configuration.</source>
        <translation>Le négociateur ne tourne pas, à cause d’une erreur dans la configuration.</translation>
    </message>
    <message>
        <source>The negotiator keeps about 7 digits of %1, so beside this term “%2” makes no difference. Use smaller weights.</source>
        <translation>Le négociateur garde environ 7 chiffres de %1&#xa0;; à côté de ce terme, «&#xa0;%2&#xa0;» ne change donc rien. Utilisez des poids plus petits.</translation>
    </message>
    <message>
        <source>The negotiator keeps its ranks in 32 bits. A term is lost beside one that is some 17 million times larger.</source>
        <translation>Le négociateur garde ses rangs sur 32 bits. Un terme se perd à côté d’un autre quelque 17 millions de fois plus grand.</translation>
    </message>
    <message>
        <source>The negotiator would exit. %1</source>
        <translation>Le négociateur s’arrêterait. %1</translation>
    </message>
    <message>
        <source>The newest CUDA runtime that the GPU&apos;s driver supports: 12040 is 12.4.</source>
        <translation>Le runtime CUDA le plus récent que gère le pilote du GPU&#xa0;: 12040 signifie 12.4.</translation>
    </message>
    <message>
        <source>The newest CUDA runtime that the driver supports: 12040 is 12.4.</source>
        <translation>Le runtime CUDA le plus récent que gère le pilote&#xa0;: 12040 signifie 12.4.</translation>
    </message>
    <message>
        <source>The next free slot for one subgroup</source>
        <translation>Le prochain slot libre pour un sous-groupe</translation>
    </message>
    <message>
        <source>The number is outside what the setting takes. A dynamic quota is a fraction, and a static one counts cores.</source>
        <translation>Le nombre sort de ce que le réglage accepte. Un quota dynamique est une fraction, et un quota statique compte des cœurs.</translation>
    </message>
    <message>
        <source>The number of the SLOT_TYPE knob that made the slot.</source>
        <translation>Le numéro du paramètre SLOT_TYPE qui a créé le slot.</translation>
    </message>
    <message>
        <source>The number that jobs submitted together share.</source>
        <translation>Le numéro commun aux jobs soumis ensemble.</translation>
    </message>
    <message>
        <source>The options of “from table” are not modelled. Without them, the first line names the columns.</source>
        <translation>Les options de «&#xa0;from table&#xa0;» ne sont pas modélisées. Sans elles, la première ligne nomme les colonnes.</translation>
    </message>
    <message>
        <source>The part of the machine&apos;s load that jobs cause.</source>
        <translation>La part de la charge de la machine due aux jobs.</translation>
    </message>
    <message>
        <source>The part of the slot&apos;s load that its job causes.</source>
        <translation>La part de la charge du slot due à son job.</translation>
    </message>
    <message>
        <source>The parts as one string. One undefined part makes the result undefined.</source>
        <translation>Les parties en une seule chaîne. Une seule partie undefined rend le résultat undefined.</translation>
    </message>
    <message>
        <source>The parts before and after the @, as a list of two. With no @, the first is empty.</source>
        <translation>Les parties avant et après le @, en une liste de deux. Sans @, la première est vide.</translation>
    </message>
    <message>
        <source>The parts before and after the @, as a list of two. With no @, the second is empty.</source>
        <translation>Les parties avant et après le @, en une liste de deux. Sans @, la seconde est vide.</translation>
    </message>
    <message>
        <source>The parts, or the items of a list, with the separator between them.</source>
        <translation>Les parties, ou les éléments d’une liste, avec le séparateur entre eux.</translation>
    </message>
    <message>
        <source>The path of the job&apos;s program.</source>
        <translation>Le chemin du programme du job.</translation>
    </message>
    <message>
        <source>The pattern comes before the text, and the item before the list.</source>
        <translation>Le motif vient avant le texte, et l’élément avant la liste.</translation>
    </message>
    <message>
        <source>The pattern compiles, but has a shell&apos;s wildcard, a doubled backslash or an option that is ignored.</source>
        <translation>Le motif se compile, mais contient un joker du shell, une barre oblique inverse doublée ou une option ignorée.</translation>
    </message>
    <message>
        <source>The pattern does not compile.</source>
        <translation>Le motif ne se compile pas.</translation>
    </message>
    <message>
        <source>The picture cannot be written.</source>
        <translation>Impossible d’écrire l’image.</translation>
    </message>
    <message>
        <source>The policy differs, but the sample jobs run as before.</source>
        <translation>La politique diffère, mais les jobs d’exemple tournent comme avant.</translation>
    </message>
    <message>
        <source>The pool had not come to rest when the simulation stopped.</source>
        <translation>Le pool n’était pas stabilisé à l’arrêt de la simulation.</translation>
    </message>
    <message>
        <source>The pool has no limit called %1, so this limits nothing. Did you mean %2?</source>
        <translation>Le pool n’a pas de limite nommée %1, ceci ne limite donc rien. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>The pool has no slot or machine %1.</source>
        <translation>Le pool n’a ni slot ni machine %1.</translation>
    </message>
    <message>
        <source>The pool settles after each cluster of jobs, instead of seeing them all at once.</source>
        <translation>Le pool se stabilise après chaque cluster de jobs, au lieu de les voir tous à la fois.</translation>
    </message>
    <message>
        <source>The pool-wide limits that the job counts against.</source>
        <translation>Les limites à l’échelle du pool auxquelles le job est imputé.</translation>
    </message>
    <message numerus="yes">
        <source>The pre-job rank is &lt;b&gt;undefined&lt;/b&gt; on %Ln slot.&lt;|&gt;The pre-job rank is &lt;b&gt;undefined&lt;/b&gt; on %Ln slots.</source>
        <translation>
            <numerusform>Le rang pré-job est &lt;b&gt;undefined&lt;/b&gt; sur %Ln slot.</numerusform>
            <numerusform>Le rang pré-job est &lt;b&gt;undefined&lt;/b&gt; sur %Ln slots.</numerusform>
        </translation>
    </message>
    <message>
        <source>The present moment as a point in time. For arithmetic with ads&apos; dates, use time().</source>
        <translation>Le moment présent sous forme d’instant. Pour calculer avec les dates des annonces, utilisez time().</translation>
    </message>
    <message>
        <source>The present moment, in seconds since 1970.</source>
        <translation>L’instant présent, en secondes depuis 1970.</translation>
    </message>
    <message>
        <source>The processor architecture.</source>
        <translation>L’architecture du processeur.</translation>
    </message>
    <message>
        <source>The processor time that the job has spent in its own code.</source>
        <translation>Le temps processeur passé par le job dans son propre code.</translation>
    </message>
    <message>
        <source>The processor time that the job has spent in the kernel.</source>
        <translation>Le temps processeur passé par le job dans le noyau.</translation>
    </message>
    <message>
        <source>The program of this entry in STARTD_CRON_JOBLIST.</source>
        <translation>Le programme de cette entrée de STARTD_CRON_JOBLIST.</translation>
    </message>
    <message>
        <source>The program to run.</source>
        <translation>Le programme à exécuter.</translation>
    </message>
    <message>
        <source>The program&apos;s arguments. Inside double quotes, single quotes keep words together.</source>
        <translation>Les arguments du programme. Entre guillemets doubles, les guillemets simples gardent des mots ensemble.</translation>
    </message>
    <message>
        <source>The programs that run now and then to add attributes to the slots.</source>
        <translation>Les programmes lancés de temps à autre pour ajouter des attributs aux slots.</translation>
    </message>
    <message>
        <source>The project has no [[checks]].</source>
        <translation>Le projet n’a pas de [[checks]].</translation>
    </message>
    <message>
        <source>The project has no slots.</source>
        <translation>Le projet n’a aucun slot.</translation>
    </message>
    <message>
        <source>The project that the job belongs to.</source>
        <translation>Le projet auquel appartient le job.</translation>
    </message>
    <message>
        <source>The project uses something that Matchbook&apos;s predictions leave out.</source>
        <translation>Le projet utilise quelque chose dont les prévisions de Matchbook ne tiennent pas compte.</translation>
    </message>
    <message>
        <source>The project&apos;s configuration sets this: %1</source>
        <translation>La configuration du projet définit ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>The queue has no job %1.</source>
        <translation>La file d’attente n’a pas de job %1.</translation>
    </message>
    <message>
        <source>The queue has no such job.</source>
        <translation>Ce job n’est pas dans la file d’attente.</translation>
    </message>
    <message>
        <source>The quota of the holder&apos;s group.</source>
        <translation>Le quota du groupe de l’occupant.</translation>
    </message>
    <message>
        <source>The quota of the submitter&apos;s group.</source>
        <translation>Le quota du groupe du soumetteur.</translation>
    </message>
    <message>
        <source>The quotas of sibling groups add up to more than their parent has.</source>
        <translation>Les quotas de groupes frères totalisent plus que ce qu’a leur parent.</translation>
    </message>
    <message>
        <source>The quote that opens here is never closed.</source>
        <translation>Le guillemet ouvert ici n’est jamais fermé.</translation>
    </message>
    <message>
        <source>The quotes do not pair up. Put the whole value in double quotes, group words with single quotes, and double any quote that is meant as itself.</source>
        <translation>Les guillemets ne vont pas par paires. Mettez toute la valeur entre guillemets doubles, groupez les mots avec des guillemets simples, et doublez tout guillemet littéral.</translation>
    </message>
    <message>
        <source>The quotes make this a string, which %1 can do nothing with.</source>
        <translation>Les guillemets en font une chaîne, dont %1 ne peut rien faire.</translation>
    </message>
    <message>
        <source>The rank of every job that states none.</source>
        <translation>Le rang de tout job qui n’en indique pas.</translation>
    </message>
    <message>
        <source>The ranks are equal, but %1 would have to be preempted.</source>
        <translation>Les rangs sont égaux, mais il faudrait préempter %1.</translation>
    </message>
    <message>
        <source>The ranks are equal, but this slot prefers the job to its present one, and %1 does not.</source>
        <translation>Les rangs sont égaux, mais ce slot préfère le job à son job actuel, contrairement à %1.</translation>
    </message>
    <message>
        <source>The real priority follows recent usage, and is at least 0.5.</source>
        <translation>La priorité réelle suit l’usage récent, et vaut au moins 0,5.</translation>
    </message>
    <message>
        <source>The remainder of a real number is error. Convert it with int().</source>
        <translation>Le reste d’un nombre réel vaut error. Convertissez-le avec int().</translation>
    </message>
    <message>
        <source>The requirements refer to themselves. To add to an earlier line, write $(requirements).</source>
        <translation>Les requirements se réfèrent à eux-mêmes. Pour compléter une ligne précédente, écrivez $(requirements).</translation>
    </message>
    <message>
        <source>The result of a floating-point benchmark. It is missing until the benchmark has run.</source>
        <translation>Le résultat d’un test de performance en virgule flottante. Il manque tant que le test n’a pas tourné.</translation>
    </message>
    <message>
        <source>The result of an integer benchmark. It is missing until the benchmark has run.</source>
        <translation>Le résultat d’un test de performance sur les entiers. Il manque tant que le test n’a pas tourné.</translation>
    </message>
    <message>
        <source>The result with the pattern&apos;s groups filled in, or an empty string if the pattern is not found.</source>
        <translation>Le résultat où sont insérés les groupes du motif, ou une chaîne vide si le motif est introuvable.</translation>
    </message>
    <message>
        <source>The rules that every new job has to pass, in order.</source>
        <translation>Les règles que tout nouveau job doit satisfaire, dans l’ordre.</translation>
    </message>
    <message>
        <source>The run time after which the job is held.</source>
        <translation>La durée d’exécution au bout de laquelle le job est retenu.</translation>
    </message>
    <message>
        <source>The run time that was not lost to evictions.</source>
        <translation>Le temps d’exécution qui n’a pas été perdu par des évictions.</translation>
    </message>
    <message>
        <source>The running job&apos;s id.</source>
        <translation>L’identifiant du job en cours.</translation>
    </message>
    <message>
        <source>The running job&apos;s universe.</source>
        <translation>L’univers du job en cours.</translation>
    </message>
    <message>
        <source>The running job&apos;s virtual memory.</source>
        <translation>La mémoire virtuelle du job en cours.</translation>
    </message>
    <message>
        <source>The schedd cannot carry out a line of a job transform.</source>
        <translation>Le schedd ne peut pas exécuter une ligne d’une transformation de job.</translation>
    </message>
    <message>
        <source>The schedd claims the slot.</source>
        <translation>Le schedd réserve le slot.</translation>
    </message>
    <message>
        <source>The schedd does not let %1 submit jobs with another Owner.</source>
        <translation>Le schedd ne laisse pas %1 soumettre des jobs avec un autre Owner.</translation>
    </message>
    <message>
        <source>The schedd found no job for it, so the match is wasted.</source>
        <translation>Le schedd n’a trouvé aucun job pour lui, l’appariement est donc perdu.</translation>
    </message>
    <message>
        <source>The schedd gave it what was left of %1, with no regard to ranks, shares, ceilings or quotas.</source>
        <translation>Le schedd lui a donné ce qui restait de %1, sans égard aux rangs, parts, plafonds ni quotas.</translation>
    </message>
    <message>
        <source>The schedd gave it what was left of %1, with no regard to ranks, shares, ceilings or quotas. Several machines asked for jobs at once, so the real pool may deal them out otherwise.</source>
        <translation>Le schedd lui a donné ce qui restait de %1, sans égard aux rangs, parts, plafonds ni quotas. Plusieurs machines ont demandé des jobs en même temps&#xa0;; le vrai pool peut donc les répartir autrement.</translation>
    </message>
    <message>
        <source>The schedd gives up the claim.</source>
        <translation>Le schedd abandonne la réservation.</translation>
    </message>
    <message>
        <source>The schedd ignores a transform in the old [ ... ] form. Write it with SET, EVALSET and so on.</source>
        <translation>Le schedd ignore une transformation de l’ancienne forme [ ... ]. Écrivez-la avec SET, EVALSET, etc.</translation>
    </message>
    <message>
        <source>The schedd ignores the whole transform, because its REQUIREMENTS are not an expression. Macros are not expanded in them.</source>
        <translation>Le schedd ignore toute la transformation, car ses REQUIREMENTS ne sont pas une expression. Les macros n’y sont pas développées.</translation>
    </message>
    <message>
        <source>The schedd offers only a submitter&apos;s first %1 jobs in a turn, so the negotiator never saw the rest.</source>
        <translation>À chaque tour, le schedd ne propose que les %1 premiers jobs d’un soumetteur&#xa0;; le négociateur n’a donc jamais vu les autres.</translation>
    </message>
    <message>
        <source>The schedd refuses these jobs, because job %1 does not meet %2. %3</source>
        <translation>Le schedd refuse ces jobs, car le job %1 ne satisfait pas %2. %3</translation>
    </message>
    <message>
        <source>The schedd skips this line, because “%1” is not an expression.</source>
        <translation>Le schedd saute cette ligne, car «&#xa0;%1&#xa0;» n’est pas une expression.</translation>
    </message>
    <message>
        <source>The schedd takes the job off the slot.</source>
        <translation>Le schedd retire le job du slot.</translation>
    </message>
    <message>
        <source>The schedd that holds the claim.</source>
        <translation>Le schedd qui détient la réservation.</translation>
    </message>
    <message>
        <source>The schedd warns that job %1 does not meet %2. %3</source>
        <translation>Le schedd signale que le job %1 ne satisfait pas %2. %3</translation>
    </message>
    <message>
        <source>The schedd&apos;s clock when it gave out this ad.</source>
        <translation>L’heure du schedd quand il a fourni cette annonce.</translation>
    </message>
    <message>
        <source>The seconds part of a time.</source>
        <translation>La partie secondes d’un temps.</translation>
    </message>
    <message>
        <source>The setting takes one of a few words.</source>
        <translation>Le réglage prend un mot parmi quelques-uns.</translation>
    </message>
    <message>
        <source>The share of each resource in a slot of this type, as in cpus=2, memory=25%.</source>
        <translation>La part de chaque ressource dans un slot de ce type, comme dans cpus=2, memory=25%.</translation>
    </message>
    <message>
        <source>The signal that ended the program, if one did.</source>
        <translation>Le signal qui a terminé le programme, le cas échéant.</translation>
    </message>
    <message>
        <source>The site&apos;s own macro or attribute has a name that already means something to HTCondor.</source>
        <translation>Une macro ou un attribut propre au site porte un nom qui a déjà un sens pour HTCondor.</translation>
    </message>
    <message>
        <source>The site&apos;s own resources to offer. By default, all that are defined.</source>
        <translation>Les ressources propres au site à offrir. Par défaut, toutes celles qui sont définies.</translation>
    </message>
    <message>
        <source>The size of any concurrency limit that has no knob of its own.</source>
        <translation>La taille de toute limite de concurrence qui n’a pas son propre paramètre.</translation>
    </message>
    <message>
        <source>The size of each concurrency limit whose name has this part before the dot.</source>
        <translation>La taille de chaque limite de concurrence dont le nom a cette partie avant le point.</translation>
    </message>
    <message>
        <source>The size of the job&apos;s input files.</source>
        <translation>La taille des fichiers d’entrée du job.</translation>
    </message>
    <message>
        <source>The size of the job&apos;s program.</source>
        <translation>La taille du programme du job.</translation>
    </message>
    <message>
        <source>The sleep state that the slot would like the machine to enter.</source>
        <translation>L’état de veille dans lequel le slot voudrait mettre la machine.</translation>
    </message>
    <message numerus="yes">
        <source>The slot accepts %n idle job, whose own Requirements refuse it.&lt;|&gt;The slot accepts %n idle jobs, and their own Requirements all refuse it.</source>
        <translation>
            <numerusform>Le slot accepte %n job en attente, dont les propres Requirements le refusent.</numerusform>
            <numerusform>Le slot accepte %n jobs en attente, dont les propres Requirements le refusent tous.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The slot does take work: %n job starts on it.&lt;|&gt;The slot does take work: %n jobs start on it.</source>
        <translation>
            <numerusform>Le slot prend bien du travail&#xa0;: %n job y démarre.</numerusform>
            <numerusform>Le slot prend bien du travail&#xa0;: %n jobs y démarrent.</numerusform>
        </translation>
    </message>
    <message>
        <source>The slot has no Requirements, so it matches nothing.</source>
        <translation>Le slot n’a pas de Requirements, il ne correspond donc à rien.</translation>
    </message>
    <message>
        <source>The slot in which the job is running.</source>
        <translation>Le slot dans lequel tourne le job.</translation>
    </message>
    <message>
        <source>The slot in which the job last ran.</source>
        <translation>Le slot dans lequel le job a tourné en dernier.</translation>
    </message>
    <message>
        <source>The slot is not on offer to the negotiator.</source>
        <translation>Le slot n’est pas proposé au négociateur.</translation>
    </message>
    <message>
        <source>The slot is running a job of %1.</source>
        <translation>Le slot exécute un job de %1.</translation>
    </message>
    <message>
        <source>The slot types&apos; shares add up to more than the machine.</source>
        <translation>Les parts des types de slot totalisent plus que la machine.</translation>
    </message>
    <message>
        <source>The slot weight that a submitter is using at this point of the cycle.</source>
        <translation>Le poids de slots qu’utilise un soumetteur à ce point du cycle.</translation>
    </message>
    <message>
        <source>The slot weight that a submitter&apos;s group is using at this point of the cycle.</source>
        <translation>Le poids de slots qu’utilise le groupe d’un soumetteur à ce point du cycle.</translation>
    </message>
    <message>
        <source>The slot weight that the group is using.</source>
        <translation>Le poids de slots qu’utilise le groupe.</translation>
    </message>
    <message>
        <source>The slot weight that the group may use in this round.</source>
        <translation>Le poids de slots que le groupe peut utiliser à ce tour.</translation>
    </message>
    <message>
        <source>The slot weight that the holder&apos;s group is using.</source>
        <translation>Le poids de slots qu’utilise le groupe de l’occupant.</translation>
    </message>
    <message>
        <source>The slot weight that the job&apos;s submitter is using.</source>
        <translation>Le poids de slots qu’utilise le soumetteur du job.</translation>
    </message>
    <message>
        <source>The slot weight that the slot&apos;s holder is using.</source>
        <translation>Le poids de slots qu’utilise l’occupant du slot.</translation>
    </message>
    <message>
        <source>The slot weight that the submitter&apos;s group is using.</source>
        <translation>Le poids de slots qu’utilise le groupe du soumetteur.</translation>
    </message>
    <message>
        <source>The slot&apos;s RANK policy.</source>
        <translation>La politique RANK du slot.</translation>
    </message>
    <message>
        <source>The slot&apos;s Requirements are not true</source>
        <translation>Les Requirements du slot ne sont pas vrais</translation>
    </message>
    <message>
        <source>The slot&apos;s START policy.</source>
        <translation>La politique START du slot.</translation>
    </message>
    <message>
        <source>The slot&apos;s name, such as slot1_2@node1.example.org.</source>
        <translation>Le nom du slot, par exemple slot1_2@node1.example.org.</translation>
    </message>
    <message>
        <source>The slot&apos;s number. A dynamic slot has its parent&apos;s.</source>
        <translation>Le numéro du slot. Un slot dynamique a celui de son parent.</translation>
    </message>
    <message>
        <source>The slot&apos;s rank for the job that it is running.</source>
        <translation>Le rang que le slot donne au job qu’il exécute.</translation>
    </message>
    <message>
        <source>The slot&apos;s share of memory and swap space.</source>
        <translation>La part de mémoire et d’espace d’échange du slot.</translation>
    </message>
    <message>
        <source>The slots on the machine, dynamic ones included.</source>
        <translation>Les slots de la machine, y compris les dynamiques.</translation>
    </message>
    <message>
        <source>The slots that refuse it</source>
        <translation>Les slots qui le refusent</translation>
    </message>
    <message>
        <source>The startd carves a dynamic slot, which evaluates START again and refuses the job. A dynamic slot has neither PartitionableSlot nor the Child lists, and only the resources that were carved.</source>
        <translation>Le startd taille un slot dynamique, qui réévalue START et refuse le job. Un slot dynamique n’a ni PartitionableSlot ni les listes Child, et n’a que les ressources taillées pour lui.</translation>
    </message>
    <message>
        <source>The startd exits after this long with no claim.</source>
        <translation>Le startd s’arrête après cette durée sans réservation.</translation>
    </message>
    <message>
        <source>The startd of %1 exits, because “%2” is neither a share such as 25% nor an amount of a resource that it has.</source>
        <translation>Le startd de %1 s’arrête, car «&#xa0;%2&#xa0;» n’est ni une part telle que 25% ni une quantité d’une ressource qu’il possède.</translation>
    </message>
    <message>
        <source>The startd refuses the claim on its leftovers, because its own Child lists do not yet name the user of the slot that it has just carved. The job waits for the next cycle.</source>
        <translation>Le startd refuse la réservation de ses reliquats, car ses listes Child ne nomment pas encore l’utilisateur du slot qu’il vient de tailler. Le job attend le cycle suivant.</translation>
    </message>
    <message>
        <source>The startd refuses the claim, because too little is left for the request.</source>
        <translation>Le startd refuse la réservation, car il reste trop peu pour la demande.</translation>
    </message>
    <message>
        <source>The startd refuses the claim: by its own ad, its START is not true for this job.</source>
        <translation>Le startd refuse la réservation&#xa0;: d’après sa propre annonce, son START n’est pas vrai pour ce job.</translation>
    </message>
    <message>
        <source>The static quotas add up to %1, but the project&apos;s slots have only %2 cores, so they cannot all be met.</source>
        <translation>Les quotas statiques totalisent %1, mais les slots du projet n’ont que %2 cœurs&#xa0;; ils ne peuvent donc pas tous être honorés.</translation>
    </message>
    <message>
        <source>The static quotas within %1 add up to %2, but %1 itself has only %3, so they cannot all be met.</source>
        <translation>Les quotas statiques au sein de %1 totalisent %2, mais %1 lui-même n’a que %3&#xa0;; ils ne peuvent donc pas tous être honorés.</translation>
    </message>
    <message>
        <source>The status with which the program ended. A job that a signal ended lacks it.</source>
        <translation>Le code avec lequel le programme s’est terminé. Un job terminé par un signal ne l’a pas.</translation>
    </message>
    <message>
        <source>The subcode that a job evicted by SYSTEM_PERIODIC_VACATE carries.</source>
        <translation>Le sous-code que porte un job évincé par SYSTEM_PERIODIC_VACATE.</translation>
    </message>
    <message>
        <source>The subcode that a job evicted by this rule carries.</source>
        <translation>Le sous-code que porte un job évincé par cette règle.</translation>
    </message>
    <message>
        <source>The subcode that a job held by SYSTEM_PERIODIC_HOLD carries.</source>
        <translation>Le sous-code que porte un job retenu par SYSTEM_PERIODIC_HOLD.</translation>
    </message>
    <message>
        <source>The subcode that a job held by this rule carries.</source>
        <translation>Le sous-code que porte un job retenu par cette règle.</translation>
    </message>
    <message>
        <source>The subject of the job&apos;s proxy certificate.</source>
        <translation>Le sujet du certificat proxy du job.</translation>
    </message>
    <message>
        <source>The submission fails, because in a transform “if” takes an expression only when it is true. Write “EVALMACRO test %1”, and then “if $(test)”.</source>
        <translation>La soumission échoue, car dans une transformation «&#xa0;if&#xa0;» n’accepte une expression que si elle est vraie. Écrivez «&#xa0;EVALMACRO test %1&#xa0;», puis «&#xa0;if $(test)&#xa0;».</translation>
    </message>
    <message>
        <source>The submitter has its fair share, which is %1.</source>
        <translation>Le soumetteur a sa part équitable, qui est de %1.</translation>
    </message>
    <message>
        <source>The submitter has reached its ceiling of %1.</source>
        <translation>Le soumetteur a atteint son plafond de %1.</translation>
    </message>
    <message>
        <source>The submitter of each dynamic slot, with the domain.</source>
        <translation>Le soumetteur de chaque slot dynamique, avec le domaine.</translation>
    </message>
    <message>
        <source>The submitter&apos;s login name, without a domain.</source>
        <translation>L’identifiant de connexion du soumetteur, sans domaine.</translation>
    </message>
    <message>
        <source>The submitter&apos;s name with the domain, as in alice@example.org.</source>
        <translation>Le nom du soumetteur avec le domaine, comme dans alice@example.org.</translation>
    </message>
    <message>
        <source>The tables that userMap() can use in this daemon.</source>
        <translation>Les tables que userMap() peut utiliser dans ce démon.</translation>
    </message>
    <message>
        <source>The tables that userMap() can use.</source>
        <translation>Les tables que userMap() peut utiliser.</translation>
    </message>
    <message>
        <source>The template on line %1 sets %2 again, so this value is lost. Put it after the template.</source>
        <translation>Le modèle de la ligne %1 redéfinit %2, cette valeur est donc perdue. Placez-la après le modèle.</translation>
    </message>
    <message>
        <source>The text after the colon may hold only names, numbers, commas and parentheses, so this is not expanded. Put that text in a macro of its own.</source>
        <translation>Le texte après les deux-points ne peut contenir que des noms, des nombres, des virgules et des parenthèses&#xa0;; ceci n’est donc pas développé. Mettez ce texte dans sa propre macro.</translation>
    </message>
    <message>
        <source>The text in lower case.</source>
        <translation>Le texte en minuscules.</translation>
    </message>
    <message>
        <source>The text in upper case.</source>
        <translation>Le texte en majuscules.</translation>
    </message>
    <message>
        <source>The text is not a ClassAd expression, for a reason that no other rule names.</source>
        <translation>Le texte n’est pas une expression ClassAd, pour une raison qu’aucune autre règle ne nomme.</translation>
    </message>
    <message>
        <source>The text of an attribute of this ad, unevaluated.</source>
        <translation>Le texte d’un attribut de cette annonce, non évalué.</translation>
    </message>
    <message>
        <source>The text with every match of the pattern replaced.</source>
        <translation>Le texte où chaque occurrence du motif est remplacée.</translation>
    </message>
    <message>
        <source>The text with the pattern&apos;s first match replaced.</source>
        <translation>Le texte où la première occurrence du motif est remplacée.</translation>
    </message>
    <message>
        <source>The third argument gives the characters that divide the list, not another item. Put all items in one string.</source>
        <translation>Le troisième argument donne les séparateurs de la liste, pas un autre élément. Mettez tous les éléments dans une seule chaîne.</translation>
    </message>
    <message>
        <source>The time after which a cycle is cut short.</source>
        <translation>La durée au bout de laquelle un cycle est interrompu.</translation>
    </message>
    <message>
        <source>The time between a machine&apos;s reports to the collector.</source>
        <translation>L’intervalle entre deux rapports d’une machine au collecteur.</translation>
    </message>
    <message>
        <source>The time between decisions to drain.</source>
        <translation>L’intervalle entre deux décisions de drainage.</translation>
    </message>
    <message>
        <source>The time between evaluations of a claimed slot&apos;s policy.</source>
        <translation>L’intervalle entre deux évaluations de la politique d’un slot réservé.</translation>
    </message>
    <message>
        <source>The time between the schedd&apos;s reports to the collector.</source>
        <translation>L’intervalle entre deux rapports du schedd au collecteur.</translation>
    </message>
    <message>
        <source>The time in which past usage loses half its weight.</source>
        <translation>La durée en laquelle l’usage passé perd la moitié de son poids.</translation>
    </message>
    <message>
        <source>The time of day on the machine, counted from midnight.</source>
        <translation>L’heure sur la machine, comptée depuis minuit.</translation>
    </message>
    <message>
        <source>The time of the job&apos;s finished runs, multiplied by slot weight.</source>
        <translation>La durée des exécutions terminées du job, multipliée par le poids du slot.</translation>
    </message>
    <message>
        <source>The time on a slot after which the job is held.</source>
        <translation>Le temps passé sur un slot au bout duquel le job est retenu.</translation>
    </message>
    <message>
        <source>The time since anyone typed on the machine, remotely or not.</source>
        <translation>Le temps écoulé depuis la dernière frappe sur la machine, à distance ou non.</translation>
    </message>
    <message>
        <source>The time since local midnight.</source>
        <translation>Le temps écoulé depuis minuit, heure locale.</translation>
    </message>
    <message>
        <source>The time since the machine&apos;s own keyboard or mouse was used.</source>
        <translation>Le temps écoulé depuis l’usage du clavier ou de la souris de la machine elle-même.</translation>
    </message>
    <message>
        <source>The time that one schedd may take up in a cycle.</source>
        <translation>Le temps qu’un schedd peut prendre dans un cycle.</translation>
    </message>
    <message>
        <source>The time that one submitter may take up in a cycle.</source>
        <translation>Le temps qu’un soumetteur peut prendre dans un cycle.</translation>
    </message>
    <message>
        <source>The time that the job&apos;s finished runs took. The present run is not counted until it ends.</source>
        <translation>La durée des exécutions terminées du job. L’exécution en cours ne compte qu’à sa fin.</translation>
    </message>
    <message>
        <source>The times of cron jobs are not modelled, so these jobs match no slot.</source>
        <translation>Les horaires des jobs cron ne sont pas modélisés&#xa0;; ces jobs ne correspondent donc à aucun slot.</translation>
    </message>
    <message>
        <source>The total of a list. Undefined items are skipped.</source>
        <translation>La somme d’une liste. Les éléments undefined sont ignorés.</translation>
    </message>
    <message>
        <source>The total of the numbers in the list.</source>
        <translation>La somme des nombres de la liste.</translation>
    </message>
    <message>
        <source>The transforms that rewrite every new job, in order.</source>
        <translation>Les transformations qui réécrivent tout nouveau job, dans l’ordre.</translation>
    </message>
    <message>
        <source>The two ads are called MY and TARGET, so %1 is undefined.</source>
        <translation>Les deux annonces s’appellent MY et TARGET&#xa0;; %1 est donc undefined.</translation>
    </message>
    <message>
        <source>The universe of a job that names none.</source>
        <translation>L’univers d’un job qui n’en nomme pas.</translation>
    </message>
    <message>
        <source>The user of each dynamic slot, with the domain.</source>
        <translation>L’utilisateur de chaque slot dynamique, avec le domaine.</translation>
    </message>
    <message>
        <source>The user part of AccountingGroup.</source>
        <translation>La partie utilisateur d’AccountingGroup.</translation>
    </message>
    <message>
        <source>The user whose job holds the slot, with the domain.</source>
        <translation>L’utilisateur dont le job occupe le slot, avec le domaine.</translation>
    </message>
    <message>
        <source>The user&apos;s home folder.</source>
        <translation>Le dossier personnel de l’utilisateur.</translation>
    </message>
    <message>
        <source>The users and hosts that are refused this level of access.</source>
        <translation>Les utilisateurs et les hôtes à qui ce niveau d’accès est refusé.</translation>
    </message>
    <message>
        <source>The users and hosts that have this level of access.</source>
        <translation>Les utilisateurs et les hôtes qui ont ce niveau d’accès.</translation>
    </message>
    <message>
        <source>The vacate time, 600 seconds by default, is taken out of the retirement time.</source>
        <translation>Le délai d’évacuation, de 600 secondes par défaut, est pris sur le délai de grâce.</translation>
    </message>
    <message>
        <source>The value as a boolean. Numbers other than zero are true.</source>
        <translation>La valeur en booléen. Les nombres non nuls sont vrais.</translation>
    </message>
    <message>
        <source>The value as a real number, so that a division keeps its fraction.</source>
        <translation>La valeur en nombre réel, pour qu’une division garde sa partie fractionnaire.</translation>
    </message>
    <message>
        <source>The value as an integer, with any fraction dropped. Of a string it reads the leading number.</source>
        <translation>La valeur en entier, sans partie fractionnaire. D’une chaîne, elle lit le nombre initial.</translation>
    </message>
    <message>
        <source>The value as text.</source>
        <translation>La valeur sous forme de texte.</translation>
    </message>
    <message>
        <source>The value itself. The daemon logs each step of its evaluation.</source>
        <translation>La valeur elle-même. Le démon journalise chaque étape de son évaluation.</translation>
    </message>
    <message>
        <source>The value of %1 ends here, and HTCondor reads line %2 as a statement of its own. Only a backslash joins a line to the very next.</source>
        <translation>La valeur de %1 s’arrête ici, et HTCondor lit la ligne %2 comme une instruction à part. Seule une barre oblique inverse joint une ligne à la suivante.</translation>
    </message>
    <message>
        <source>The value of %1 has a typographic character, as text pasted from a document does. HTCondor does not take it for the plain one.</source>
        <translation>La valeur de %1 contient un caractère typographique, comme un texte collé depuis un document. HTCondor ne le prend pas pour le caractère simple.</translation>
    </message>
    <message>
        <source>The value of %1 never ends, so HTCondor refuses the file. Its last line must be %2.</source>
        <translation>La valeur de %1 ne se termine jamais, HTCondor refuse donc le fichier. Sa dernière ligne doit être %2.</translation>
    </message>
    <message>
        <source>The value of the whole expression starts here.</source>
        <translation>La valeur de toute l’expression naît ici.</translation>
    </message>
    <message>
        <source>The virtual organisation in the job&apos;s proxy certificate.</source>
        <translation>L’organisation virtuelle du certificat proxy du job.</translation>
    </message>
    <message>
        <source>The ways of proving identity at this level, in order of preference.</source>
        <translation>Les moyens de prouver son identité à ce niveau, par ordre de préférence.</translation>
    </message>
    <message>
        <source>The whole days in a length of time.</source>
        <translation>Les jours entiers d’une durée.</translation>
    </message>
    <message>
        <source>The whole of %1 is then undefined, which counts as 0.</source>
        <translation>%1 tout entier est alors undefined, ce qui compte pour 0.</translation>
    </message>
    <message>
        <source>The whole of %1 is then undefined, which sorts below every number.</source>
        <translation>%1 tout entier est alors undefined, ce qui se classe sous tous les nombres.</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1280x720.</source>
        <translation>La taille de la fenêtre, par exemple 1280x720.</translation>
    </message>
    <message>
        <source>The words of the text, divided at blanks and commas or at the given characters.</source>
        <translation>Les mots du texte, séparés aux espaces et aux virgules, ou aux caractères donnés.</translation>
    </message>
    <message>
        <source>The year of a point in time, in the local zone.</source>
        <translation>L’année d’un instant, dans le fuseau local.</translation>
    </message>
    <message>
        <source>The “if” on line %1 has no “endif”.</source>
        <translation>Le «&#xa0;if&#xa0;» de la ligne %1 n’a pas de «&#xa0;endif&#xa0;».</translation>
    </message>
    <message>
        <source>Their %1 is %2.</source>
        <translation>Leur %1 vaut %2.</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Ensuite</translation>
    </message>
    <message numerus="yes">
        <source>Then %n more slot matches.&lt;|&gt;Then %n more slots match.</source>
        <translation>
            <numerusform>Alors %n slot de plus correspond.</numerusform>
            <numerusform>Alors %n slots de plus correspondent.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are machines called %1 already.</source>
        <translation>Il existe déjà des machines nommées %1.</translation>
    </message>
    <message>
        <source>There is a file called %1 already.</source>
        <translation>Il existe déjà un fichier nommé %1.</translation>
    </message>
    <message>
        <source>There is a group called %1 already.</source>
        <translation>Il existe déjà un groupe nommé %1.</translation>
    </message>
    <message>
        <source>There is an entry for %1 already.</source>
        <translation>Il existe déjà une entrée pour %1.</translation>
    </message>
    <message>
        <source>There is no executable %1.</source>
        <translation>Il n’y a pas d’exécutable %1.</translation>
    </message>
    <message>
        <source>There is no expression here.</source>
        <translation>Il n’y a pas d’expression ici.</translation>
    </message>
    <message>
        <source>There is no file of items called “%1”.</source>
        <translation>Il n’y a pas de fichier d’éléments nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no file “%1” in the project.</source>
        <translation>Il n’y a pas de fichier «&#xa0;%1&#xa0;» dans le projet.</translation>
    </message>
    <message>
        <source>There is no file “%1”. A relative path starts from the project&apos;s folder.</source>
        <translation>Il n’y a pas de fichier «&#xa0;%1&#xa0;». Un chemin relatif part du dossier du projet.</translation>
    </message>
    <message>
        <source>There is no fix to offer here.</source>
        <translation>Il n’y a aucune correction à proposer ici.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Il n’y a pas de dossier %1.</translation>
    </message>
    <message>
        <source>There is no function %1, so this is error.</source>
        <translation>Il n’y a pas de fonction %1, ceci vaut donc error.</translation>
    </message>
    <message>
        <source>There is no function %1, so this is error. Did you mean %2?</source>
        <translation>Il n’y a pas de fonction %1, ceci vaut donc error. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>There is no list called %1.</source>
        <translation>Il n’y a pas de liste nommée %1.</translation>
    </message>
    <message>
        <source>There is no number to choose from.</source>
        <translation>Il n’y a aucun nombre parmi lesquels choisir.</translation>
    </message>
    <message>
        <source>There is no project here: no condor_config, matchbook.toml, dump or submit file.</source>
        <translation>Il n’y a pas de projet ici&#xa0;: ni condor_config, ni matchbook.toml, ni export, ni fichier de soumission.</translation>
    </message>
    <message>
        <source>There is no rule called %1, so this silences nothing.</source>
        <translation>Il n’y a pas de règle nommée %1, ceci ne fait donc rien taire.</translation>
    </message>
    <message>
        <source>There is no such example. Choose from: %1.</source>
        <translation>Cet exemple n’existe pas. Choisissez parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>There is no such language. Choose from: %1.</source>
        <translation>Cette langue n’existe pas. Choisissez parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no such slot.</source>
        <translation>Ce slot n’existe pas.</translation>
    </message>
    <message>
        <source>There is nothing to check: no condor_config, matchbook.toml, dump or submit file.</source>
        <translation>Rien à vérifier&#xa0;: ni condor_config, ni matchbook.toml, ni export, ni fichier de soumission.</translation>
    </message>
    <message>
        <source>These files were opened by themselves. Open their folder as a project to change this.</source>
        <translation>Ces fichiers ont été ouverts isolément. Ouvrez leur dossier comme projet pour modifier ceci.</translation>
    </message>
    <message>
        <source>These jobs are not in the queue.</source>
        <translation>Ces jobs ne sont pas dans la file d’attente.</translation>
    </message>
    <message>
        <source>These machines would take the pool past the limit of %L1 slots.</source>
        <translation>Ces machines porteraient le pool au-delà de la limite de %L1 slots.</translation>
    </message>
    <message>
        <source>These quotes are typographic. HTCondor reads only the plain &quot;.</source>
        <translation>Ces guillemets sont typographiques. HTCondor ne lit que le guillemet droit &quot;.</translation>
    </message>
    <message>
        <source>This $ is not expanded. A macro is written $(NAME), and an attribute needs no $.</source>
        <translation>Ce $ n’est pas développé. Une macro s’écrit $(NAME), et un attribut n’a pas besoin de $.</translation>
    </message>
    <message>
        <source>This %1 closes nothing.</source>
        <translation>Ce %1 ne ferme rien.</translation>
    </message>
    <message>
        <source>This %1 does not belong here.</source>
        <translation>Ce %1 n’a pas sa place ici.</translation>
    </message>
    <message>
        <source>This %1 has no closing %2.</source>
        <translation>Il manque à ce %1 son %2 fermant.</translation>
    </message>
    <message>
        <source>This &lt;%1&gt; element is not a ClassAd value.</source>
        <translation>Cet élément &lt;%1&gt; n’est pas une valeur ClassAd.</translation>
    </message>
    <message>
        <source>This ? needs a : and a value for when the test fails.</source>
        <translation>Il faut à ce&#xa0;? un&#xa0;: et une valeur pour le cas où le test échoue.</translation>
    </message>
    <message>
        <source>This ad has %1 twice, and the last one holds. If a new ad starts here, put a blank line before it.</source>
        <translation>Cette annonce contient deux fois %1, et le dernier l’emporte. Si une nouvelle annonce commence ici, faites-la précéder d’une ligne vide.</translation>
    </message>
    <message>
        <source>This adds to the configuration. A quota is a number of CPUs, or a percentage of what the parent has.</source>
        <translation>Ceci complète la configuration. Un quota est un nombre de CPU, ou un pourcentage de ce qu’a le parent.</translation>
    </message>
    <message>
        <source>This asks for more than the limit of %L1 jobs.</source>
        <translation>Ceci demande plus que la limite de %L1 jobs.</translation>
    </message>
    <message>
        <source>This attribute is longer than the limit of %1 MB.</source>
        <translation>Cet attribut dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>This backslash makes the next line part of %1, so that line does nothing of its own.</source>
        <translation>Cette barre oblique inverse rattache la ligne suivante à %1&#xa0;; cette ligne n’a donc aucun effet propre.</translation>
    </message>
    <message>
        <source>This builds on each imported slot&apos;s own %1.</source>
        <translation>Ceci complète le %1 propre à chaque slot importé.</translation>
    </message>
    <message>
        <source>This comes after the last queue statement, so it applies to no job, and condor_submit refuses the file.</source>
        <translation>Ceci vient après la dernière instruction queue&#xa0;: cela ne s’applique à aucun job, et condor_submit refuse le fichier.</translation>
    </message>
    <message>
        <source>This comment ends the value of %1, and the lines after it are not part of it. End the comment with a backslash, or move it out.</source>
        <translation>Ce commentaire termine la valeur de %1, et les lignes suivantes n’en font pas partie. Finissez le commentaire par une barre oblique inverse, ou déplacez-le.</translation>
    </message>
    <message>
        <source>This comment has no closing */.</source>
        <translation>Il manque à ce commentaire son */ fermant.</translation>
    </message>
    <message>
        <source>This computer has no %1. Run the commands in an empty folder on one that has, then open that folder here.</source>
        <translation>Cet ordinateur n’a pas %1. Lancez les commandes dans un dossier vide d’un ordinateur qui l’a, puis ouvrez ce dossier ici.</translation>
    </message>
    <message>
        <source>This entry needs “%1”.</source>
        <translation>Il manque «&#xa0;%1&#xa0;» à cette entrée.</translation>
    </message>
    <message>
        <source>This expression is nested too deeply, or is too long a chain, for HTCondor.</source>
        <translation>Cette expression est trop imbriquée, ou forme une suite trop longue, pour HTCondor.</translation>
    </message>
    <message>
        <source>This file cannot be read: %1.</source>
        <translation>Impossible de lire ce fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This file cannot be saved: %1.</source>
        <translation>Impossible d’enregistrer ce fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This file exists already, so nothing was written. Choose another folder.</source>
        <translation>Ce fichier existe déjà, rien n’a donc été écrit. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>This file exists already. Import into a new folder.</source>
        <translation>Ce fichier existe déjà. Importez dans un nouveau dossier.</translation>
    </message>
    <message>
        <source>This file holds no ad.</source>
        <translation>Ce fichier ne contient aucune annonce.</translation>
    </message>
    <message>
        <source>This file is larger than the limit of %1 MB.</source>
        <translation>Ce fichier dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>This file is too large to show as text. Its ads can be edited in the Ads tab.</source>
        <translation>Ce fichier est trop gros pour être affiché comme texte. Ses annonces se modifient dans l’onglet Annonces.</translation>
    </message>
    <message>
        <source>This finds a machine with such a GPU, but the job is given none. Set request_gpus.</source>
        <translation>Ceci trouve une machine dotée d’un tel GPU, mais le job n’en reçoit aucun. Définissez request_gpus.</translation>
    </message>
    <message>
        <source>This finds a slot with enough %1, but the job is given only the %2 that it requests. Set request_%3.</source>
        <translation>Ceci trouve un slot ayant assez de %1, mais le job ne reçoit que les %2 qu’il demande. Définissez request_%3.</translation>
    </message>
    <message>
        <source>This folder cannot be created.</source>
        <translation>Impossible de créer ce dossier.</translation>
    </message>
    <message>
        <source>This function takes the name of a knob, without $( ), or an expression with no macros.</source>
        <translation>Cette fonction prend le nom d’un paramètre, sans $( ), ou une expression sans macros.</translation>
    </message>
    <message>
        <source>This is not a date. Write one like &quot;2026-01-31T14:00:00&quot;.</source>
        <translation>Ce n’est pas une date. Écrivez-la comme &quot;2026-01-31T14:00:00&quot;.</translation>
    </message>
    <message>
        <source>This is not a length of time. Write one like &quot;1+02:30:00&quot;.</source>
        <translation>Ce n’est pas une durée. Écrivez-la comme &quot;1+02:30:00&quot;.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Ce n’est pas une expression régulière&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is not an attribute with a name and a value: %1</source>
        <translation>Ce n’est pas un attribut avec un nom et une valeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Ce n’est pas du JSON valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is not valid TOML. %1</source>
        <translation>Ce n’est pas du TOML valide. %1</translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <translation>Ce n’est pas du XML valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is the pool before the first cycle.</source>
        <translation>Voici le pool avant le premier cycle.</translation>
    </message>
    <message>
        <source>This is worth %1, but in the default part of %2 each free core is worth 100000, so it decides only between slots of equal size.</source>
        <translation>Ceci vaut %1, mais dans la partie par défaut de %2 chaque cœur libre vaut 100000&#xa0;; cela ne départage donc que des slots de même taille.</translation>
    </message>
    <message>
        <source>This job</source>
        <translation>Ce job</translation>
    </message>
    <message>
        <source>This line is ignored, because the file also sets +Requirements.</source>
        <translation>Cette ligne est ignorée, car le fichier définit aussi +Requirements.</translation>
    </message>
    <message>
        <source>This line is left out. In a schedd, a pattern misses the attributes that a cluster&apos;s jobs share.</source>
        <translation>Cette ligne est omise. Dans un schedd, un motif manque les attributs communs aux jobs d’un cluster.</translation>
    </message>
    <message>
        <source>This line is neither NAME = value nor a queue statement. If it belongs to the line before it, that line needs a backslash at its end.</source>
        <translation>Cette ligne n’est ni NOM = valeur ni une instruction queue. Si elle prolonge la précédente, celle-ci doit finir par une barre oblique inverse.</translation>
    </message>
    <message>
        <source>This line is not of the form NAME = value. If it belongs to the line before it, that line needs a backslash at its end.</source>
        <translation>Cette ligne n’est pas de la forme NOM = valeur. Si elle prolonge la précédente, celle-ci doit finir par une barre oblique inverse.</translation>
    </message>
    <message>
        <source>This list of items never ends. Its last line must be “)”.</source>
        <translation>Cette liste ne se termine jamais. Sa dernière ligne doit être «&#xa0;)&#xa0;».</translation>
    </message>
    <message>
        <source>This makes %1 just %2. Multiply it if you meant a larger unit.</source>
        <translation>Ainsi, %1 ne vaut que %2. Multipliez si vous pensiez à une unité plus grande.</translation>
    </message>
    <message>
        <source>This needs file transfer, which should_transfer_files = NO turns off.</source>
        <translation>Ceci demande le transfert de fichiers, que should_transfer_files = NO désactive.</translation>
    </message>
    <message>
        <source>This only looks like the plain character &quot;%1&quot;, and HTCondor cannot read it.</source>
        <translation>Ceci ne fait que ressembler au caractère simple &quot;%1&quot;, et HTCondor ne peut pas le lire.</translation>
    </message>
    <message>
        <source>This pair</source>
        <translation>Paire</translation>
    </message>
    <message>
        <source>This pastes in “%1”, but an expression takes no units. The attribute %2 has the plain number.</source>
        <translation>Ceci insère «&#xa0;%1&#xa0;», mais une expression ne prend pas d’unités. L’attribut %2 contient le nombre seul.</translation>
    </message>
    <message>
        <source>This pattern does not compile (%1), so the call is error.</source>
        <translation>Ce motif ne se compile pas (%1), l’appel vaut donc error.</translation>
    </message>
    <message>
        <source>This pool has no accounting groups, so all submitters share it by priority: see Factors.</source>
        <translation>Ce pool n’a pas de groupes comptables&#xa0;; tous les soumetteurs se le partagent donc selon leur priorité&#xa0;: voir Facteurs.</translation>
    </message>
    <message>
        <source>This project has no jobs yet. Describe some, or drop a submit file or the output of condor_q -long on this window.</source>
        <translation>Ce projet n’a pas encore de jobs. Décrivez-en, ou déposez un fichier de soumission ou la sortie de condor_q -long sur cette fenêtre.</translation>
    </message>
    <message>
        <source>This project has no machines yet. Describe some, import them, or drop the output of condor_status -long on this window.</source>
        <translation>Ce projet n’a pas encore de machines. Décrivez-en, importez-en, ou déposez la sortie de condor_status -long sur cette fenêtre.</translation>
    </message>
    <message>
        <source>This project is in format %1, and this Matchbook reads only up to format %2. Open it with a newer one.</source>
        <translation>Ce projet est au format %1, et ce Matchbook ne lit que jusqu’au format %2. Ouvrez-le avec une version plus récente.</translation>
    </message>
    <message>
        <source>This releases a job however often it has failed. Limit it with NumHolds or NumJobStarts.</source>
        <translation>Ceci libère un job quel que soit le nombre de ses échecs. Limitez-le avec NumHolds ou NumJobStarts.</translation>
    </message>
    <message>
        <source>This replaces each imported slot&apos;s own %1.</source>
        <translation>Ceci remplace le %1 propre à chaque slot importé.</translation>
    </message>
    <message>
        <source>This replaces the list that %1 set, so “%2” is lost. To add to it, begin with %3.</source>
        <translation>Ceci remplace la liste définie par %1&#xa0;; «&#xa0;%2&#xa0;» est donc perdu. Pour la compléter, commencez par %3.</translation>
    </message>
    <message>
        <source>This replaces the value that %1 gave %2; the two are not combined.</source>
        <translation>Ceci remplace la valeur que %1 donnait à %2&#xa0;; les deux ne sont pas combinées.</translation>
    </message>
    <message>
        <source>This rule is no longer in matchbook.toml.</source>
        <translation>Cette règle n’est plus dans matchbook.toml.</translation>
    </message>
    <message>
        <source>This runs your own HTCondor tools, which only read. Claim ids and job environments are left out.</source>
        <translation>Ceci exécute vos propres outils HTCondor, en lecture seule. Les identifiants de réservation et l’environnement des jobs sont omis.</translation>
    </message>
    <message>
        <source>This setting is plain text, so quotes become part of it.</source>
        <translation>Ce réglage est du texte brut, les guillemets en font donc partie.</translation>
    </message>
    <message>
        <source>This slot</source>
        <translation>Ce slot</translation>
    </message>
    <message>
        <source>This test heeds case, and %1 never gives this spelling.</source>
        <translation>Ce test est sensible à la casse, et %1 ne donne jamais cette graphie.</translation>
    </message>
    <message>
        <source>This test heeds case, and the value of %1 is spelt “%2”.</source>
        <translation>Ce test est sensible à la casse, et la valeur de %1 s’écrit «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This tests a string, which is never undefined, and not the attribute of that name.</source>
        <translation>Ceci teste une chaîne, qui n’est jamais undefined, et non l’attribut de ce nom.</translation>
    </message>
    <message>
        <source>This value expands past the limit of %1 MB or %L2 macros.</source>
        <translation>Cette valeur se développe au-delà de la limite de %1 Mo ou de %L2 macros.</translation>
    </message>
    <message>
        <source>This value grows past the limit of %1 MB.</source>
        <translation>Cette valeur dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>This writes a submit file, and says in matchbook.toml who submits it.</source>
        <translation>Ceci écrit un fichier de soumission, et indique dans matchbook.toml qui le soumet.</translation>
    </message>
    <message>
        <source>This “%1” has no “if” before it.</source>
        <translation>Ce «&#xa0;%1&#xa0;» n’est précédé d’aucun «&#xa0;if&#xa0;».</translation>
    </message>
    <message>
        <source>Through ssh</source>
        <translation>Par ssh</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>To apply this</source>
        <translation>Pour appliquer ceci</translation>
    </message>
    <message>
        <source>Too few resources</source>
        <translation>Ressources insuffisantes</translation>
    </message>
    <message>
        <source>True in a Docker job.</source>
        <translation>Vrai dans un job Docker.</translation>
    </message>
    <message>
        <source>True in a container job.</source>
        <translation>Vrai dans un job en conteneur.</translation>
    </message>
    <message>
        <source>True in a job that was submitted as nice.</source>
        <translation>Vrai dans un job soumis en mode «&#xa0;nice&#xa0;».</translation>
    </message>
    <message>
        <source>True in a partitionable slot. Other slots lack it, dynamic ones too.</source>
        <translation>Vrai dans un slot partitionnable. Les autres slots ne l’ont pas, même les dynamiques.</translation>
    </message>
    <message>
        <source>True in a slot that was cut from a partitionable one. Other slots lack it.</source>
        <translation>Vrai dans un slot taillé dans un slot partitionnable. Les autres slots ne l’ont pas.</translation>
    </message>
    <message>
        <source>True in an interactive job.</source>
        <translation>Vrai dans un job interactif.</translation>
    </message>
    <message>
        <source>True in the ad that stands for a sleeping machine.</source>
        <translation>Vrai dans l’annonce qui représente une machine en veille.</translation>
    </message>
    <message>
        <source>True where Docker jobs can run.</source>
        <translation>Vrai là où les jobs Docker peuvent tourner.</translation>
    </message>
    <message>
        <source>True where Java jobs can run.</source>
        <translation>Vrai là où les jobs Java peuvent tourner.</translation>
    </message>
    <message>
        <source>True where Singularity or Apptainer works.</source>
        <translation>Vrai là où Singularity ou Apptainer fonctionne.</translation>
    </message>
    <message>
        <source>True where container jobs can run.</source>
        <translation>Vrai là où les jobs en conteneur peuvent tourner.</translation>
    </message>
    <message>
        <source>True while the machine is being drained.</source>
        <translation>Vrai pendant le drainage de la machine.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Two values stand side by side.</source>
        <translation>Deux valeurs sont côte à côte.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Saisissez une commande</translation>
    </message>
    <message>
        <source>Type an expression, such as &lt;code&gt;START = RequestMemory &amp;lt;= 4096&lt;/code&gt;, to see the value of each of its parts.</source>
        <translation>Saisissez une expression, telle que &lt;code&gt;START = RequestMemory &amp;lt;= 4096&lt;/code&gt;, pour voir la valeur de chacune de ses parties.</translation>
    </message>
    <message>
        <source>Undefined</source>
        <translation>Undefined</translation>
    </message>
    <message>
        <source>Under #opt:strict, HTCondor refuses “:” in an assignment.</source>
        <translation>Sous #opt:strict, HTCondor refuse «&#xa0;:&#xa0;» dans une affectation.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Updating. This is the result from before.</source>
        <translation>Mise à jour en cours. Voici le résultat précédent.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Usage</translation>
    </message>
    <message>
        <source>Use SET</source>
        <translation>Utiliser SET</translation>
    </message>
    <message>
        <source>Use grid_resource.</source>
        <translation>Utilisez grid_resource.</translation>
    </message>
    <message>
        <source>Use plain characters</source>
        <translation>Utiliser des caractères simples</translation>
    </message>
    <message>
        <source>Use the ALLOW knob for the same level.</source>
        <translation>Utilisez le paramètre ALLOW du même niveau.</translation>
    </message>
    <message>
        <source>Use the DENY knob for the same level.</source>
        <translation>Utilisez le paramètre DENY du même niveau.</translation>
    </message>
    <message>
        <source>Use the NUM_SLOTS_TYPE knob with the same number.</source>
        <translation>Utilisez le paramètre NUM_SLOTS_TYPE de même numéro.</translation>
    </message>
    <message>
        <source>Use the Project&apos;s Clock</source>
        <translation>Utiliser l’horloge du projet</translation>
    </message>
    <message>
        <source>Use the SLOT_TYPE knob with the same number.</source>
        <translation>Utilisez le paramètre SLOT_TYPE de même numéro.</translation>
    </message>
    <message>
        <source>Use the time since then</source>
        <translation>Utiliser le temps écoulé depuis</translation>
    </message>
    <message>
        <source>Use “=”</source>
        <translation>Utiliser «&#xa0;=&#xa0;»</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Utilisateur</translation>
    </message>
    <message>
        <source>Uses the negotiator&apos;s SLOT_WEIGHT even for slots that have their own.</source>
        <translation>Utilise le SLOT_WEIGHT du négociateur même pour les slots qui ont le leur.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Value now</source>
        <translation>Valeur actuelle</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Variables for the program, as in &quot;A=1 B=2&quot;.</source>
        <translation>Des variables pour le programme, comme dans &quot;A=1 B=2&quot;.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Attente</translation>
    </message>
    <message>
        <source>Waits for the results, saves the window as a picture and exits.</source>
        <translation>Attend les résultats, enregistre la fenêtre en image et quitte.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>What a slot must offer. condor_submit adds tests of the platform, the requests and file access.</source>
        <translation>Ce qu’un slot doit offrir. condor_submit y ajoute des tests de la plateforme, des demandes et de l’accès aux fichiers.</translation>
    </message>
    <message>
        <source>What an admin would set with condor_userprio. A submitter takes part once it has jobs.</source>
        <translation>Ce qu’un administrateur fixerait avec condor_userprio. Un soumetteur participe dès qu’il a des jobs.</translation>
    </message>
    <message>
        <source>What each GPU must offer, in terms of its own properties such as Capability. It needs request_gpus.</source>
        <translation>Ce que doit offrir chaque GPU, selon ses propres propriétés telles que Capability. Demande request_gpus.</translation>
    </message>
    <message>
        <source>What each of the job&apos;s GPUs must offer.</source>
        <translation>Ce que doit offrir chaque GPU du job.</translation>
    </message>
    <message>
        <source>What is left after each step</source>
        <translation>Ce qui reste après chaque étape</translation>
    </message>
    <message>
        <source>What it asks for, clause by clause</source>
        <translation>Ce qu’il demande, clause par clause</translation>
    </message>
    <message>
        <source>What it is due by priorities alone</source>
        <translation>Ce qui lui revient d’après les seules priorités</translation>
    </message>
    <message>
        <source>What kind of slot this is.</source>
        <translation>De quelle sorte est ce slot.</translation>
    </message>
    <message>
        <source>What the job asks of a slot.</source>
        <translation>Ce que le job exige d’un slot.</translation>
    </message>
    <message>
        <source>What the slot asks of a job: Start, and that the job fits.</source>
        <translation>Ce que le slot exige d’un job&#xa0;: Start, et que le job y tienne.</translation>
    </message>
    <message>
        <source>What the slot costs in fair share, quotas and ceilings.</source>
        <translation>Ce que coûte le slot pour le partage équitable, les quotas et les plafonds.</translation>
    </message>
    <message>
        <source>What the slot is doing within its state.</source>
        <translation>Ce que fait le slot au sein de son état.</translation>
    </message>
    <message>
        <source>What the user is told when a job fails this rule.</source>
        <translation>Ce qui est dit à l’utilisateur quand un job enfreint cette règle.</translation>
    </message>
    <message>
        <source>What to ask about</source>
        <translation>Objet de la question</translation>
    </message>
    <message>
        <source>What waits</source>
        <translation>Ce qui attend</translation>
    </message>
    <message>
        <source>When Activity last changed.</source>
        <translation>Quand Activity a changé pour la dernière fois.</translation>
    </message>
    <message>
        <source>When JobStatus last changed.</source>
        <translation>Quand JobStatus a changé pour la dernière fois.</translation>
    </message>
    <message>
        <source>When State last changed.</source>
        <translation>Quand State a changé pour la dernière fois.</translation>
    </message>
    <message>
        <source>When a slot has been drained enough.</source>
        <translation>Quand un slot est assez drainé.</translation>
    </message>
    <message>
        <source>When an unclaimed slot measures Mips and KFlops again.</source>
        <translation>Quand un slot non réservé mesure à nouveau Mips et KFlops.</translation>
    </message>
    <message>
        <source>When output files are copied back.</source>
        <translation>Quand les fichiers de sortie sont rapatriés.</translation>
    </message>
    <message>
        <source>When the benchmarks last ran, or 0.</source>
        <translation>Quand les tests de performance ont tourné pour la dernière fois, ou 0.</translation>
    </message>
    <message>
        <source>When the collector received this ad.</source>
        <translation>Quand le collecteur a reçu cette annonce.</translation>
    </message>
    <message>
        <source>When the job finished.</source>
        <translation>Quand le job s’est terminé.</translation>
    </message>
    <message>
        <source>When the job first started.</source>
        <translation>Quand le job a démarré pour la première fois.</translation>
    </message>
    <message>
        <source>When the job was last matched.</source>
        <translation>Quand le job a été apparié pour la dernière fois.</translation>
    </message>
    <message>
        <source>When the job was last paused, or 0.</source>
        <translation>Quand le job a été mis en pause pour la dernière fois, ou 0.</translation>
    </message>
    <message>
        <source>When the job was submitted.</source>
        <translation>Quand le job a été soumis.</translation>
    </message>
    <message>
        <source>When the job&apos;s latest run began. It stays after that run has ended.</source>
        <translation>Quand a commencé la dernière exécution du job. Il subsiste après la fin de celle-ci.</translation>
    </message>
    <message>
        <source>When the job&apos;s program is to start.</source>
        <translation>Quand le programme du job doit démarrer.</translation>
    </message>
    <message>
        <source>When the job&apos;s proxy certificate expires.</source>
        <translation>Quand expire le certificat proxy du job.</translation>
    </message>
    <message>
        <source>When the present run&apos;s shadow started.</source>
        <translation>Quand a démarré le shadow de l’exécution en cours.</translation>
    </message>
    <message>
        <source>When the program of the latest run started, after file transfer.</source>
        <translation>Quand a démarré le programme de la dernière exécution, après le transfert des fichiers.</translation>
    </message>
    <message>
        <source>When the run before the latest began.</source>
        <translation>Quand a commencé l’avant-dernière exécution.</translation>
    </message>
    <message>
        <source>When the running job started.</source>
        <translation>Quand le job en cours a démarré.</translation>
    </message>
    <message>
        <source>When the startd started.</source>
        <translation>Quand le startd a démarré.</translation>
    </message>
    <message>
        <source>When to send mail about the job.</source>
        <translation>Quand envoyer un courriel au sujet du job.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Where each job would go first</source>
        <translation>Où irait d’abord chaque job</translation>
    </message>
    <message>
        <source>Where the collector is, with an optional port.</source>
        <translation>Où se trouve le collecteur, avec un port facultatif.</translation>
    </message>
    <message>
        <source>Where the job stands.</source>
        <translation>Où en est le job.</translation>
    </message>
    <message>
        <source>Whether a busy slot consults SUSPEND. If not, it consults PREEMPT.</source>
        <translation>Si un slot occupé consulte SUSPEND. Sinon, il consulte PREEMPT.</translation>
    </message>
    <message>
        <source>Whether a job may take a slot from another submitter. Nothing else compares their priorities, and only the boolean true passes.</source>
        <translation>Si un job peut prendre un slot à un autre soumetteur. Rien d’autre ne compare leurs priorités, et seul le booléen true convient.</translation>
    </message>
    <message>
        <source>Whether a partitionable slot lists its dynamic slots in the Child attributes.</source>
        <translation>Si un slot partitionnable énumère ses slots dynamiques dans les attributs Child.</translation>
    </message>
    <message>
        <source>Whether a signal ended the job&apos;s program. If so, there is no ExitCode.</source>
        <translation>Si un signal a terminé le programme du job. Il n’y a alors pas d’ExitCode.</translation>
    </message>
    <message>
        <source>Whether an evicted job gets a soft signal and time to finish. If not, it is killed at once.</source>
        <translation>Si un job évincé reçoit un signal d’arrêt et du temps pour finir. Sinon, il est tué aussitôt.</translation>
    </message>
    <message>
        <source>Whether an unclaimed slot may run backfill work.</source>
        <translation>Si un slot non réservé peut exécuter du travail de backfill.</translation>
    </message>
    <message>
        <source>Whether backfill work has to stop.</source>
        <translation>Si le travail de backfill doit s’arrêter.</translation>
    </message>
    <message>
        <source>Whether claimed slots are considered at all. False turns off both rank and priority preemption.</source>
        <translation>Si les slots réservés sont pris en compte. False désactive la préemption par rang comme par priorité.</translation>
    </message>
    <message>
        <source>Whether connections at this level are checked for tampering.</source>
        <translation>Si l’intégrité des connexions de ce niveau est vérifiée.</translation>
    </message>
    <message>
        <source>Whether connections at this level are encrypted.</source>
        <translation>Si les connexions de ce niveau sont chiffrées.</translation>
    </message>
    <message>
        <source>Whether connections at this level have to prove who is calling.</source>
        <translation>Si les connexions de ce niveau doivent prouver l’identité de l’appelant.</translation>
    </message>
    <message>
        <source>Whether each hardware thread counts as a core.</source>
        <translation>Si chaque thread matériel compte pour un cœur.</translation>
    </message>
    <message>
        <source>Whether every word of the first list is in the second, heeding case.</source>
        <translation>Si chaque mot de la première liste est dans la seconde, en tenant compte de la casse.</translation>
    </message>
    <message>
        <source>Whether every word of the first list is in the second, ignoring case.</source>
        <translation>Si chaque mot de la première liste est dans la seconde, sans tenir compte de la casse.</translation>
    </message>
    <message>
        <source>Whether files are copied to the slot, or reached through a shared file system.</source>
        <translation>Si les fichiers sont copiés vers le slot, ou atteints par un système de fichiers partagé.</translation>
    </message>
    <message>
        <source>Whether files are copied to the slot.</source>
        <translation>Si les fichiers sont copiés vers le slot.</translation>
    </message>
    <message>
        <source>Whether groups may use quota that others leave unused, unless a group has its own setting.</source>
        <translation>Si les groupes peuvent utiliser le quota laissé par les autres, sauf réglage propre à un groupe.</translation>
    </message>
    <message>
        <source>Whether it accepts what others leave unused</source>
        <translation>S’il accepte ce que les autres laissent inutilisé</translation>
    </message>
    <message>
        <source>Whether slots of this type are cut up to fit the jobs.</source>
        <translation>Si les slots de ce type sont découpés à la mesure des jobs.</translation>
    </message>
    <message>
        <source>Whether slots of this type reuse resources that the other slots leave idle.</source>
        <translation>Si les slots de ce type réutilisent les ressources que les autres slots laissent inactives.</translation>
    </message>
    <message>
        <source>Whether some item of the list is equal by ==, which ignores case.</source>
        <translation>Si un élément de la liste est égal selon ==, qui ignore la casse.</translation>
    </message>
    <message>
        <source>Whether some item of the list is identical by =?=, which heeds case and type.</source>
        <translation>Si un élément de la liste est identique selon =?=, qui tient compte de la casse et du type.</translation>
    </message>
    <message>
        <source>Whether submitters in groups get a second turn, together with those in no group.</source>
        <translation>Si les soumetteurs des groupes ont un second tour, avec ceux qui sont sans groupe.</translation>
    </message>
    <message>
        <source>Whether the comparison holds between every item and the value.</source>
        <translation>Si la comparaison est vraie entre chaque élément et la valeur.</translation>
    </message>
    <message>
        <source>Whether the comparison holds between some item and the value.</source>
        <translation>Si la comparaison est vraie entre au moins un élément et la valeur.</translation>
    </message>
    <message>
        <source>Whether the first version is earlier than the second.</source>
        <translation>Si la première version est antérieure à la seconde.</translation>
    </message>
    <message>
        <source>Whether the first version is later than the second.</source>
        <translation>Si la première version est postérieure à la seconde.</translation>
    </message>
    <message>
        <source>Whether the first version is the same as the second or earlier.</source>
        <translation>Si la première version est égale ou antérieure à la seconde.</translation>
    </message>
    <message>
        <source>Whether the first version is the same as the second or later.</source>
        <translation>Si la première version est égale ou postérieure à la seconde.</translation>
    </message>
    <message>
        <source>Whether the item is one of the words of the list, heeding case.</source>
        <translation>Si l’élément est l’un des mots de la liste, en tenant compte de la casse.</translation>
    </message>
    <message>
        <source>Whether the item is one of the words of the list, ignoring case.</source>
        <translation>Si l’élément est l’un des mots de la liste, sans tenir compte de la casse.</translation>
    </message>
    <message>
        <source>Whether the job is finished when its program ends. If false, it runs again.</source>
        <translation>Si le job est terminé à la fin de son programme. Avec false, il repart.</translation>
    </message>
    <message>
        <source>Whether the job runs in a Singularity container.</source>
        <translation>Si le job tourne dans un conteneur Singularity.</translation>
    </message>
    <message>
        <source>Whether the job&apos;s requests fit in the slot.</source>
        <translation>Si les demandes du job tiennent dans le slot.</translation>
    </message>
    <message>
        <source>Whether the pattern is found anywhere in the text. The option &quot;i&quot; ignores case.</source>
        <translation>Si le motif se trouve quelque part dans le texte. L’option &quot;i&quot; ignore la casse.</translation>
    </message>
    <message>
        <source>Whether the pattern is found in some item of the list.</source>
        <translation>Si le motif se trouve dans un élément de la liste.</translation>
    </message>
    <message>
        <source>Whether the pattern is found in some word of the list.</source>
        <translation>Si le motif se trouve dans un mot de la liste.</translation>
    </message>
    <message>
        <source>Whether the program is copied to the slot.</source>
        <translation>Si le programme est copié vers le slot.</translation>
    </message>
    <message>
        <source>Whether the schedd begins a local universe job.</source>
        <translation>Si le schedd commence un job de l’univers local.</translation>
    </message>
    <message>
        <source>Whether the schedd begins a scheduler universe job.</source>
        <translation>Si le schedd commence un job de l’univers scheduler.</translation>
    </message>
    <message>
        <source>Whether the slot can receive and return a job&apos;s files.</source>
        <translation>Si le slot peut recevoir et renvoyer les fichiers d’un job.</translation>
    </message>
    <message>
        <source>Whether the slot is willing to begin a job. Anything but true refuses it. A new dynamic slot asks again.</source>
        <translation>Si le slot accepte de commencer un job. Toute autre valeur que true le refuse. Un nouveau slot dynamique repose la question.</translation>
    </message>
    <message>
        <source>Whether the slot was matched in the second turn that autoregroup gives.</source>
        <translation>Si le slot a été apparié au second tour qu’accorde autoregroup.</translation>
    </message>
    <message>
        <source>Whether the two lists share a word.</source>
        <translation>Si les deux listes ont un mot en commun.</translation>
    </message>
    <message>
        <source>Whether the upload limit caps the jobs that a submitter offers in one turn.</source>
        <translation>Si la limite d’envoi plafonne les jobs qu’un soumetteur propose en un tour.</translation>
    </message>
    <message>
        <source>Whether the value is a length of time, as relTime gives.</source>
        <translation>Si la valeur est une durée, comme en donne relTime.</translation>
    </message>
    <message>
        <source>Whether the value is a list.</source>
        <translation>Si la valeur est une liste.</translation>
    </message>
    <message>
        <source>Whether the value is a point in time, as absTime gives.</source>
        <translation>Si la valeur est un instant, comme en donne absTime.</translation>
    </message>
    <message>
        <source>Whether the value is a real number.</source>
        <translation>Si la valeur est un nombre réel.</translation>
    </message>
    <message>
        <source>Whether the value is a string.</source>
        <translation>Si la valeur est une chaîne.</translation>
    </message>
    <message>
        <source>Whether the value is an ad.</source>
        <translation>Si la valeur est une annonce.</translation>
    </message>
    <message>
        <source>Whether the value is an integer.</source>
        <translation>Si la valeur est un entier.</translation>
    </message>
    <message>
        <source>Whether the value is error.</source>
        <translation>Si la valeur est error.</translation>
    </message>
    <message>
        <source>Whether the value is true or false.</source>
        <translation>Si la valeur est true ou false.</translation>
    </message>
    <message>
        <source>Whether the value is undefined, as a missing attribute is.</source>
        <translation>Si la valeur est undefined, comme l’est un attribut manquant.</translation>
    </message>
    <message>
        <source>Whether the version lies between the two others, ends included.</source>
        <translation>Si la version se situe entre les deux autres, bornes comprises.</translation>
    </message>
    <message>
        <source>Whether the versions are the same.</source>
        <translation>Si les versions sont les mêmes.</translation>
    </message>
    <message>
        <source>Whether this group may use quota that others leave unused. Subgroups do not inherit it.</source>
        <translation>Si ce groupe peut utiliser le quota laissé par les autres. Les sous-groupes n’en héritent pas.</translation>
    </message>
    <message>
        <source>Whether this group&apos;s submitters get a second turn, together with those in no group.</source>
        <translation>Si les soumetteurs de ce groupe ont un second tour, avec ceux qui sont sans groupe.</translation>
    </message>
    <message>
        <source>Whether this is the second turn that autoregroup gives.</source>
        <translation>S’il s’agit du second tour qu’accorde autoregroup.</translation>
    </message>
    <message>
        <source>Whether usage is counted by SlotWeight. If not, every slot counts as one.</source>
        <translation>Si l’usage est compté selon SlotWeight. Sinon, chaque slot compte pour un.</translation>
    </message>
    <message>
        <source>Which ad is MY</source>
        <translation>Quelle annonce est MY</translation>
    </message>
    <message>
        <source>Which of the submitter&apos;s environment variables the job gets: true, false or a list.</source>
        <translation>Quelles variables d’environnement du soumetteur le job reçoit&#xa0;: true, false ou une liste.</translation>
    </message>
    <message>
        <source>Which partitionable slots may be drained.</source>
        <translation>Quels slots partitionnables peuvent être drainés.</translation>
    </message>
    <message>
        <source>Which slots count as drained already.</source>
        <translation>Quels slots comptent comme déjà drainés.</translation>
    </message>
    <message>
        <source>Who claimed the slot, with the domain. An unclaimed slot lacks it.</source>
        <translation>Qui a réservé le slot, avec le domaine. Un slot non réservé ne l’a pas.</translation>
    </message>
    <message>
        <source>Who has the slot. A partitionable slot stays Unclaimed even when it is used up.</source>
        <translation>Qui détient le slot. Un slot partitionnable reste Unclaimed même épuisé.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Why idle?</source>
        <translation>En attente&#xa0;?</translation>
    </message>
    <message>
        <source>Why it gets that</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Why the job is on hold, as a number: 1 is a person, 3 its own policy, 26 the system&apos;s, 34 its use of resources.</source>
        <translation>Pourquoi le job est retenu, en nombre&#xa0;: 1 pour une personne, 3 sa propre politique, 26 celle du système, 34 son usage des ressources.</translation>
    </message>
    <message>
        <source>Why the job is on hold, in words.</source>
        <translation>Pourquoi le job est retenu, en toutes lettres.</translation>
    </message>
    <message>
        <source>Why the others refuse it</source>
        <translation>Pourquoi les autres le refusent</translation>
    </message>
    <message numerus="yes">
        <source>With %n argument this is always error. The function is %1.&lt;|&gt;With %n arguments this is always error. The function is %1.</source>
        <translation>
            <numerusform>Avec %n argument, ceci vaut toujours error. La fonction est %1.</numerusform>
            <numerusform>Avec %n arguments, ceci vaut toujours error. La fonction est %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>With an effective priority of %1, its share is %2.</source>
        <translation>Avec une priorité effective de %1, sa part est de %2.</translation>
    </message>
    <message>
        <source>With no test of JobStatus, this time also grows while the job is idle or held. A limit on run time needs JobStatus == 2.</source>
        <translation>Sans test de JobStatus, cette durée croît aussi quand le job est en attente ou retenu. Une limite de durée d’exécution demande JobStatus == 2.</translation>
    </message>
    <message>
        <source>With these, the slots&apos; shares of “%1” add up to %2%, and the startd cannot make them all.</source>
        <translation>Avec ceux-ci, les parts de «&#xa0;%1&#xa0;» des slots totalisent %2 %, et le startd ne peut pas tous les créer.</translation>
    </message>
    <message>
        <source>With this line, %1 becomes “%2”, which does not parse.</source>
        <translation>Avec cette ligne, %1 devient «&#xa0;%2&#xa0;», dont la syntaxe est invalide.</translation>
    </message>
    <message>
        <source>With this prefix, %1 is only an attribute that nothing reads, not the submit command.</source>
        <translation>Avec ce préfixe, %1 n’est qu’un attribut que rien ne lit, et non la commande de soumission.</translation>
    </message>
    <message numerus="yes">
        <source>Without %1, %n idle job would match.&lt;|&gt;Without %1, %n idle jobs would match.</source>
        <translation>
            <numerusform>Sans %1, %n job en attente correspondrait.</numerusform>
            <numerusform>Sans %1, %n jobs en attente correspondraient.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without double quotes round it, this sets one variable, and the others become part of its value.</source>
        <translation>Sans guillemets doubles autour, ceci définit une seule variable, et les autres deviennent une partie de sa valeur.</translation>
    </message>
    <message>
        <source>Without quotes, “%1” is no string, and %2 does not parse.</source>
        <translation>Sans guillemets, «&#xa0;%1&#xa0;» n’est pas une chaîne, et la syntaxe de %2 est invalide.</translation>
    </message>
    <message>
        <source>Without quotes, “%1” is read as the name of an attribute, and is undefined.</source>
        <translation>Sans guillemets, «&#xa0;%1&#xa0;» est lu comme un nom d’attribut, et vaut undefined.</translation>
    </message>
    <message>
        <source>Words such as `defined`, `yes` and `null` are read as attributes, which are missing.</source>
        <translation>Des mots tels que `defined`, `yes` et `null` sont lus comme des attributs, qui manquent.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Write $(%1)</source>
        <translation>Écrire $(%1)</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>Écrire %1</translation>
    </message>
    <message>
        <source>Write TARGET.%1</source>
        <translation>Écrire TARGET.%1</translation>
    </message>
    <message>
        <source>Write a change as TIME:job.NAME=VALUE or TIME:slot.NAME=VALUE.</source>
        <translation>Écrivez un changement sous la forme TEMPS:job.NOM=VALEUR ou TEMPS:slot.NOM=VALEUR.</translation>
    </message>
    <message>
        <source>Write each entry under a header of its own, with two brackets: [[%1]]</source>
        <translation>Écrivez chaque entrée sous son propre en-tête, à doubles crochets&#xa0;: [[%1]]</translation>
    </message>
    <message>
        <source>Write each route as a JOB_ROUTER_ROUTE knob, and list them in JOB_ROUTER_ROUTE_NAMES.</source>
        <translation>Écrivez chaque route comme un paramètre JOB_ROUTER_ROUTE, et énumérez-les dans JOB_ROUTER_ROUTE_NAMES.</translation>
    </message>
    <message>
        <source>Write the macros as { name = &quot;value&quot;, other = 2 }.</source>
        <translation>Écrivez les macros sous la forme { name = &quot;value&quot;, other = 2 }.</translation>
    </message>
    <message>
        <source>Write transforms, and list them in JOB_ROUTER_PRE_ROUTE_TRANSFORM_NAMES.</source>
        <translation>Écrivez des transformations, et énumérez-les dans JOB_ROUTER_PRE_ROUTE_TRANSFORM_NAMES.</translation>
    </message>
    <message>
        <source>Write two comparisons</source>
        <translation>Écrire deux comparaisons</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation>Écrire «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Wrote “%1” to %2.</source>
        <translation>«&#xa0;%1&#xa0;» a été écrit dans %2.</translation>
    </message>
    <message>
        <source>^ is the exclusive or of bits, and binds looser than a comparison. A power is written pow(base, exponent).</source>
        <translation>^ est le ou exclusif bit à bit, et lie moins fort qu’une comparaison. Une puissance s’écrit pow(base, exposant).</translation>
    </message>
    <message>
        <source>`!` binds tighter than a comparison.</source>
        <translation>`!` lie plus fort qu’une comparaison.</translation>
    </message>
    <message>
        <source>`&amp;&amp;` binds tighter than `||`. Parentheses show which grouping is meant.</source>
        <translation>`&amp;&amp;` lie plus fort que `||`. Des parenthèses montrent le regroupement voulu.</translation>
    </message>
    <message>
        <source>`==` and `!=` with `undefined` are always undefined.</source>
        <translation>`==` et `!=` avec `undefined` valent toujours undefined.</translation>
    </message>
    <message>
        <source>`=?=`, `=!=` and `stringListMember` heed case, unlike `==`.</source>
        <translation>`=?=`, `=!=` et `stringListMember` tiennent compte de la casse, contrairement à `==`.</translation>
    </message>
    <message>
        <source>`?:` binds tightest, so it takes only the operand on each side of it.</source>
        <translation>`?:` a la précédence la plus forte&#xa0;; il ne prend donc que l’opérande voisin de chaque côté.</translation>
    </message>
    <message>
        <source>`Cpus`, `Memory` and `Disk` are what one slot holds. A dynamic slot holds only what its job asked for, and evaluates `START` again.</source>
        <translation>`Cpus`, `Memory` et `Disk` sont ce que détient un slot. Un slot dynamique ne détient que ce que son job a demandé, et réévalue `START`.</translation>
    </message>
    <message>
        <source>`STARTD_ATTRS` or `SUBMIT_ATTRS` lists a name that nothing sets.</source>
        <translation>`STARTD_ATTRS` ou `SUBMIT_ATTRS` mentionne un nom que rien ne définit.</translation>
    </message>
    <message>
        <source>`a &lt; x &lt; b` compares the true or false of `a &lt; x` with `b`.</source>
        <translation>`a &lt; x &lt; b` compare le true ou false de `a &lt; x` à `b`.</translation>
    </message>
    <message>
        <source>`c ? a : b` binds loosest: everything before the `?` is its test, and everything after the `:` its last branch.</source>
        <translation>`c ? a : b` a la précédence la plus faible&#xa0;: tout ce qui précède le `?` est son test, et tout ce qui suit le `:` sa dernière branche.</translation>
    </message>
    <message>
        <source>`if` takes only a boolean, a number, `defined NAME` or a test of `version`, and needs its `endif`.</source>
        <translation>`if` n’accepte qu’un booléen, un nombre, `defined NAME` ou un test de `version`, et demande son `endif`.</translation>
    </message>
    <message>
        <source>`strcmp` and its kin give 0, which is false, for equal texts.</source>
        <translation>`strcmp` et ses semblables donnent 0, donc false, pour des textes égaux.</translation>
    </message>
    <message>
        <source>`use` names a template that does not exist.</source>
        <translation>`use` nomme un modèle qui n’existe pas.</translation>
    </message>
    <message>
        <source>a job and a slot</source>
        <translation>un job et un slot</translation>
    </message>
    <message>
        <source>a number, or a part of the pool such as 85%</source>
        <translation>un nombre, ou une fraction du pool telle que 85%</translation>
    </message>
    <message>
        <source>above it</source>
        <translation>au-delà</translation>
    </message>
    <message>
        <source>ad</source>
        <translation>annonce</translation>
    </message>
    <message>
        <source>all idle jobs</source>
        <translation>tous les jobs en attente</translation>
    </message>
    <message>
        <source>all slots</source>
        <translation>tous les slots</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>booléen</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>intégré</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>octets</translation>
    </message>
    <message>
        <source>c ? a : b binds loosest, so its test is all of “%1”, not just “%2”.</source>
        <translation>c&#xa0;? a&#xa0;: b a la précédence la plus faible&#xa0;; son test est donc «&#xa0;%1&#xa0;» tout entier, pas seulement «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>c ? a : b binds loosest, so “%1” counts only when the test fails.</source>
        <translation>c&#xa0;? a&#xa0;: b a la précédence la plus faible&#xa0;; «&#xa0;%1&#xa0;» ne compte donc que si le test échoue.</translation>
    </message>
    <message>
        <source>condor_submit refuses anything after the queue statement. Put this before it, or in a file of its own.</source>
        <translation>condor_submit refuse tout ce qui suit l’instruction queue. Placez ceci avant, ou dans un fichier à part.</translation>
    </message>
    <message>
        <source>condor_submit refuses this unit. Write %1, which it reads as a power of 1024.</source>
        <translation>condor_submit refuse cette unité. Écrivez %1, qu’il lit comme une puissance de 1024.</translation>
    </message>
    <message>
        <source>condor_submit refuses this value, or this combination of commands.</source>
        <translation>condor_submit refuse cette valeur, ou cette combinaison de commandes.</translation>
    </message>
    <message>
        <source>condor_submit would print a warning.</source>
        <translation>condor_submit afficherait un avertissement.</translation>
    </message>
    <message>
        <source>container_image cannot go with docker_image or the docker universe.</source>
        <translation>container_image est incompatible avec docker_image et avec l’univers docker.</translation>
    </message>
    <message>
        <source>currentTime() is not a number, so this arithmetic is error. The seconds since 1970 are time().</source>
        <translation>currentTime() n’est pas un nombre, ce calcul vaut donc error. Les secondes depuis 1970 sont time().</translation>
    </message>
    <message>
        <source>default</source>
        <translation>par défaut</translation>
    </message>
    <message>
        <source>differing values</source>
        <translation>valeurs diverses</translation>
    </message>
    <message numerus="yes">
        <source>differing values on %Ln</source>
        <translation>
            <numerusform>valeurs diverses sur %Ln</numerusform>
            <numerusform>valeurs diverses sur %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>disk_usage must be a size above 0.</source>
        <translation>disk_usage doit être une taille supérieure à 0.</translation>
    </message>
    <message>
        <source>does not parse</source>
        <translation>syntaxe invalide</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>free, or may be preempted</source>
        <translation>libre, ou préemptable</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>from %1 to %2 across the pool</source>
        <translation>de %1 à %2 dans le pool</translation>
    </message>
    <message>
        <source>from %1 to %2 across the queue</source>
        <translation>de %1 à %2 dans la file d’attente</translation>
    </message>
    <message>
        <source>from a nested ad</source>
        <translation>d’une annonce imbriquée</translation>
    </message>
    <message>
        <source>from leftovers</source>
        <translation>sur reliquats</translation>
    </message>
    <message>
        <source>from the job</source>
        <translation>du job</translation>
    </message>
    <message>
        <source>from the slot</source>
        <translation>du slot</translation>
    </message>
    <message>
        <source>held</source>
        <translation>retenu</translation>
    </message>
    <message>
        <source>image_size must be a size above 0.</source>
        <translation>image_size doit être une taille supérieure à 0.</translation>
    </message>
    <message>
        <source>integer</source>
        <translation>entier</translation>
    </message>
    <message>
        <source>its group</source>
        <translation>groupe</translation>
    </message>
    <message>
        <source>its share by priority</source>
        <translation>sa part selon la priorité</translation>
    </message>
    <message>
        <source>job</source>
        <translation>job</translation>
    </message>
    <message>
        <source>job %1 on %2</source>
        <translation>le job %1 sur %2</translation>
    </message>
    <message>
        <source>job rank</source>
        <translation>rang du job</translation>
    </message>
    <message>
        <source>kind of claim</source>
        <translation>type de réservation</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>list</source>
        <translation>liste</translation>
    </message>
    <message>
        <source>matchbook.toml has a mistake.</source>
        <translation>matchbook.toml contient une erreur.</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutes</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>nice user</source>
        <translation>utilisateur «&#xa0;nice&#xa0;»</translation>
    </message>
    <message>
        <source>nice_user is ignored, because the job has an accounting_group.</source>
        <translation>nice_user est ignoré, car le job a un accounting_group.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>no ad</source>
        <translation>aucune annonce</translation>
    </message>
    <message>
        <source>no file of this project</source>
        <translation>aucun fichier de ce projet</translation>
    </message>
    <message>
        <source>no group</source>
        <translation>sans groupe</translation>
    </message>
    <message>
        <source>no machine has any</source>
        <translation>aucune machine n’en a</translation>
    </message>
    <message>
        <source>no slot</source>
        <translation>aucun slot</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>personne</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>introuvable</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>not taken</source>
        <translation>non évalué</translation>
    </message>
    <message>
        <source>note</source>
        <translation>remarque</translation>
    </message>
    <message>
        <source>notification must be Never, Always, Start, Complete or Error.</source>
        <translation>notification doit valoir Never, Always, Start, Complete ou Error.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>other ad</source>
        <translation>autre annonce</translation>
    </message>
    <message>
        <source>others</source>
        <translation>autres</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>réussie</translation>
    </message>
    <message>
        <source>post-job rank</source>
        <translation>rang post-job</translation>
    </message>
    <message>
        <source>pre-job rank</source>
        <translation>rang pré-job</translation>
    </message>
    <message>
        <source>preemption rank</source>
        <translation>rang de préemption</translation>
    </message>
    <message>
        <source>preempts</source>
        <translation>préempte</translation>
    </message>
    <message>
        <source>quota</source>
        <translation>quota</translation>
    </message>
    <message>
        <source>real</source>
        <translation>réel</translation>
    </message>
    <message>
        <source>refers to itself</source>
        <translation>se réfère à lui-même</translation>
    </message>
    <message>
        <source>remote domain</source>
        <translation>domaine distant</translation>
    </message>
    <message>
        <source>room on the slot</source>
        <translation>de la place sur le slot</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>règle %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>seconds since 1970</source>
        <translation>secondes depuis 1970</translation>
    </message>
    <message>
        <source>set at %1</source>
        <translation>défini à %1</translation>
    </message>
    <message>
        <source>set by hand</source>
        <translation>fixé à la main</translation>
    </message>
    <message>
        <source>set by the template used at %1</source>
        <translation>défini par le modèle utilisé à %1</translation>
    </message>
    <message>
        <source>shares, ceilings, quotas and limits</source>
        <translation>parts, plafonds, quotas et limites</translation>
    </message>
    <message>
        <source>should_transfer_files must be YES, NO or IF_NEEDED.</source>
        <translation>should_transfer_files doit valoir YES, NO ou IF_NEEDED.</translation>
    </message>
    <message>
        <source>slot</source>
        <translation>slot</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>enregistré</translation>
    </message>
    <message>
        <source>string</source>
        <translation>chaîne</translation>
    </message>
    <message>
        <source>the expression</source>
        <translation>l’expression</translation>
    </message>
    <message>
        <source>the job has no %1</source>
        <translation>le job n’a pas de %1</translation>
    </message>
    <message>
        <source>the job&apos;s %1 is %2</source>
        <translation>%1 du job vaut %2</translation>
    </message>
    <message>
        <source>the job&apos;s Requirements</source>
        <translation>les Requirements du job</translation>
    </message>
    <message>
        <source>the pool</source>
        <translation>le pool</translation>
    </message>
    <message>
        <source>the slot has no %1</source>
        <translation>le slot n’a pas de %1</translation>
    </message>
    <message>
        <source>the slot&apos;s %1 is %2</source>
        <translation>%1 du slot vaut %2</translation>
    </message>
    <message>
        <source>the slot&apos;s START</source>
        <translation>le START du slot</translation>
    </message>
    <message>
        <source>the tools&apos; own</source>
        <translation>celui des outils</translation>
    </message>
    <message>
        <source>the user&apos;s name</source>
        <translation>le nom de l’utilisateur</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>ex æquo</translation>
    </message>
    <message>
        <source>total on %1</source>
        <translation>total sur %1</translation>
    </message>
    <message>
        <source>unnamed slot</source>
        <translation>slot sans nom</translation>
    </message>
    <message>
        <source>user@host, or nothing for this computer</source>
        <translation>utilisateur@hôte, ou rien pour cet ordinateur</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en attente</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>attend</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>avertissement</translation>
    </message>
    <message>
        <source>what it gets</source>
        <translation>ce qu’il obtient</translation>
    </message>
    <message>
        <source>when_to_transfer_output must be ON_EXIT, ON_EXIT_OR_EVICT or ON_SUCCESS.</source>
        <translation>when_to_transfer_output doit valoir ON_EXIT, ON_EXIT_OR_EVICT ou ON_SUCCESS.</translation>
    </message>
    <message>
        <source>within quota</source>
        <translation>dans le quota</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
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
        <translation>× Facteur</translation>
    </message>
    <message>
        <source>“%1” cannot be a name: only letters, digits, “_” and “.” are allowed.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être un nom&#xa0;: seuls les lettres, les chiffres, «&#xa0;_&#xa0;» et «&#xa0;.&#xa0;» sont permis.</translation>
    </message>
    <message>
        <source>“%1” cannot name a limit. Write NAME, GROUP.NAME or NAME:UNITS, with no quotes.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas nommer une limite. Écrivez NOM, GROUPE.NOM ou NOM:UNITÉS, sans guillemets.</translation>
    </message>
    <message>
        <source>“%1” failed: %2</source>
        <translation>«&#xa0;%1&#xa0;» a échoué&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” is a date, counted in seconds since 1970, so it is always far greater than “%2”. The time since a date is time() minus the date.</source>
        <translation>«&#xa0;%1&#xa0;» est une date, comptée en secondes depuis 1970, donc toujours bien supérieure à «&#xa0;%2&#xa0;». Le temps écoulé depuis une date est time() moins cette date.</translation>
    </message>
    <message>
        <source>“%1” is a string, so this + is error. Strings are joined with strcat(), and a comparison in a sum needs parentheses.</source>
        <translation>«&#xa0;%1&#xa0;» est une chaîne, ce + vaut donc error. Les chaînes se joignent avec strcat(), et une comparaison dans une somme demande des parenthèses.</translation>
    </message>
    <message>
        <source>“%1” is an amount, and as a condition it is true unless it is exactly 0. Compare it with a limit.</source>
        <translation>«&#xa0;%1&#xa0;» est une quantité&#xa0;; comme condition, elle est vraie sauf si elle vaut exactement 0. Comparez-la à une limite.</translation>
    </message>
    <message>
        <source>“%1” is neither a knob nor a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un paramètre ni un nombre.</translation>
    </message>
    <message>
        <source>“%1” is no keyword but a missing attribute, so %2 is undefined.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un mot-clé mais un attribut manquant&#xa0;; %2 est donc undefined.</translation>
    </message>
    <message>
        <source>“%1” is no keyword but a missing attribute, so it is undefined. Write %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un mot-clé mais un attribut manquant, donc undefined. Écrivez %2.</translation>
    </message>
    <message>
        <source>“%1” is not a format that this function takes.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un format accepté par cette fonction.</translation>
    </message>
    <message>
        <source>“%1” is not a number of jobs.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de jobs.</translation>
    </message>
    <message>
        <source>“%1” is not a number of zero or more.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre positif ou nul.</translation>
    </message>
    <message>
        <source>“%1” is not a time such as 90s, 30m, 2h or 1d, of at most 90 days.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une durée telle que 90s, 30m, 2h ou 1d, de 90 jours au plus.</translation>
    </message>
    <message>
        <source>“%1” is not an amount such as 2, 25%, 1/4 or auto.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une quantité telle que 2, 25%, 1/4 ou auto.</translation>
    </message>
    <message>
        <source>“%1” is not an expression.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une expression.</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=value.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme NOM=valeur.</translation>
    </message>
    <message>
        <source>“%1” is not possible here; see --help.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas possible ici&#xa0;; voir --help.</translation>
    </message>
    <message>
        <source>“%1” is of type %2 and no item of the list is, so it is never a member.</source>
        <translation>«&#xa0;%1&#xa0;» est de type %2 et aucun élément de la liste ne l’est&#xa0;; il n’en fait donc jamais partie.</translation>
    </message>
    <message>
        <source>“%1” is of type %2 and “%3” of type %4, so comparing them is error.</source>
        <translation>«&#xa0;%1&#xa0;» est de type %2 et «&#xa0;%3&#xa0;» de type %4&#xa0;; les comparer donne donc error.</translation>
    </message>
    <message>
        <source>“%1” is of type %2 and “%3” of type %4, so they are never identical.</source>
        <translation>«&#xa0;%1&#xa0;» est de type %2 et «&#xa0;%3&#xa0;» de type %4&#xa0;; ils ne sont donc jamais identiques.</translation>
    </message>
    <message>
        <source>“%1” is of type %2, and as a condition it is error. Write a whole comparison.</source>
        <translation>«&#xa0;%1&#xa0;» est de type %2, et vaut error comme condition. Écrivez une comparaison complète.</translation>
    </message>
    <message>
        <source>“%1” is of type %2, so this arithmetic is error.</source>
        <translation>«&#xa0;%1&#xa0;» est de type %2, ce calcul vaut donc error.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. The keys are: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de sens ici. Les clés sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a number from %L2 to %L3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre de %L2 à %L3.</translation>
    </message>
    <message>
        <source>“%1” must be a size such as &quot;32 GB&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une taille telle que &quot;32 GB&quot;.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %L2 to %L3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier de %L2 à %L3.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, with no blanks or quotes.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un seul mot, sans espaces ni guillemets.</translation>
    </message>
    <message>
        <source>“%1” must be text in quotes.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un texte entre guillemets.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir true ou false.</translation>
    </message>
    <message>
        <source>“clock” must be a date and time without quotes, such as 2026-03-02T14:00:00, or seconds since 1970.</source>
        <translation>«&#xa0;clock&#xa0;» doit être une date et une heure sans guillemets, comme 2026-03-02T14:00:00, ou des secondes depuis 1970.</translation>
    </message>
    <message>
        <source>“defined” is no keyword but a missing attribute, so this test does not mean what it says.</source>
        <translation>«&#xa0;defined&#xa0;» n’est pas un mot-clé mais un attribut manquant&#xa0;; ce test ne signifie donc pas ce qu’il dit.</translation>
    </message>
    <message>
        <source>“format” must be 1.</source>
        <translation>«&#xa0;format&#xa0;» doit valoir 1.</translation>
    </message>
    <message>
        <source>“if” cannot decide “%1”. It takes only true, false, a number, “defined NAME” or “version &gt;= 9.0”. Put an expression in a knob and write “if $INT(KNOB)”.</source>
        <translation>«&#xa0;if&#xa0;» ne peut pas trancher «&#xa0;%1&#xa0;». Il n’accepte que true, false, un nombre, «&#xa0;defined NOM&#xa0;» ou «&#xa0;version &gt;= 9.0&#xa0;». Mettez l’expression dans un paramètre et écrivez «&#xa0;if $INT(PARAMETRE)&#xa0;».</translation>
    </message>
    <message>
        <source>“if” does not look up a bare name. Write %1 for its value, or “defined %2”.</source>
        <translation>«&#xa0;if&#xa0;» ne résout pas un nom seul. Écrivez %1 pour sa valeur, ou «&#xa0;defined %2&#xa0;».</translation>
    </message>
    <message>
        <source>“use” needs a category before the colon: ROLE, POLICY, FEATURE or SECURITY.</source>
        <translation>«&#xa0;use&#xa0;» demande une catégorie avant les deux-points&#xa0;: ROLE, POLICY, FEATURE ou SECURITY.</translation>
    </message>
    <message>
        <source>German and French are model-translated.</source>
        <comment>say who made this translation</comment>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>La traduction française a été faite par un modèle de langage.</translation>
    </message>
    <message numerus="yes">
        <source>%n job has a periodic or exit policy. Here it runs once, to its end.&lt;|&gt;%n jobs have a periodic or exit policy. Here they run once, to their end.</source>
        <translation>
            <numerusform>%n job a une politique périodique ou de sortie. Ici, il tourne une fois, jusqu’au bout.</numerusform>
            <numerusform>%n jobs ont une politique périodique ou de sortie. Ici, ils tournent une fois, jusqu’au bout.</numerusform>
        </translation>
    </message>
    <message>
        <source>A check over time is about each job, submitter or group, or the pool.</source>
        <translation>Une vérification dans la durée porte sur chaque job, soumetteur ou groupe, ou sur le pool.</translation>
    </message>
    <message>
        <source>A list of ads cannot begin with “%1”. If this is the table that condor_status, condor_q or condor_userprio prints, run the command again with -long.</source>
        <translation>Une liste d’annonces ne peut pas commencer par «&#xa0;%1&#xa0;». Si c’est le tableau qu’affiche condor_status, condor_q ou condor_userprio, relancez la commande avec -long.</translation>
    </message>
    <message>
        <source>A seed is a whole number.</source>
        <translation>Une graine est un nombre entier.</translation>
    </message>
    <message>
        <source>An attribute&apos;s name cannot hold this character, which may be an invisible one.</source>
        <translation>Un nom d’attribut ne peut pas contenir ce caractère, qui est peut-être invisible.</translation>
    </message>
    <message>
        <source>Another program changed this file while it was being edited.</source>
        <translation>Un autre programme a modifié ce fichier pendant son édition.</translation>
    </message>
    <message>
        <source>Another program has changed %1 since. Undo leads to the version on disk.</source>
        <translation>Un autre programme a modifié %1 depuis. Annuler ramène à la version du disque.</translation>
    </message>
    <message>
        <source>Convert it to UTF-8</source>
        <translation>Convertir en UTF-8</translation>
    </message>
    <message>
        <source>Elements are nested here past the limit of %1 levels.</source>
        <translation>Les éléments sont imbriqués ici au-delà de la limite de %1 niveaux.</translation>
    </message>
    <message>
        <source>Evicted</source>
        <translation>Évincés</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminés</translation>
    </message>
    <message>
        <source>For job %1, %2.</source>
        <translation>Pour le job %1, %2.</translation>
    </message>
    <message numerus="yes">
        <source>In %1, %n job finishes.&lt;|&gt;In %1, %n jobs finish.</source>
        <translation>
            <numerusform>En %1, %n job se termine.</numerusform>
            <numerusform>En %1, %n jobs se terminent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is true in %1 of %n case.&lt;|&gt;It is true in %1 of %n cases.</source>
        <translation>
            <numerusform>Elle est vraie dans %1 cas sur %n.</numerusform>
            <numerusform>Elle est vraie dans %1 cas sur %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Attente max.</translation>
    </message>
    <message>
        <source>Matchbook ended with unsaved changes to %1. Bring them back?</source>
        <translation>Matchbook s’est arrêté avec des modifications non enregistrées de %1. Les récupérer&#xa0;?</translation>
    </message>
    <message>
        <source>Mean usage</source>
        <translation>Usage moyen</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Attente moy.</translation>
    </message>
    <message>
        <source>Over time, jobs arrive when matchbook.toml says: set “at” in [[jobs]].</source>
        <translation>Dans la durée, les jobs arrivent quand matchbook.toml le dit&#xa0;: définissez «&#xa0;at&#xa0;» dans [[jobs]].</translation>
    </message>
    <message>
        <source>The file ends in the middle of an ad, so it was cut off. Make it again with condor_status -long, condor_q -allusers -long or condor_userprio -allusers -long.</source>
        <translation>Le fichier s’arrête au milieu d’une annonce&#xa0;: il a été tronqué. Refaites-le avec condor_status -long, condor_q -allusers -long ou condor_userprio -allusers -long.</translation>
    </message>
    <message>
        <source>The file ends in the middle of this line. If it was cut off, make it again with condor_status -long, condor_q -allusers -long or condor_userprio -allusers -long.</source>
        <translation>Le fichier s’arrête au milieu de cette ligne. S’il a été tronqué, refaites-le avec condor_status -long, condor_q -allusers -long ou condor_userprio -allusers -long.</translation>
    </message>
    <message>
        <source>The file is in UTF-16, which HTCondor cannot read.</source>
        <translation>Le fichier est en UTF-16, que HTCondor ne sait pas lire.</translation>
    </message>
    <message>
        <source>The least allowed is %1.</source>
        <translation>Le minimum permis est %1.</translation>
    </message>
    <message>
        <source>The lines end in carriage returns alone, so HTCondor reads them as one.</source>
        <translation>Les lignes se terminent par un simple retour chariot, HTCondor les lit donc comme une seule.</translation>
    </message>
    <message>
        <source>The lines end in carriage returns alone, so they read as one. Save the file with Unix or Windows line endings.</source>
        <translation>Les lignes se terminent par un simple retour chariot, et se lisent donc comme une seule. Enregistrez le fichier avec des fins de ligne Unix ou Windows.</translation>
    </message>
    <message>
        <source>The most allowed is %1.</source>
        <translation>Le maximum permis est %1.</translation>
    </message>
    <message>
        <source>The project has no history of jobs that ran. Save the output of condor_history -long as history.ads. Until then, such jobs run for an hour.</source>
        <translation>Le projet n’a pas d’historique des jobs exécutés. Enregistrez la sortie de condor_history -long sous history.ads. D’ici là, ces jobs durent une heure.</translation>
    </message>
    <message>
        <source>The simulation stops after %1, which is time for a million cycles.</source>
        <translation>La simulation s’arrête après %1, soit le temps d’un million de cycles.</translation>
    </message>
    <message>
        <source>The unsaved changes no longer fit this file. They are kept in %1.</source>
        <translation>Les modifications non enregistrées ne s’appliquent plus à ce fichier. Elles sont conservées dans %1.</translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation>La mémoire ne suffit pas pour cette entrée.</translation>
    </message>
    <message>
        <source>Together, the values up to here expand past the limit of %1 MB.</source>
        <translation>Ensemble, les valeurs jusqu’ici se développent au-delà de la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>Unsaved work would not come back after a crash, because no copy of it can be kept.</source>
        <translation>Le travail non enregistré ne serait pas récupéré après un plantage, car aucune copie ne peut en être gardée.</translation>
    </message>
    <message>
        <source>Use Unix line endings</source>
        <translation>Utiliser des fins de ligne Unix</translation>
    </message>
    <message>
        <source>Write “settled”, or a time such as 90s, 30m, 2h or 7d, of at most 366 days.</source>
        <translation>Écrivez «&#xa0;settled&#xa0;», ou une durée telle que 90s, 30m, 2h ou 7d, de 366 jours au plus.</translation>
    </message>
    <message>
        <source>“%1” must be a table: [%1]</source>
        <translation>«&#xa0;%1&#xa0;» doit être une table&#xa0;: [%1]</translation>
    </message>
    <message>
        <source>“%1” must be a time such as &quot;90s&quot;, &quot;30m&quot;, &quot;2h&quot; or &quot;7d&quot;, from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une durée telle que &quot;90s&quot;, &quot;30m&quot;, &quot;2h&quot; ou &quot;7d&quot;, de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 arrives after %2, and holds up to %3 of the pool.</source>
        <translation>%1 arrive après %2, et occupe jusqu’à %3 du pool.</translation>
    </message>
    <message>
        <source>%1 gets most: %2 of all use.</source>
        <translation>%1 obtient le plus&#xa0;: %2 de l’usage total.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3, and is at most %4.</source>
        <translation>%1 passe de %2 à %3, et atteint au plus %4.</translation>
    </message>
    <message>
        <source>%1 goes past a ceiling of %2.</source>
        <translation>%1 dépasse un plafond de %2.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a step among all</comment>
        <translation>%1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n step done.&lt;|&gt;%1 of %n steps done.</source>
        <translation>
            <numerusform>Avancement&#xa0;: %1 sur %n étape.</numerusform>
            <numerusform>Avancement&#xa0;: %1 sur %n étapes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 waits longest, up to %2.</source>
        <translation>%1 attend le plus longtemps, jusqu’à %2.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1, over %2.</source>
        <translation>%1, sur %2.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln check fails&lt;|&gt;%Ln checks fail</source>
        <translation>
            <numerusform>%Ln vérification échoue</numerusform>
            <numerusform>%Ln vérifications échouent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job or slot is in only one of the two, and counts only towards the cores.&lt;|&gt;%Ln jobs and slots are in only one of the two, and count only towards the cores.</source>
        <translation>
            <numerusform>%Ln job ou slot n’est que dans l’une des deux versions, et ne compte que pour les cœurs.</numerusform>
            <numerusform>%Ln jobs et slots ne sont que dans l’une des deux versions, et ne comptent que pour les cœurs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job: %1&lt;|&gt;%Ln jobs: %1</source>
        <translation>
            <numerusform>%Ln job&#xa0;: %1</numerusform>
            <numerusform>%Ln jobs&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slot: %1&lt;|&gt;%Ln slots: %1</source>
        <translation>
            <numerusform>%Ln slot&#xa0;: %1</numerusform>
            <numerusform>%Ln slots&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Close the Lessons</source>
        <translation>&amp;Fermer les leçons</translation>
    </message>
    <message>
        <source>&amp;Insert a Recipe…</source>
        <translation>Insérer une r&amp;ecette…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>Appre&amp;ndre</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Leçons</translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation>Étape &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson&apos;s Folder…</source>
        <translation>&amp;Ouvrir le dossier d’une leçon…</translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation>Étape &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Reference</source>
        <translation>&amp;Référence</translation>
    </message>
    <message numerus="yes">
        <source>&lt;b&gt;%Ln check fails.&lt;/b&gt; Click it to select the case that breaks it.&lt;|&gt;&lt;b&gt;%Ln checks fail.&lt;/b&gt; Click one to select the case that breaks it.</source>
        <translation>
            <numerusform>&lt;b&gt;%Ln vérification échoue.&lt;/b&gt; Cliquez dessus pour sélectionner le cas fautif.</numerusform>
            <numerusform>&lt;b&gt;%Ln vérifications échouent.&lt;/b&gt; Cliquez sur l’une d’elles pour sélectionner le cas fautif.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;b&gt;No job runs&lt;/b&gt; in %1.</source>
        <translation>&lt;b&gt;Aucun job ne tourne&lt;/b&gt; en %1.</translation>
    </message>
    <message>
        <source>A burst of jobs is not sorted: a machine is matched once a cycle, and its leftovers ignore ranks.</source>
        <translation>Une rafale de jobs n’est pas triée&#xa0;: une machine est appariée une fois par cycle, et ses reliquats ignorent les rangs.</translation>
    </message>
    <message>
        <source>A check says what must stay true, and runs again as you type. There is none yet.</source>
        <translation>Une vérification dit ce qui doit rester vrai, et se relance pendant la saisie. Il n’y en a pas encore.</translation>
    </message>
    <message>
        <source>A claim is reused for</source>
        <translation>Une réservation est réutilisée pendant</translation>
    </message>
    <message>
        <source>A group with a share and surplus</source>
        <translation>Un groupe avec une part et du surplus</translation>
    </message>
    <message>
        <source>A held job stays up to the limit</source>
        <translation>Un job retenu reste jusqu’à la limite</translation>
    </message>
    <message>
        <source>A job held for longer is removed</source>
        <translation>Un job retenu plus longtemps est supprimé</translation>
    </message>
    <message numerus="yes">
        <source>A job is evicted %Ln time, and %1 of all use is lost.&lt;|&gt;Jobs are evicted %Ln times, and %1 of all use is lost.</source>
        <translation>
            <numerusform>Un job est évincé %Ln fois, et %1 de l’usage total est perdu.</numerusform>
            <numerusform>Des jobs sont évincés %Ln fois, et %1 de l’usage total est perdu.</numerusform>
        </translation>
    </message>
    <message>
        <source>A job is large above, in MB</source>
        <translation>Un job est gros au-delà de (Mo)</translation>
    </message>
    <message>
        <source>A job over the tolerance is held</source>
        <translation>Un job au-delà de la tolérance est retenu</translation>
    </message>
    <message>
        <source>A job past the limit is held</source>
        <translation>Un job au-delà de la limite est retenu</translation>
    </message>
    <message>
        <source>A job runs on up to the limit</source>
        <translation>Un job continue jusqu’à la limite</translation>
    </message>
    <message>
        <source>A job that has run for too long in one go is put on hold. Time in the queue does not count.</source>
        <translation>Un job qui a tourné trop longtemps d’une traite est retenu. Le temps passé dans la file ne compte pas.</translation>
    </message>
    <message>
        <source>A job that uses more memory than it requested is put on hold, with a reason that tells its owner what to do.</source>
        <translation>Un job qui utilise plus de mémoire qu’il n’en a demandé est retenu, avec un motif qui dit à son propriétaire quoi faire.</translation>
    </message>
    <message>
        <source>A job within its request runs on</source>
        <translation>Un job qui respecte sa demande continue</translation>
    </message>
    <message>
        <source>A lesson begins with its title, as in “# Ranks”.</source>
        <translation>Une leçon commence par son titre, comme dans «&#xa0;# Rangs&#xa0;».</translation>
    </message>
    <message>
        <source>A lesson cannot hold a symbolic link.</source>
        <translation>Une leçon ne peut pas contenir de lien symbolique.</translation>
    </message>
    <message>
        <source>A lesson&apos;s project holds at most %L1 files and %L2 MB.</source>
        <translation>Le projet d’une leçon contient au plus %L1 fichiers et %L2 Mo.</translation>
    </message>
    <message>
        <source>A limit on licences</source>
        <translation>Une limite de licences</translation>
    </message>
    <message>
        <source>A limit on run time</source>
        <translation>Une limite de durée d’exécution</translation>
    </message>
    <message>
        <source>A list, and one of its members. The first has index 0.</source>
        <translation>Une liste, et l’un de ses éléments. Le premier a l’indice 0.</translation>
    </message>
    <message>
        <source>A machine gains one job a cycle, and wide jobs find it harder to get a whole machine.</source>
        <translation>Une machine gagne un job par cycle, et les jobs larges ont plus de mal à obtenir une machine entière.</translation>
    </message>
    <message>
        <source>A machine with GPUs takes only jobs that request one, so that other jobs cannot use up its cores and memory.</source>
        <translation>Une machine à GPU ne prend que les jobs qui en demandent un, pour que les autres n’épuisent pas ses cœurs et sa mémoire.</translation>
    </message>
    <message>
        <source>A part of a step is one of: %1. Begin other headings with “####”.</source>
        <translation>Une partie d’étape est l’une de celles-ci&#xa0;: %1. Commencez les autres titres par «&#xa0;####&#xa0;».</translation>
    </message>
    <message>
        <source>A partitionable slot counts the jobs that it runs for the same user, and refuses one too many.</source>
        <translation>Un slot partitionnable compte les jobs qu’il exécute pour un même utilisateur, et refuse celui de trop.</translation>
    </message>
    <message>
        <source>A prediction needs one choice that holds, and others that do not. Here %1 of %2 hold.</source>
        <translation>Une prédiction demande un choix vrai, et d’autres qui ne le sont pas. Choix vrais ici&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>A project or configuration for the Compare panel.</source>
        <translation>Un projet ou une configuration pour le panneau Comparer.</translation>
    </message>
    <message>
        <source>A removed job cannot be brought back.</source>
        <translation>Un job supprimé ne peut pas être récupéré.</translation>
    </message>
    <message>
        <source>A seed is a whole number of zero or more.</source>
        <translation>Une graine est un nombre entier positif ou nul.</translation>
    </message>
    <message>
        <source>A step begins with “##”, and its parts with “###”.</source>
        <translation>Une étape commence par «&#xa0;##&#xa0;», et ses parties par «&#xa0;###&#xa0;».</translation>
    </message>
    <message>
        <source>A step needs a “toml checks” block, and a Solution or a Prediction.</source>
        <translation>Une étape demande un bloc «&#xa0;toml checks&#xa0;», et une Solution ou une Prediction.</translation>
    </message>
    <message>
        <source>Add its checks to matchbook.toml</source>
        <translation>Ajouter ses vérifications à matchbook.toml</translation>
    </message>
    <message>
        <source>Add to samples</source>
        <translation>Ajouter aux exemples</translation>
    </message>
    <message>
        <source>After</source>
        <comment>a length of time</comment>
        <translation>Après</translation>
    </message>
    <message>
        <source>After %1: %2. %3</source>
        <translation>Après %1&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>All Lessons</source>
        <translation>Toutes les leçons</translation>
    </message>
    <message>
        <source>An ad inside an expression, and one of its attributes.</source>
        <translation>Une annonce dans une expression, et l’un de ses attributs.</translation>
    </message>
    <message>
        <source>An attribute of the ad that holds the expression. A bare name is sought there first.</source>
        <translation>Un attribut de l’annonce qui contient l’expression. Un nom seul y est cherché en premier.</translation>
    </message>
    <message>
        <source>An attribute of the other ad of a match. A bare name is sought there second.</source>
        <translation>Un attribut de l’autre annonce de la paire. Un nom seul y est cherché en second.</translation>
    </message>
    <message>
        <source>An expression of your own</source>
        <translation>Une expression à vous</translation>
    </message>
    <message>
        <source>Another Folder…</source>
        <translation>Un autre dossier…</translation>
    </message>
    <message>
        <source>Anyone may use a group&apos;s machines, but a job of that group evicts a guest.</source>
        <translation>Chacun peut utiliser les machines d’un groupe, mais un job de ce groupe évince un invité.</translation>
    </message>
    <message>
        <source>Arithmetic. True counts as 1 and false as 0, which is how ranks reward a condition.</source>
        <translation>Arithmétique. True compte pour 1 et false pour 0&#xa0;: c’est ainsi qu’un rang récompense une condition.</translation>
    </message>
    <message>
        <source>As the simulation has it at this moment.</source>
        <translation>Tel que dans la simulation à cet instant.</translation>
    </message>
    <message numerus="yes">
        <source>At least %n job runs&lt;|&gt;At least %n jobs run</source>
        <translation>
            <numerusform>Au moins %n job tourne</numerusform>
            <numerusform>Au moins %n jobs tournent</numerusform>
        </translation>
    </message>
    <message>
        <source>At most one machine is partly filled</source>
        <translation>Au plus une machine est partiellement remplie</translation>
    </message>
    <message>
        <source>At most so many jobs of a user on each machine</source>
        <translation>Au plus n jobs par utilisateur et par machine</translation>
    </message>
    <message>
        <source>Back One Cycle</source>
        <translation>Reculer d’un cycle</translation>
    </message>
    <message>
        <source>Back to the pool as the files have it</source>
        <translation>Revenir au pool tel qu’il est dans les fichiers</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Devient</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>noun</comment>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Change an Attribute</source>
        <translation>Modifier un attribut</translation>
    </message>
    <message>
        <source>Change an Attribute…</source>
        <translation>Modifier un attribut…</translation>
    </message>
    <message>
        <source>Change the examples. MY is the selected slot, and TARGET the selected job.</source>
        <translation>Modifiez les exemples. MY est le slot sélectionné, et TARGET le job sélectionné.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Vérifications</translation>
    </message>
    <message>
        <source>Click in the chart, and every panel shows that moment.</source>
        <translation>Cliquez dans le graphique, et chaque panneau montre cet instant.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>&amp;Comparer à</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Compared with %1.</source>
        <translation>Comparé à %1.</translation>
    </message>
    <message>
        <source>Compared with a version that was pinned while editing.</source>
        <translation>Comparé à une version épinglée pendant l’édition.</translation>
    </message>
    <message>
        <source>Compared with the saved files.</source>
        <translation>Comparé aux fichiers enregistrés.</translation>
    </message>
    <message>
        <source>Compares numbers by size, and strings alphabetically without regard to case.</source>
        <translation>Compare les nombres par leur grandeur, et les chaînes par ordre alphabétique sans tenir compte de la casse.</translation>
    </message>
    <message>
        <source>Cores in the pool</source>
        <translation>Cœurs du pool</translation>
    </message>
    <message>
        <source>Cores now</source>
        <translation>Cœurs actuels</translation>
    </message>
    <message>
        <source>Cores of each submitter</source>
        <translation>Cœurs de chaque soumetteur</translation>
    </message>
    <message>
        <source>Desktops</source>
        <translation>Postes de travail</translation>
    </message>
    <message>
        <source>Desktops only outside office hours</source>
        <translation>Les postes de travail hors des heures de bureau</translation>
    </message>
    <message>
        <source>Different in value. It gives undefined, and not true, if either side is undefined.</source>
        <translation>De valeur différente. Donne undefined, et non true, si l’un des côtés est undefined.</translation>
    </message>
    <message>
        <source>Division. Between two integers the fraction is dropped.</source>
        <translation>Division. Entre deux entiers, la partie fractionnaire est perdue.</translation>
    </message>
    <message>
        <source>Each change of state, and why</source>
        <translation>Chaque changement d’état, et pourquoi</translation>
    </message>
    <message>
        <source>Each job goes to the emptiest machine, so that jobs compete less for disk and network.</source>
        <translation>Chaque job va sur la machine la plus vide, pour que les jobs se disputent moins le disque et le réseau.</translation>
    </message>
    <message>
        <source>Each job&apos;s cores are charged to a concurrency limit named after its owner. Unlike a ceiling, this is a hard cap, and it covers newcomers.</source>
        <translation>Les cœurs de chaque job sont imputés à une limite de concurrence au nom de son propriétaire. Contrairement à un plafond, cette limite est stricte, et couvre les nouveaux venus.</translation>
    </message>
    <message>
        <source>Each lesson takes about ten minutes, on a small pool of its own. Your answers are kept.</source>
        <translation>Chaque leçon dure une dizaine de minutes, sur son propre petit pool. Vos réponses sont conservées.</translation>
    </message>
    <message>
        <source>Each line of a diff begins with “+”, “-” or a blank.</source>
        <translation>Chaque ligne d’un diff commence par «&#xa0;+&#xa0;», «&#xa0;-&#xa0;» ou un espace.</translation>
    </message>
    <message>
        <source>Each machine goes by its own clock. Where WANT_SUSPEND is true, a job is evicted only once it has been suspended.</source>
        <translation>Chaque machine suit sa propre horloge. Là où WANT_SUSPEND est vrai, un job n’est évincé qu’après avoir été mis en pause.</translation>
    </message>
    <message>
        <source>Each machine is filled before the next is touched, which keeps whole machines free for wide jobs or for switching off.</source>
        <translation>Chaque machine est remplie avant de passer à la suivante, ce qui garde des machines entières libres pour les jobs larges ou pour les éteindre.</translation>
    </message>
    <message>
        <source>Each running job is on its own kind of machine</source>
        <translation>Chaque job en cours est sur son type de machine</translation>
    </message>
    <message>
        <source>Each submitter has the factor of its domain</source>
        <translation>Chaque soumetteur a le facteur de son domaine</translation>
    </message>
    <message>
        <source>Edit the policy, and this shows what would change if you shipped it.</source>
        <translation>Modifiez la politique, et vous verrez ici ce qui changerait si vous la déployiez.</translation>
    </message>
    <message>
        <source>Effective priority</source>
        <translation>Priorité effective</translation>
    </message>
    <message>
        <source>Effective priority (lower is better)</source>
        <translation>Priorité effective (la plus basse l’emporte)</translation>
    </message>
    <message>
        <source>Equal in value. It ignores the case of strings, and gives undefined if either side is.</source>
        <translation>De valeur égale. Ignore la casse des chaînes, et donne undefined si l’un des côtés l’est.</translation>
    </message>
    <message>
        <source>Every check passes</source>
        <translation>Toutes les vérifications réussissent</translation>
    </message>
    <message>
        <source>Every step plays as it should.</source>
        <translation>Chaque étape se déroule comme prévu.</translation>
    </message>
    <message>
        <source>Every submitter runs something</source>
        <translation>Chaque soumetteur exécute quelque chose</translation>
    </message>
    <message>
        <source>Everyone gets about the same.</source>
        <translation>Chacun obtient à peu près autant.</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Code de sortie</translation>
    </message>
    <message>
        <source>Exits after</source>
        <translation>Finit après</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>Export Report as HTML…</source>
        <translation>Exporter le rapport en HTML…</translation>
    </message>
    <message>
        <source>Export Report as PDF…</source>
        <translation>Exporter le rapport en PDF…</translation>
    </message>
    <message>
        <source>F11 ends the presentation. Ctrl or Alt with a digit chooses the panel.</source>
        <translation>F11 met fin à la présentation. Ctrl ou Alt avec un chiffre choisit le panneau.</translation>
    </message>
    <message>
        <source>Factor of guests</source>
        <translation>Facteur des invités</translation>
    </message>
    <message>
        <source>Factor of local users</source>
        <translation>Facteur des utilisateurs locaux</translation>
    </message>
    <message>
        <source>Favour the users of one domain</source>
        <translation>Favoriser les utilisateurs d’un domaine</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>For the factor rules to reach new submitters, run this from cron:</source>
        <translation>Pour que les règles de facteur atteignent les nouveaux soumetteurs, lancez ceci par cron&#xa0;:</translation>
    </message>
    <message>
        <source>Forgotten jobs leave the queue after a time on hold. Those that their owner held on purpose stay.</source>
        <translation>Les jobs oubliés quittent la file après un temps de retenue. Ceux que leur propriétaire a retenus exprès restent.</translation>
    </message>
    <message>
        <source>From Monday to Friday, desktops take no jobs during office hours, and evict those that still run in the morning.</source>
        <translation>Du lundi au vendredi, les postes de travail ne prennent aucun job aux heures de bureau, et évincent ceux qui tournent encore le matin.</translation>
    </message>
    <message>
        <source>From that time on, the attribute has this value. It may be an expression, such as time() - JobStart. The list has what the policy reads.</source>
        <translation>À partir de cet instant, l’attribut a cette valeur. Ce peut être une expression, comme time() - JobStart. La liste contient ce que lit la politique.</translation>
    </message>
    <message>
        <source>Give a condition on a slot&apos;s attributes, without macros, such as %1.</source>
        <translation>Donnez une condition sur les attributs d’un slot, sans macros, telle que %1.</translation>
    </message>
    <message>
        <source>Give a name of letters, digits, underscores, hyphens and dots.</source>
        <translation>Donnez un nom fait de lettres, de chiffres, de tirets bas, de traits d’union et de points.</translation>
    </message>
    <message>
        <source>Give a time such as 90s, 20m, 12h or 3d, of at most 60 days.</source>
        <translation>Donnez une durée telle que 90s, 20m, 12h ou 3d, de 60 jours au plus.</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>Donnez un nombre entier de %L1 à %L2.</translation>
    </message>
    <message>
        <source>Give one word of letters, digits and underscores.</source>
        <translation>Donnez un seul mot fait de lettres, de chiffres et de tirets bas.</translation>
    </message>
    <message>
        <source>Give true or false.</source>
        <translation>Donnez true ou false.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>High-memory machines</source>
        <translation>Machines à grande mémoire</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>noun</comment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Indice %1</translation>
    </message>
    <message>
        <source>Hints and solution</source>
        <translation>Indices et solution</translation>
    </message>
    <message>
        <source>Hold jobs above their memory</source>
        <translation>Retenir les jobs qui dépassent leur mémoire</translation>
    </message>
    <message>
        <source>How long the jobs that start have waited</source>
        <translation>Combien de temps ont attendu les jobs qui démarrent</translation>
    </message>
    <message>
        <source>How long to simulate, such as 90m, 12h or 7d</source>
        <translation>La durée à simuler, par exemple 90m, 12h ou 7d</translation>
    </message>
    <message>
        <source>Identical in type, value and case. It is always true or false. It can be written “is”.</source>
        <translation>Identique en type, valeur et casse. Vaut toujours true ou false. Peut s’écrire «&#xa0;is&#xa0;».</translation>
    </message>
    <message>
        <source>In this step, your changes to %1 do not count.</source>
        <translation>À cette étape, vos modifications de %1 ne comptent pas.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insérer</translation>
    </message>
    <message>
        <source>It does not hold on static slots, nor under a consumption policy.</source>
        <translation>Cela ne vaut ni sur les slots statiques, ni sous une politique de consommation.</translation>
    </message>
    <message>
        <source>It is HTCondor&apos;s default.</source>
        <translation>C’est celle par défaut de HTCondor.</translation>
    </message>
    <message numerus="yes">
        <source>It is suspended %Ln time.&lt;|&gt;It is suspended %Ln times.</source>
        <translation>
            <numerusform>Il est mis en pause %Ln fois.</numerusform>
            <numerusform>Il est mis en pause %Ln fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is suspended once.</source>
        <translation>Il est mis en pause une fois.</translation>
    </message>
    <message>
        <source>It may use surplus</source>
        <translation>Il peut utiliser le surplus</translation>
    </message>
    <message>
        <source>Its cores stay idle while no GPU job waits.</source>
        <translation>Ses cœurs restent inactifs tant qu’aucun job GPU n’attend.</translation>
    </message>
    <message>
        <source>Its machines</source>
        <translation>Ses machines</translation>
    </message>
    <message>
        <source>Its share, in percent</source>
        <translation>Sa part, en pourcentage</translation>
    </message>
    <message>
        <source>Job %1 cannot start on %2.</source>
        <translation>Le job %1 ne peut pas démarrer sur %2.</translation>
    </message>
    <message>
        <source>Job %1 completes on %2 after %3.</source>
        <translation>Le job %1 se termine sur %2 après %3.</translation>
    </message>
    <message>
        <source>Job %1 does not run.</source>
        <translation>Le job %1 ne tourne pas.</translation>
    </message>
    <message>
        <source>Job %1 has to leave %2 after %3, and is idle again.</source>
        <translation>Le job %1 doit quitter %2 après %3, et se retrouve en attente.</translation>
    </message>
    <message>
        <source>Job %1 is put on hold after %3 on %2.</source>
        <translation>Le job %1 est retenu après %3 sur %2.</translation>
    </message>
    <message>
        <source>Job %1 is removed after %3 on %2.</source>
        <translation>Le job %1 est supprimé après %3 sur %2.</translation>
    </message>
    <message>
        <source>Job %1 is still on %2 after %3.</source>
        <translation>Le job %1 est encore sur %2 après %3.</translation>
    </message>
    <message>
        <source>Job %1 is still running.</source>
        <translation>Le job %1 tourne encore.</translation>
    </message>
    <message>
        <source>Job %1 runs on %2.</source>
        <translation>Le job %1 tourne sur %2.</translation>
    </message>
    <message>
        <source>Job: %1</source>
        <translation>Job&#xa0;: %1</translation>
    </message>
    <message>
        <source>Jobs join with accounting_group. Lent cores come back only as jobs end. Insert the recipe once for each group.</source>
        <translation>Les jobs le rejoignent par accounting_group. Les cœurs prêtés ne reviennent qu’à la fin des jobs. Insérez la recette une fois par groupe.</translation>
    </message>
    <message>
        <source>Jobs must declare the licence themselves. Insert the recipe once for each licence.</source>
        <translation>Les jobs doivent déclarer eux-mêmes la licence. Insérez la recette une fois par licence.</translation>
    </message>
    <message>
        <source>Jobs of one user on a machine</source>
        <translation>Jobs d’un utilisateur par machine</translation>
    </message>
    <message>
        <source>Jobs that are in the queue already stay there, and condor_qedit can still raise a request.</source>
        <translation>Les jobs déjà dans la file y restent, et condor_qedit peut toujours augmenter une demande.</translation>
    </message>
    <message>
        <source>Jobs that move</source>
        <translation>Jobs qui changent de place</translation>
    </message>
    <message>
        <source>Jobs that share a machine also share its disk and network.</source>
        <translation>Les jobs qui partagent une machine partagent aussi son disque et son réseau.</translation>
    </message>
    <message>
        <source>Jobs waiting</source>
        <translation>Jobs en attente</translation>
    </message>
    <message>
        <source>Keep GPU machines for GPU jobs</source>
        <translation>Réserver les machines à GPU aux jobs GPU</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Knob</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Knobs that differ</source>
        <translation>Paramètres qui diffèrent</translation>
    </message>
    <message>
        <source>Large jobs go first to the high-memory machines, and small jobs first to the others. Either kind overflows when its own machines are full.</source>
        <translation>Les gros jobs vont d’abord sur les machines à grande mémoire, et les petits d’abord sur les autres. Chaque sorte déborde quand ses machines sont pleines.</translation>
    </message>
    <message>
        <source>Large jobs to high-memory machines</source>
        <translation>Les gros jobs sur les machines à grande mémoire</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Leave the Simulation</source>
        <translation>Quitter la simulation</translation>
    </message>
    <message>
        <source>Leaves when asked</source>
        <translation>Part sur demande</translation>
    </message>
    <message>
        <source>Left idle</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vie</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Lines to insert</source>
        <translation>Lignes à insérer</translation>
    </message>
    <message>
        <source>Local domain</source>
        <translation>Domaine local</translation>
    </message>
    <message>
        <source>Local users get a lower priority factor than guests. At equal past usage, a tenth of the factor gets ten times the cores.</source>
        <translation>Les utilisateurs locaux ont un facteur de priorité plus bas que les invités. À usage passé égal, un facteur dix fois moindre donne dix fois plus de cœurs.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Exécution la plus longue</translation>
    </message>
    <message>
        <source>Longest time on hold</source>
        <translation>Durée maximale de retenue</translation>
    </message>
    <message>
        <source>Machines with at least so many GPUs</source>
        <translation>Machines ayant au moins tant de GPU</translation>
    </message>
    <message>
        <source>Make a &amp;Check from This Result</source>
        <translation>Créer une &amp;vérification à partir de ce résultat</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation>Attente méd.</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Atteint</translation>
    </message>
    <message>
        <source>Most cores for a job</source>
        <translation>Cœurs par job, au plus</translation>
    </message>
    <message>
        <source>Most memory for a job, in GB</source>
        <translation>Mémoire par job, au plus (Go)</translation>
    </message>
    <message>
        <source>Name of the licence</source>
        <translation>Nom de la licence</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>Ni erreur ni avertissement</translation>
    </message>
    <message>
        <source>No job has to wait.</source>
        <translation>Aucun job n’a à attendre.</translation>
    </message>
    <message>
        <source>No job in the queue asks for too much</source>
        <translation>Aucun job de la file ne demande trop</translation>
    </message>
    <message>
        <source>No job of %1 ever starts.</source>
        <translation>Aucun job de %1 ne démarre jamais.</translation>
    </message>
    <message>
        <source>No job starts in this project, so there is none to follow.</source>
        <translation>Aucun job ne démarre dans ce projet, il n’y en a donc aucun à suivre.</translation>
    </message>
    <message>
        <source>No job starts on a desktop in office hours</source>
        <translation>Aucun job ne démarre sur un poste aux heures de bureau</translation>
    </message>
    <message>
        <source>No machine stands empty</source>
        <translation>Aucune machine ne reste vide</translation>
    </message>
    <message>
        <source>No more jobs run than there are licences</source>
        <translation>Il ne tourne pas plus de jobs qu’il n’y a de licences</translation>
    </message>
    <message>
        <source>No operator or function fits these words.</source>
        <translation>Aucun opérateur ni fonction ne correspond à ces mots.</translation>
    </message>
    <message>
        <source>No policy acts on it.</source>
        <translation>Aucune politique n’agit sur lui.</translation>
    </message>
    <message>
        <source>No submitter is over the cap</source>
        <translation>Aucun soumetteur ne dépasse la limite</translation>
    </message>
    <message numerus="yes">
        <source>No submitter runs more than %n job on a machine&lt;|&gt;No submitter runs more than %n jobs on a machine</source>
        <translation>
            <numerusform>Aucun soumetteur n’exécute plus de %n job sur une machine</numerusform>
            <numerusform>Aucun soumetteur n’exécute plus de %n jobs sur une machine</numerusform>
        </translation>
    </message>
    <message>
        <source>No user above a share of the cores</source>
        <translation>Aucun utilisateur au-delà d’une part des cœurs</translation>
    </message>
    <message>
        <source>No user is over the limit on any machine</source>
        <translation>Aucun utilisateur ne dépasse la limite sur une machine</translation>
    </message>
    <message>
        <source>Not identical. It is always true or false. It can be written “isnt”.</source>
        <translation>Non identique. Vaut toujours true ou false. Peut s’écrire «&#xa0;isnt&#xa0;».</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Non atteint</translation>
    </message>
    <message>
        <source>Not new: for %1, %2 is %3 in both versions.</source>
        <translation>Rien de nouveau&#xa0;: pour %1, %2 vaut %3 dans les deux versions.</translation>
    </message>
    <message>
        <source>Not new: for %1, if %4, %2 is %3 in both versions.</source>
        <translation>Rien de nouveau&#xa0;: pour %1, si %4, %2 vaut %3 dans les deux versions.</translation>
    </message>
    <message>
        <source>Number of licences</source>
        <translation>Nombre de licences</translation>
    </message>
    <message>
        <source>On the central manager, set the factors, floors and ceilings:</source>
        <translation>Sur le gestionnaire central, fixez les facteurs, les planchers et les plafonds&#xa0;:</translation>
    </message>
    <message>
        <source>On this project</source>
        <translation>Sur ce projet</translation>
    </message>
    <message>
        <source>Once nothing more starts</source>
        <translation>Quand plus rien ne démarre</translation>
    </message>
    <message>
        <source>One of two values, by a condition. An undefined condition gives undefined.</source>
        <translation>L’une de deux valeurs, selon une condition. Une condition undefined donne undefined.</translation>
    </message>
    <message>
        <source>Only GPU jobs start on GPU machines</source>
        <translation>Seuls les jobs GPU démarrent sur les machines à GPU</translation>
    </message>
    <message>
        <source>Only on the machines called %1</source>
        <translation>Seulement sur les machines nommées %1</translation>
    </message>
    <message>
        <source>Open %1 in your browser?</source>
        <translation>Ouvrir %1 dans votre navigateur&#xa0;?</translation>
    </message>
    <message>
        <source>Opens a built-in lesson, or a lesson&apos;s folder.</source>
        <translation>Ouvre une leçon intégrée, ou le dossier d’une leçon.</translation>
    </message>
    <message>
        <source>Operators and functions</source>
        <translation>Opérateurs et fonctions</translation>
    </message>
    <message>
        <source>Over %1 the pool is %2 busy.</source>
        <translation>Sur %1, le pool est occupé à %2.</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Dans la durée</translation>
    </message>
    <message>
        <source>Owners first on their own machines</source>
        <translation>Les propriétaires d’abord sur leurs machines</translation>
    </message>
    <message>
        <source>Pack jobs onto few machines</source>
        <translation>Tasser les jobs sur peu de machines</translation>
    </message>
    <message>
        <source>Pairs that start or stop matching</source>
        <translation>Paires qui commencent ou cessent de correspondre</translation>
    </message>
    <message>
        <source>Past the samples</source>
        <translation>Au-delà des exemples</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Percent of the cores</source>
        <translation>Pourcentage des cœurs</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Placement</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Policy report</source>
        <translation>Rapport sur la politique</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>Présen&amp;ter</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prédire</translation>
    </message>
    <message>
        <source>Project and lessons</source>
        <translation>Projet et leçons</translation>
    </message>
    <message>
        <source>Put the configuration on the machines that read it, and have their daemons read it again. A change to how machines are divided into slots needs a restart of their startds instead.</source>
        <translation>Placez la configuration sur les machines qui la lisent, et faites-la relire à leurs démons. Un changement du découpage des machines en slots demande plutôt de redémarrer leurs startds.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recettes</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Refuse jobs that ask for too much</source>
        <translation>Refuser les jobs qui demandent trop</translation>
    </message>
    <message>
        <source>Remove jobs that stay on hold</source>
        <translation>Supprimer les jobs qui restent retenus</translation>
    </message>
    <message>
        <source>Remove this change</source>
        <translation>Supprimer ce changement</translation>
    </message>
    <message>
        <source>Rese&amp;t the Step</source>
        <translation>Réi&amp;nitialiser l’étape</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>verb</comment>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Exact.</translation>
    </message>
    <message>
        <source>Running jobs</source>
        <translation>Jobs en cours</translation>
    </message>
    <message>
        <source>Search operators and functions</source>
        <translation>Chercher un opérateur ou une fonction</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Seconde</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Partage</translation>
    </message>
    <message>
        <source>Show a &amp;Hint</source>
        <translation>Afficher un &amp;indice</translation>
    </message>
    <message>
        <source>Show the &amp;Solution</source>
        <translation>&amp;Afficher la solution</translation>
    </message>
    <message>
        <source>Simulated &amp;Time</source>
        <translation>&amp;Temps simulé</translation>
    </message>
    <message>
        <source>Simulated: after %1</source>
        <translation>Simulé&#xa0;: après %1</translation>
    </message>
    <message>
        <source>Slot weight in use (CPUs, unless SLOT_WEIGHT says otherwise)</source>
        <translation>SLOT_WEIGHT utilisé (par défaut, des CPU)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Spread jobs over all machines</source>
        <translation>Répartir les jobs sur toutes les machines</translation>
    </message>
    <message>
        <source>Starts in presenter mode.</source>
        <translation>Démarre en mode présentation.</translation>
    </message>
    <message>
        <source>States of the slot and the job</source>
        <translation>États du slot et du job</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>noun</comment>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Step One Cycle</source>
        <translation>Avancer d’un cycle</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Submitters whom the pool knows already keep their factor. Change those with condor_userprio -setfactor.</source>
        <translation>Les soumetteurs déjà connus du pool gardent leur facteur. Changez-le avec condor_userprio -setfactor.</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Suggestion</translation>
    </message>
    <message>
        <source>Text of the step</source>
        <translation>Texte de l’étape</translation>
    </message>
    <message>
        <source>That is not what happens. Look at what the window shows now, and choose again.</source>
        <translation>Ce n’est pas ce qui se passe. Regardez ce que montre la fenêtre à présent, et choisissez à nouveau.</translation>
    </message>
    <message>
        <source>That works.</source>
        <translation>Cela fonctionne.</translation>
    </message>
    <message>
        <source>The Saved Files</source>
        <translation>Les fichiers enregistrés</translation>
    </message>
    <message>
        <source>The Timeline panel plays these jobs again.</source>
        <translation>Le panneau Temps rejoue ces jobs.</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor, Space plays, and Escape leaves the simulation.</source>
        <translation>Les flèches déplacent le curseur, Espace lance la lecture, et Échap quitte la simulation.</translation>
    </message>
    <message>
        <source>The baseline cannot be used.</source>
        <translation>La version de référence est inutilisable.</translation>
    </message>
    <message>
        <source>The cap is a number of cores: insert it again when the pool grows. Machines fill more slowly, one job a cycle.</source>
        <translation>La limite est un nombre de cœurs&#xa0;: réinsérez la recette quand le pool grandit. Les machines se remplissent plus lentement, d’un job par cycle.</translation>
    </message>
    <message>
        <source>The ceiling of %1 is lifted.</source>
        <translation>Le plafond de %1 est levé.</translation>
    </message>
    <message>
        <source>The ceiling of %1 is set to %2.</source>
        <translation>Le plafond de %1 est fixé à %2.</translation>
    </message>
    <message>
        <source>The factor of %1 is set to %2.</source>
        <translation>Le facteur de %1 est fixé à %2.</translation>
    </message>
    <message>
        <source>The first value, unless it is undefined; then the second. It binds tighter than all other operators.</source>
        <translation>La première valeur, sauf si elle est undefined&#xa0;; alors la seconde. Lie plus fort que tous les autres opérateurs.</translation>
    </message>
    <message>
        <source>The floor of %1 is set to %2.</source>
        <translation>Le plancher de %1 est fixé à %2.</translation>
    </message>
    <message>
        <source>The group gets its share while its jobs wait</source>
        <translation>Le groupe obtient sa part tant que ses jobs attendent</translation>
    </message>
    <message>
        <source>The group is entitled to a part of the pool, or of its parent group. With surplus, it may also use what others leave.</source>
        <translation>Le groupe a droit à une fraction du pool, ou de son groupe parent. Avec le surplus, il peut aussi utiliser ce que les autres laissent.</translation>
    </message>
    <message>
        <source>The group starts a job if it has one waiting</source>
        <translation>Le groupe démarre un job s’il en a un en attente</translation>
    </message>
    <message>
        <source>The group still needs a quota, or surplus, of at least one slot.</source>
        <translation>Il faut toujours au groupe un quota, ou un surplus, d’au moins un slot.</translation>
    </message>
    <message>
        <source>The guest&apos;s slot must be large enough for the owner&apos;s job. Insert the recipe once for each group.</source>
        <translation>Le slot de l’invité doit être assez grand pour le job du propriétaire. Insérez la recette une fois par groupe.</translation>
    </message>
    <message>
        <source>The machines called %1 set %2 for themselves, so this does not reach them.</source>
        <translation>Les machines nommées %1 définissent %2 elles-mêmes, ceci ne les atteint donc pas.</translation>
    </message>
    <message>
        <source>The negotiator counts the running jobs that name the licence in concurrency_limits, across the whole pool.</source>
        <translation>Le négociateur compte, dans tout le pool, les jobs en cours qui nomment la licence dans concurrency_limits.</translation>
    </message>
    <message>
        <source>The negotiator serves this group before all others, whatever their usage. Claims end sooner, so that slots do come free.</source>
        <translation>Le négociateur sert ce groupe avant tous les autres, quel que soit leur usage. Les réservations finissent plus tôt, pour que des slots se libèrent.</translation>
    </message>
    <message>
        <source>The next free slot for one group</source>
        <translation>Le prochain slot libre pour un groupe</translation>
    </message>
    <message>
        <source>The office closes at, o&apos;clock</source>
        <translation>Heure de fermeture du bureau</translation>
    </message>
    <message>
        <source>The office opens at, o&apos;clock</source>
        <translation>Heure d’ouverture du bureau</translation>
    </message>
    <message>
        <source>The old lines of this diff must occur exactly once in %1, as it stands at this point of the lesson.</source>
        <translation>Les anciennes lignes de ce diff doivent figurer exactement une fois dans %1, tel qu’il est à ce point de la leçon.</translation>
    </message>
    <message>
        <source>The opposite. The opposite of undefined is still undefined.</source>
        <translation>Le contraire. Le contraire de undefined reste undefined.</translation>
    </message>
    <message>
        <source>The owners run jobs on their machines</source>
        <translation>Les propriétaires exécutent des jobs sur leurs machines</translation>
    </message>
    <message>
        <source>The policy</source>
        <translation>La politique</translation>
    </message>
    <message>
        <source>The project has no checks.</source>
        <translation>Le projet n’a aucune vérification.</translation>
    </message>
    <message>
        <source>The queue is empty after %1, and until then the pool is %2 busy.</source>
        <translation>La file est vide après %1, et jusque-là le pool est occupé à %2.</translation>
    </message>
    <message>
        <source>The remainder of a division.</source>
        <translation>Le reste d’une division.</translation>
    </message>
    <message>
        <source>The report would replace a file of the project.</source>
        <translation>Le rapport remplacerait un fichier du projet.</translation>
    </message>
    <message>
        <source>The rule %3 sets the factor of %1 to %2.</source>
        <translation>La règle %3 fixe le facteur de %1 à %2.</translation>
    </message>
    <message>
        <source>The same seed draws the same run times.</source>
        <translation>La même graine tire les mêmes durées d’exécution.</translation>
    </message>
    <message>
        <source>The schedd hears of a job&apos;s memory only every few minutes. Where cgroups enforce the request, they act first.</source>
        <translation>Le schedd n’apprend la mémoire d’un job qu’à quelques minutes d’intervalle. Là où les cgroups font respecter la demande, ils agissent en premier.</translation>
    </message>
    <message>
        <source>The schedd looks once every PERIODIC_EXPR_INTERVAL, which is a minute by default.</source>
        <translation>Le schedd regarde une fois par PERIODIC_EXPR_INTERVAL, soit chaque minute par défaut.</translation>
    </message>
    <message>
        <source>The status of job %1 becomes %2. %3</source>
        <translation>L’état du job %1 devient %2. %3</translation>
    </message>
    <message>
        <source>The value of an attribute that neither ad has. A policy that is undefined does not match.</source>
        <translation>La valeur d’un attribut qu’aucune des deux annonces n’a. Une politique undefined ne donne pas d’appariement.</translation>
    </message>
    <message>
        <source>The value of what makes no sense, such as a string times a number.</source>
        <translation>La valeur de ce qui n’a pas de sens, comme une chaîne multipliée par un nombre.</translation>
    </message>
    <message>
        <source>There is no such lesson. Give a folder, or one of: %1.</source>
        <translation>Cette leçon n’existe pas. Donnez un dossier, ou l’une de celles-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no such recipe. Choose from: %1.</source>
        <translation>Cette recette n’existe pas. Choisissez parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is nothing to apply.</source>
        <translation>Il n’y a rien à appliquer.</translation>
    </message>
    <message>
        <source>These lines go at the end of %1:</source>
        <translation>Ces lignes vont à la fin de %1&#xa0;:</translation>
    </message>
    <message>
        <source>This Version, Pinned</source>
        <translation>Cette version, épinglée</translation>
    </message>
    <message>
        <source>This acts on jobs as they are submitted, so it leaves the imported queue as it is.</source>
        <translation>Ceci agit sur les jobs à leur soumission, et laisse donc la file importée telle quelle.</translation>
    </message>
    <message>
        <source>This ad cannot be edited: its file is still being read.</source>
        <translation>Cette annonce n’est pas modifiable&#xa0;: son fichier est en cours de lecture.</translation>
    </message>
    <message>
        <source>This answer fails. %1</source>
        <translation>Cette réponse échoue. %1</translation>
    </message>
    <message>
        <source>This block is never closed.</source>
        <translation>Ce bloc n’est jamais fermé.</translation>
    </message>
    <message>
        <source>This file is still being read.</source>
        <translation>Ce fichier est encore en cours de lecture.</translation>
    </message>
    <message>
        <source>This folder exists already, so nothing was written.</source>
        <translation>Ce dossier existe déjà, rien n’a donc été écrit.</translation>
    </message>
    <message>
        <source>This is not a lesson: it has no lesson.md.</source>
        <translation>Ce n’est pas une leçon&#xa0;: il n’y a pas de lesson.md.</translation>
    </message>
    <message>
        <source>This recipe has no field “%1”.</source>
        <translation>Cette recette n’a pas de champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This replaces %1 = %2.</source>
        <translation>Ceci remplace %1 = %2.</translation>
    </message>
    <message>
        <source>This replaces the lines of a recipe that was inserted before.</source>
        <translation>Ceci remplace les lignes d’une recette insérée auparavant.</translation>
    </message>
    <message>
        <source>This result gives no further check. Select a submitter whose jobs run.</source>
        <translation>Ce résultat ne donne pas d’autre vérification. Sélectionnez un soumetteur dont les jobs tournent.</translation>
    </message>
    <message>
        <source>This step passes before anything is changed.</source>
        <translation>Cette étape réussit avant toute modification.</translation>
    </message>
    <message>
        <source>This wrong answer passes.</source>
        <translation>Cette mauvaise réponse réussit.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Tolerance, in percent</source>
        <translation>Tolérance, en pourcentage</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>True if both are. One false is enough for false, even beside undefined.</source>
        <translation>Vrai si les deux le sont. Un seul false suffit à donner false, même à côté de undefined.</translation>
    </message>
    <message>
        <source>True if either is. One true is enough, even beside undefined. It binds less tightly than &amp;&amp;.</source>
        <translation>Vrai si l’un des deux l’est. Un seul true suffit, même à côté de undefined. Lie moins fort que &amp;&amp;.</translation>
    </message>
    <message>
        <source>True now, and could be kept so</source>
        <translation>Vrai à présent, et pourrait le rester</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>Table de vérité</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usage</translation>
    </message>
    <message>
        <source>Use This Solution</source>
        <translation>Utiliser cette solution</translation>
    </message>
    <message>
        <source>Wait times</source>
        <translation>Temps d’attente</translation>
    </message>
    <message>
        <source>Waiting jobs</source>
        <translation>Jobs en attente</translation>
    </message>
    <message>
        <source>Watch for</source>
        <translation>Observer</translation>
    </message>
    <message>
        <source>Weight in the rank, in millions</source>
        <translation>Poids dans le rang, en millions</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Ce qui change</translation>
    </message>
    <message>
        <source>What changes on the way</source>
        <translation>Ce qui change en route</translation>
    </message>
    <message>
        <source>What the admin does</source>
        <translation>Ce que fait l’administrateur</translation>
    </message>
    <message>
        <source>What the job does</source>
        <translation>Ce que fait le job</translation>
    </message>
    <message>
        <source>What to chart</source>
        <translation>Quoi tracer</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Who gains and loses</source>
        <translation>Qui gagne et qui perd</translation>
    </message>
    <message>
        <source>Whom to chart</source>
        <translation>Qui tracer</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>De qui</translation>
    </message>
    <message>
        <source>With the recipe</source>
        <translation>Avec la recette</translation>
    </message>
    <message>
        <source>Without the recipe, it fails.</source>
        <translation>Sans la recette, elle échoue.</translation>
    </message>
    <message>
        <source>Without the recipe, it holds.</source>
        <translation>Sans la recette, elle réussit.</translation>
    </message>
    <message>
        <source>Works on the bits of integers. It is not for conditions.</source>
        <translation>Agit sur les bits des entiers. Ne convient pas aux conditions.</translation>
    </message>
    <message>
        <source>Write “%1” as FIELD=VALUE.</source>
        <translation>Écrivez «&#xa0;%1&#xa0;» sous la forme CHAMP=VALEUR.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 a été écrit.</translation>
    </message>
    <message>
        <source>as of %1 UTC</source>
        <translation>au %1 UTC</translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation>plafond</translation>
    </message>
    <message>
        <source>ceiling %1</source>
        <translation>plafond %1</translation>
    </message>
    <message>
        <source>condor_submit fails at once with a reason, where the job would otherwise stay idle for ever.</source>
        <translation>condor_submit échoue aussitôt avec un motif, là où le job resterait sinon en attente sans fin.</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>échoue</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>réussit</translation>
    </message>
    <message>
        <source>predicted by Matchbook for HTCondor 25.14</source>
        <translation>prévu par Matchbook pour HTCondor 25.14</translation>
    </message>
    <message>
        <source>report</source>
        <translation>rapport</translation>
    </message>
    <message>
        <source>the job&apos;s</source>
        <translation>du job</translation>
    </message>
    <message>
        <source>the saved files</source>
        <translation>les fichiers enregistrés</translation>
    </message>
    <message>
        <source>the slot&apos;s</source>
        <translation>du slot</translation>
    </message>
    <message>
        <source>the version pinned at %1</source>
        <translation>la version épinglée à %1</translation>
    </message>
    <message>
        <source>“%1” is not a file inside the lesson&apos;s project.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un fichier du projet de la leçon.</translation>
    </message>
    <message>
        <source>“%1” is not a length such as 90m, 12h or 7d, of at most a year.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une durée telle que 90m, 12h ou 7d, d’un an au plus.</translation>
    </message>
    <message>
        <source>“%1” must begin with one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit commencer par l’un de ceux-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>✓ Done.</source>
        <translation>✓ Terminé.</translation>
    </message>
    <message>
        <source>No job runs.</source>
        <translation>Aucun job ne tourne.</translation>
    </message>
    <message>
        <source>The files before this one make more than the limit of %L1 jobs.</source>
        <translation>Les fichiers précédents créent plus que la limite de %L1 jobs.</translation>
    </message>
    <message>
        <source>The recipe would have to go into this file, which is outside the project.</source>
        <translation>La recette devrait aller dans ce fichier, qui est en dehors du projet.</translation>
    </message>
    <message>
        <source>These are jobs, as condor_q prints them, and the project does not take this file for its queue.</source>
        <translation>Ce sont des jobs, tels que condor_q les affiche, et le projet ne prend pas ce fichier pour sa file d’attente.</translation>
    </message>
    <message>
        <source>These are slots, as condor_status prints them, and the project does not take this file for its machines.</source>
        <translation>Ce sont des slots, tels que condor_status les affiche, et le projet ne prend pas ce fichier pour ses machines.</translation>
    </message>
    <message>
        <source>This is error because it passes the limit of %L1 steps, or of %2 MB for a string.</source>
        <translation>Ceci vaut error, car cela dépasse la limite de %L1 étapes, ou de %2 Mo pour une chaîne.</translation>
    </message>
    <message>
        <source>This key has more parts than the limit of 32.</source>
        <translation>Cette clé a plus de parties que la limite de 32.</translation>
    </message>
    <message>
        <source>With it, the project&apos;s check “%1” fails.</source>
        <translation>Avec elle, la vérification «&#xa0;%1&#xa0;» du projet échoue.</translation>
    </message>
    <message>
        <source>%1 won although %2 ranks higher: after a match, the negotiator puts a slot back behind those that it beats, and ahead of those that beat it.</source>
        <translation>%1 l’a emporté bien que %2 soit mieux classé&#xa0;: après un appariement, le négociateur replace un slot derrière ceux qu’il bat, et devant ceux qui le battent.</translation>
    </message>
    <message>
        <source>Opens a built-in example: %1.</source>
        <translation>Ouvre un exemple intégré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Shows a view: %1.</source>
        <translation>Affiche une vue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The colours: %1.</source>
        <translation>Les couleurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>La langue&#xa0;: %1.</translation>
    </message>
</context>
</TS>
