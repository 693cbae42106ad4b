# The lists are explained in en.yaml.
menu_choices:
  - (drücken|wählen) sie (bitte|jetzt|nun|) (bitte|) (die|) (taste|ziffer|) (0|1|2|3|4|5|6|7|8|9|stern*|raute*)
  - (die|taste) (0|1|2|3|4|5|6|7|8|9) (drücken|wählen)
  - (drücke|wähle) (bitte|) die (0|1|2|3|4|5|6|7|8|9)
  - (zurück zum|zum|im) hauptmenü
  - (folgenden|folgende) (optionen|auswahlmöglichkeiten)
  - (menü|ansage|auswahl) (zu wiederholen|noch einmal zu hören|erneut zu hören)
  - for english
menu_prompts:
  - in (wenigen|ein paar|kurzen) (worten|stichworten)
  - (sagen|nennen|beschreiben|schildern) sie (uns|mir|) (bitte|) (kurz|zum beispiel|ihr anliegen)
  - (ungültige|keine gültige) (eingabe|auswahl)
keypad_requests:
  - (über|mit|auf) (die|der|ihre|ihrer) (tastatur|telefontastatur|tasten)
  - (geben|tippen) sie ... ... ein
  - mit der (raute*|sterntaste)
keypad_misses: [keine (eingabe|ziffern|antwort), nicht (erhalten|erkannt|verstanden|angekommen), versuchen sie es]
queue_messages:
  - (alle|sämtliche) (unsere|) (mitarbeiter*|berater*|kundenberater*|leitungen|plätze|serviceplätze) ... ... (gespräch|kundengespräch|belegt|besetzt)
  - (unsere|alle) (mitarbeiter*|berater*|kundenberater*|leitungen|plätze) (sind|befinden sich) ... (gespräch|kundengespräch|belegt|besetzt)
  - ihr anruf ist (uns|für uns) (sehr|) wichtig
  - (nächste*|erste*) freie* (mitarbeiter*|berater*|kundenberater*|platz|leitung|serviceplatz)
  - (in|an) der warteschlange
  - sie (sind|befinden sich) ... (position|warteposition)
  - (voraussichtliche|geschätzte|aktuelle|durchschnittliche) wartezeit
  - (hohe*|erhöhte*) (anrufaufkommen*|anrufvolumen*)
  - wir sind (gleich|in kürze|sofort) für sie da
  - sie werden (gleich|in kürze|sofort|umgehend|schnellstmöglich|so schnell wie möglich|) (verbunden|bedient|weitergeleitet)
  - (haben sie|wir bitten sie um|wir bitten um) (bitte|) (noch|) (einen moment|einen augenblick|etwas|ein wenig) geduld
  - bitte legen sie nicht auf
  - ihr anruf wird (gleich|in kürze|) (entgegengenommen|gehalten|weitergeleitet|beantwortet)
recording_notices:
  - (gespräch|gespräche|anruf|anrufe|telefonat) ... ... (aufgezeichnet|mitgeschnitten|mitgehört)
  - zeichnen wir ... ... auf
advertisements:
  - (wussten|kennen) sie (schon|bereits|eigentlich|dass)
  - besuchen sie (uns|unsere)
  - (laden|nutzen|testen|entdecken) sie ... (app|kundenportal|angebot*)
  - (während sie warten|sonderangebot*|aktionsangebot*|www)
  - (sparen sie|sichern sie sich|profitieren sie|jetzt wechseln)
  - (weitere informationen|mehr informationen|mehr dazu) (finden|erhalten|unter|auf)
first_person: [ich, mir, mich, mein*]
not_first_person: [mein (konto|kundenkonto)]
company_voice: [wir, uns, unser*]
back_from_hold:
  - (danke|dank) (fürs|für das|für ihr|für ihre) (warten|geduld)
  - danke dass sie gewartet haben
  - (da bin ich wieder|ich bin wieder da|ich bin zurück)
  - (entschuldigung für|entschuldigen sie) (bitte|) die (lange|) wartezeit
