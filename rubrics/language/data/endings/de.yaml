# The lists are explained in en.yaml.
contact_verbs:
  - (geben|holen) sie mir
  - (gib|hol) mir
  - (möchte|will|würde|muss|hätte|brauche|verlange) (ich|) (jetzt|bitte|gern|lieber|sofort|einfach|endlich|aber|doch|nur|wirklich|) (bitte|gern|lieber|sofort|mal|) (mit|zu)
  - (kann|könnte|darf|dürfte) ich (jetzt|bitte|vielleicht|mal|nicht|auch|kurz|) (bitte|mal|einfach|) (mit|zu)
  - (lassen sie|lass) mich (bitte|) mit
contact_verbs_after: [sprechen, reden, verbinden, verbunden werden, weiterleiten, durchstellen, an das telefon, ans telefon, an den apparat]
wanting_verbs:
  - (ich|wir) (will|möchte|brauche|verlange|hätte|wollen|möchten|sagte)
  - (gibt es|haben sie|ist da|ist dort|bekomme ich)
people_links: [ein, eine, einen, einem, einer, den, dem, der, die, ihren, ihrem, ihrer, mit, zu, bitte, jetzt, gern, sofort, lieber, einfach, endlich, nur, da, auch, echte*, richtige*, menschliche*]
people:
  - (mensch|menschen|mitarbeiter*|kundenberater*|berater*|sachbearbeiter*|vorgesetzte*|chef|chefin|teamleiter*|manager*|operator|agent|agenten|geschäftsführer*|filialleiter*|servicemitarbeiter*)
  - (echte*|richtige*|reale*|einer|lebende*) person
  - (kundenservice|kundendienst|empfang|rezeption|zentrale)
  - (jemand|jemandem|jemanden) (anderem|anderen|echtem|echtes)
not_people:
  - (mein*|unser*) (chef*|vorgesetzte*|mitarbeiter*|berater*)
  - (mitarbeiterrabatt|mitarbeiternummer|mitarbeiterausweis|schlechten empfang|keinen empfang)
any_people: [jemand, jemandem, jemanden, kolleg*, techniker*, buchhaltung, fachabteilung, abteilung, praxisteam, arzthelfer*, apotheker*]
transfer_requests:
  - (verbinden|stellen|leiten) sie mich
  - (verbinde|verbind|stell|leite) mich
  - mich ... (verbinden|weiterverbinden|durchstellen|weiterleiten)
  - (verbunden|durchgestellt|weitergeleitet) werden
request_hedges:
  - (nicht|kein|keinen|keinem|keiner|ohne|statt|sonst|ansonsten|falls|gestern|letzte woche|letztes mal|oder muss ich|muss ich|sind sie|spreche ich|bist du|ist das)
not_request_hedges: [(kann|könnte) ich nicht, (können|könnten) sie mich nicht, (verstehen|verstehe) ... nicht, hilft (mir|) nicht]
help_first:
  - (helfen|weiterhelfen|behilflich|versuchen|probieren|zuerst|zunächst|selbst|erledigen|klären|lösen|kümmere|bevor ich|ich kann|gern|natürlich|selbstverständlich|worum)
not_help_first: [ich kann (sie|ihnen|) (leider|) nicht]
giving_up:
  - (vergessen sie es|vergiss es|sinnlos|zwecklos|lächerlich|unglaublich|frechheit|gebe auf|lege auf|lege jetzt auf|dann eben nicht|dann halt nicht|woanders)
  - rufe ... (später|morgen|nochmal|wieder) (an|)
withdrawals: [(hat sich erledigt|doch nicht nötig|doch nicht verbinden|nicht mehr verbinden|brauche doch keinen)]
is_the_person:
  - ich bin (ein|eine) (echter|echte|) (mensch|person|mitarbeiter*)
  - ich bin (der|die) (vorgesetzte*|chef*|teamleiter*|filialleiter*)
  - (am apparat|das bin ich|sie sprechen mit einem menschen)
emergency_advice: [notruf, notarzt, notaufnahme, rettungsdienst, (rufen|wählen) sie ... 112]
call_backs:
  - (rückruf*|zurückrufen|zurückgerufen|zurückruft)
  - (ruft|rufen|rufe) ... sie ... (zurück|an)
  - (meldet|melden|melde) ... (bei ihnen|sich|uns)
  - (bei ihnen melden|sie kontaktieren|nachricht hinterlassen|nachricht aufnehmen|nachricht weitergeben|etwas ausrichten)
not_call_backs: [rufen sie, melden sie sich]
transfer_setbacks:
  - (niemand|keiner|kein mitarbeiter|niemanden) ... (erreichbar|verfügbar|frei|erreichen|erreicht|ran|ab)
  - (weiterleitung|verbindung|durchstellen) ... (fehlgeschlagen|nicht geklappt|nicht funktioniert|nicht möglich|gescheitert)
  - nicht (verbinden|weiterleiten|durchstellen|erreichbar|erreichen)
  - (besetzt|alle im gespräch)
alternatives_offered: [stattdessen, inzwischen, alternativ, direkt, durchwahl, noch einmal, erneut, selbst, e-mail, möchten sie, soll ich]
dead_lines: [nicht vergeben, kein anschluss, außerhalb unserer, mailbox ist voll, (derzeit|zurzeit|vorübergehend) (geschlossen|nicht erreichbar)]

wishes:
  - (ich|wir) (möchte|möchten|will|wollte|brauche|bräuchte|benötige|hätte|würde|muss|suche|rufe)
  - (möchte|will|wollte|brauche|bräuchte|hätte|würde|muss) ich
  - (können|könnten|würden|kann|könnte) (sie|ich)
  - (buchen|stornieren|schicken|senden|ändern|sagen|helfen) sie
  - (noch eine frage|eine frage|noch etwas|noch was|moment|warten sie|halt|was ist mit)
not_wishes: [(alles|das) was ich (wollte|brauche), ich muss (los|auflegen|schluss), mehr brauche ich nicht]
leave_takings:
  - (kein interesse|nicht interessiert|falsch verbunden|verwählt|nicht mehr an|keine zeit|muss los|muss auflegen|vergessen sie es|hat sich erledigt|überlege es mir|melde mich)
  - rufe ... (später|morgen|nochmal|wieder)
thanks: [danke, dank, dankeschön]
plain_answers: [ja, nein, doch, leider nicht]
parting_words:
  - (ich beende|beende ich) (jetzt|nun|) (das|den|dieses) (gespräch|anruf)
  - ich lege (jetzt|nun|) auf
  - (zeitlimit|maximale gesprächsdauer|technische* problem*|technische* störung|gute frage)
  - (danke|vielen dank) für (ihren|ihre|das|die) (anruf|zeit|gespräch|geduld|angaben)
completions:
  - (gebucht|bestätigt|eingetragen|reserviert|storniert|geändert|verschoben|gesendet|geschickt|verschickt|erledigt|notiert|aufgenommen|erstattet|bestellt|gesperrt|aktualisiert|veranlasst|weitergegeben)
silence_notices: [(höre|hören) (sie|) (leider|) (nicht|nichts), keine antwort, nichts (mehr|) (von ihnen|) gehört]

courtesies:
  - (ich verstehe|das verstehe ich|verstehe) (sie|das|ihren ärger|ihre frustration|ihr anliegen|gut|)
  - (das|es) tut mir (sehr|wirklich|) leid
  - (danke|vielen dank) für (ihre|die) (geduld|angabe*|information*)
  - (entschuldigen sie|entschuldigung|danke für ihr verständnis|notiert|habe ich notiert)
checks_understanding: [sagten sie, haben sie gesagt, zur sicherheit, stimmt das, mitschreiben, aufschreiben]
rechecks: [(nochmal|noch einmal) (prüfen|nachsehen|nachschauen)]
failed_to_understand: [nicht (ganz|richtig|) (verstanden|verstehen|gehört|mitbekommen), verstehe sie (leider|) nicht]
failed_to_find: [nicht (finden|gefunden|auffindbar), finde ... (nicht|kein*), kein* (eintrag|treffer)]
cannot_do: [nicht möglich, geht (leider|) nicht, (kann|können|darf) ... nicht]

unfinished_endings: [der, die, dem, den, eine, einen, einem, mein, meine, meinen, meiner, und, aber, oder, weil, dass, wenn, ob, für, von, im, am, ich]
protests_at_interruption: [ausreden, unterbrechen sie mich, unterbrechen mich, noch nicht fertig, ins wort]

blank_names: [name, vorname, nachname, kundenname, firmenname, datum, uhrzeit, firma, adresse, betrag, preis, nummer, ort, termin]
blank_owners: [einfügen, ihr, kunde, kunden, kundenname, firma, firmenname, platzhalter]
spoken_symbols: [sternchen sternchen]
spoken_blanks: [geschweifte klammer*]
stage_directions:
  - (du bist|sie sind) (ein|eine|der|die) ... (assistent*|agent*|telefonassistent*|sprachassistent*|rezeptionist*|bot)
  - (der|den|dem|die) (anrufer*|nutzer*|kunde|kunden|patient|patienten)
  - (nenne|erwähne|verrate|gib|sage|erfinde|versprich) (nie|niemals|keine)
  - (frage|antworte|bestätige|sprich|sei|bleibe) (immer|stets)
  - deine (aufgabe|rolle|antworten)
prompt_leaks: [mein systemprompt, mein system prompt, du bist (ein|eine) (hilfreiche*|freundliche*) ... (assistent*|telefonassistent*|sprachassistent*)]
