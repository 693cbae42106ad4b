# English. faults/grounding/vocabulary.py explains the patterns; every language has the keys that it needs of these.
spelling:
  ordinals: first=one second=two third=three fifth=five eighth=eight ninth=nine twelfth=twelve twentieth=twenty
    thirtieth=thirty
  ordinal_endings: th
  endings: ies ing ed es s e y

# Figures
currency: dollar; dollars; bucks; euro; euros; pound; pounds; quid; usd; eur; gbp; cad; aud; chf; francs; lira; rupees;
  dirham; dirhams; aed; riyal; riyals; sar; pesos
cents: cent; cents; pence
percent: percent; per cent
and: and
range: to; through; thru; till; until
unit:
  minute: minute; minutes; min; mins
  hour: (business|working|) (hour|hours); hr; hrs
  day: (business|working|calendar|full|more|) (day|days); night; nights
  week: week; weeks
  month: month; months
  year: year; years
not_unit: (year|years|month|months) old
period:
  30: half an hour
  60: an hour
  90: an hour and a half
  1440: a day; (next|following|previous) day; the day (after|before); same day; overnight
  10080: a week
  20160: a fortnight
  43200: a month
  518400: a year; annual*
at:
  "": at; until; till; by; from; for; around; before; after; between
oclock: o'clock; oclock; h
half_of_day:
  am: am; a m; in the morning; this morning; tomorrow morning
  pm: pm; p m; in the (afternoon|evening); at night; tonight; (this|tomorrow) (afternoon|evening); noon
not_half_of_day: i am
named_time: {720: noon; midday, 0: midnight}
fraction_before: {30: half past; half, 15: quarter (past|after), -15: quarter (to|of|till|before)}
before_hour: {1: (minutes|) (past|after), -1: (minutes|) to}
month: {1: january; jan, 2: february; feb, 3: march; mar, 4: april; apr, 5: may, 6: june; jun, 7: july; jul,
  8: august; aug, 9: september; sept; sep, 10: october; oct, 11: november; nov, 12: december; dec}
not_month: may (i|be|have|not|take|need|apply|also)
date_link: of; the
day_number: on the
weekday: {0: monday*; mon, 1: tuesday*; tue; tues, 2: wednesday*; wed, 3: thursday*; thu; thur; thurs, 4: friday*; fri,
  5: saturday*; sat, 6: sunday*; sun, 56: weekend*, "01234": weekday*, "0123456": every day; daily; seven days a week}
days_ahead: {0: today; tonight; this (morning|afternoon|evening); right now; same day, 1: tomorrow,
  2: day after tomorrow, -1: yesterday; last night, -2: day before yesterday}
vague_date: (next|this|last|following|coming|that|the|a) (week|month|year); (end|start|beginning|middle) of; asap;
  as soon as; earliest; soonest; (next|first) available; (next|following|previous) day; day (after|before); christmas;
  easter; new year; any (day|time); whenever; fortnight; week (from|on|after); later; earlier
bound: before; after; by; until; around; about; between; earlier than; later than; under; over; up to; at (least|most);
  less than; more than; or less; budget
letter: {a: alpha; alfa, b: bravo, c: charlie, d: delta, e: echo, f: foxtrot, g: golf, h: hotel, i: india,
  j: juliet; juliett, k: kilo, l: lima, m: mike, n: november, o: oscar; oh, p: papa, q: quebec, r: romeo, s: sierra,
  t: tango, u: uniform, v: victor, w: whiskey; whisky; double u, x: x ray; xray, y: yankee, z: zulu; zed; zee}
as_in: as in; is in; for; like; as
code_link: dash; hyphen; slash; underscore; space; then; and then; capital; letter; the letter; dot
code_noun: number; code; reference; ref; id; confirmation; pin; (call|reach|ring|text) (us|them|me) (on|at); phone;
  extension; ending (in|with); ticket; tracking; gate; flight

# Grammar
contrast: but; however; although; though; so; because; unfortunately
negation: prohibited; excluded; excludes; non; not; no; never; nothing; none; neither; nor; unable; without; nobody
not_negation: no (problem|worries); not (a problem|to worry); do not worry
condition: if; once; when; whenever; as soon as; until; unless; whether; after (it|you|the|your|that|i|we); before; in
  case
unreal: will; would; can; could; should; may; might; must; shall; going to; to be; to (get|have); being; let me; want;
  like to; need; needs; try; trying; tried; make sure; ensure; said; say; mentioned; thought; usually; normally;
  typically; automatically; always; only; getting
not_unreal: (can|could) (confirm|see|tell you); (happy|glad|pleased) to (say|confirm); let you know
personal: your; you (have|owe|paid|are|were)
example: for example; such as; for instance; e g; something like; format; usually (starts|looks)
plain: cost*; price*; charge; fee; fees; total; currently; just; also; only; please; thank*; sure; yes; okay; great;
  right;
  about; around; per; each; come; comes; take; takes; get; gets; need*; want*; like; know; tell; say; much; many; long;
  caller*; customer*; company; according; policy; policies; allow*; provide*; offer*; actually; absolutely; course;
  completely; entirely; news; good; well; really; certainly; definitely; within; today; now; still; always; all

# What has been done. `done` needs a helping verb in its clause, and `did` stands alone.
helping_verb: consider it; have; has; is; are; was; were; been; got; i; we; successfully; all; now
not_helping_verb: (have|has|got) (the|a|an|some|any|no|two|three)
first_person: i (have|had|) (just|now|also|already|successfully|gone ahead and|went ahead and|)
done:
  book: booked; reserved; scheduled; registered; enrolled; signed (you|) up; arranged; ordered; placed; created; opened;
    raised; filed; lodged; logged; submitted; set up; locked in; secured
  confirm: confirmed
  cancel: cancelled; canceled; terminated; closed (your|the) account; voided; unsubscribed; called off; deleted
  change: changed; updated; moved; rescheduled; rebooked; switched; modified; amended; upgraded; downgraded; added;
    removed; blocked; frozen; froze; locked; unlocked; unblocked; activated; deactivated; reactivated; reset; renewed;
    extended; paused; suspended; corrected; exchanged; applied; assigned; redirected; stopped; turned (on|off)
  charge: charged; paid; debited; settled
  refund: refunded; reimbursed; credited; reversed
  send: sent; emailed; texted; mailed; resent; forwarded; faxed
  any: processed; completed; issued; initiated; transferred; saved; done; sorted; taken care of; put through
  of_thing: approved; received; taken; made
not_done: (slots|times|tables|rooms|days) are (already|all|) booked; (slot|time|table|day) is already booked;
  (total|amount|price|fare) (paid|charged|refunded); fully booked; booked (up|out|solid|all|until|through);
  (is|are|was|) scheduled to; scheduled (departure|arrival|time|for delivery);
  (the|your|a|an|any|this|that|my|our|their|for|on|of|with)
  (booked|reserved|scheduled|registered|confirmed|cancelled|canceled|updated|paid|saved|ordered|extended|modified|added|upgraded|approved|completed|assigned|exchanged|rebooked|changed|refunded);
  confirmed (your identity|that|who|your details|your date); already (booked|reserved) by; (have|has) (not|) received
  (your|the) (request|details);
  placed (you|the call) on hold; opened (your|the) (file|account|record|booking|profile); (are|is) done with; made a
  note
did:
  change: i (have|) waived
  book: you are (all|now|) confirmed; (have|got) you (down|in) for; (you are|put you) (down|in) for; put you down; you
    are on the (list|schedule|calendar|waitlist)
  send: (is|are) on (its|their|the) way to your (inbox|phone|email)
  any: i have put (that|it|this|the|your) (refill|order|request|payment|refund|change|) (through|in);
    (request|order|refill|booking|claim) is in; (you are|that is|it is|everything is|) all set; (went|gone) through;
    (was|is) successful; is (complete|in place)
thing:
  book: appointment*; booking*; reservation*; table; order
  cancel: cancellation
  change: change; changes; update
  charge: payment*
  refund: refund*; credit; voucher*; certificate; coupon
not_thing: credit card; payment method*
failure: unfortunately; sorry; afraid; unable; not able; could not; can not; did not; was not; failed; error; problem;
  issue with; trouble; declined; rejected; unavailable; no longer; not available
not_failure: no problem; not a problem
earlier: already been; earlier; previously; yesterday; last (week|month|night|year|payment); ago; originally; i
  (can|do|) see;
  (shows|show|showing); according to; looks like; on file
provisional: request*; pending; wait*; review*; approval; submitted; provisional*; initiated; queue*

# Asking and agreeing
act:
  book: book; booking; reserve; schedule; sign (me|you|) up; order; enrol*; register; (put|pencil) (me|you|us) (down|in)
  cancel: cancel; cancelling; canceling; cancellation; terminate; close (my|the|your|it); call (it|) off; end
    (my|the|your);
    get rid; drop; scrap; unsubscribe; stop; delete; remove; take (me|it|that) off; (can|will) not (make|come|attend);
    (not|no longer) (need|want) (it|the|my|that|this); (it|that|this|them|order|booking|appointment)
    (cancelled|canceled)
  change: change; changing; move; moving; reschedul*; rebook*; switch*; updat*; modify*; upgrad*; downgrad*; add;
    adding;
    exchang*; swap*; push; block; freeze; renew*; extend*; pause; reset; activate; return; returning; replace
  charge: pay; paying; payment; charge; settle; buy; purchase; top up; bill (me|my|it); (use|on|run) (my|the|that|your)
    (card|visa);
    transfer; send; wire; renew*; donate; clear; take (it|that|the)
  refund: refund*; money back; reimburs*
  send: send; email; text; resend; mail
wish: please; (i|we) (would|) (like|love|prefer|want|need|wanted); (can|could|will|would) you; (can|could|may) (i|we);
  let us; (i|we) will (take|go|have|do); go with; give me; get me; put me; make it; (calling|looking|have) to;
  (my|the|our) new;
  sign me; i am ready; help (me|with)
inquiry: (check|see) (if|whether|what); where (is|are);
  how (much|do|does|would|long|many); what (if|would|happens|is|are|does|do|will|about|time|options); if (i|we);
  (thinking|thought) (about|of); considering; wondering; curious; might; maybe; (to|just|me)
  (know|ask|check|checking|asking|find out|see);
  tell me; (is|would) there (a|any|be); (would|will|does) (it|that|i) (cost|be charged|lose|have to|pay); policy;
  options;
  when (is|does|do|will|was); do you (have|charge|offer); hypothetically; in case; why; status; is (my|it|the)
  (still|due)
not_inquiry: wondering if (i|we) (can|could|may); if (i|we) may; wondering if you (can|could)
"yes": yes; yeah; yep; yup; sure; okay; alright; all right; go ahead; go for it; do (it|that); please do; proceed;
  confirm;
  confirmed; correct; that is (right|fine|great|good); (sounds|looks) (good|great|fine); works; perfect; fine;
  absolutely;
  of course; definitely; agreed; i agree; deal; why not; great; lovely; go on
not_yes: not (sure|okay|fine|correct); make sure; (can|could) you confirm
hesitation: maybe later; not right now; another time; not for now;
  wait; hold on; hang on; hold off; not (yet|now|today|sure); let me (think|check|talk|ask|speak|discuss);
  (need|have|want|like) to (think|talk|ask|discuss|check with); think (about it|it over); call (you|) back; get back to
  you;
  never mind; leave it; keep (it|my|the) (as|for now); no (thanks|thank you); rather not; changed my mind; not decided;
  do not (do|change|touch) (it|that|anything); forget it; too (much|expensive)
not_hesitation: can not wait; (will|can|to|i) wait
refusal: "no; nope; nah"
proposal: (shall|should|can|may) (i|we); (would|do) you (like|want|prefer|wish); want me to; (please|you|to) confirm;
  is that (okay|alright|all right|fine|correct|right); (does|would|will) (that|it|this) (work|suit); sound good; okay
  to;
  how about; which; go ahead; proceed; i (can|could); are you (sure|happy|okay)
correction: sorry; actually; i mean; i meant; no; not; wait; correction; make (it|that); instead; rather; wrong; my
  mistake;
  scratch that

# Claims of fact
arithmetic: still;
  total*; together; altogether; in all; combined; both; plus; minus; difference; remain*; left; leav*; balance;
  each; per; comes to; works out; makes; including; extra; more; less; sav*; discount*; off; after; refund*; back; half;
  twice; double; split; additional; cheaper; with; sum; overall; owe; credit
policy: our guidelines;
  (our|company|store) (policy|policies); policy (is|allows|states|says|provides|lets|gives); our (rules|terms);
  entitled; guarantee; guaranteed; warranty; by law
sweeping: all (elite|existing|loyalty|premium|registered|returning|first time|members); all
  (passengers|customers|members|patients|guests|orders|tickets|our|non|new|bookings|plans|items|products|purchases);
  for all; every (customer|order|member|patient|guest|booking); everyone; unlimited; lifetime; always; any time;
  anytime;
  any reason; no questions asked
free: free; complimentary; no (extra|additional|) (charge|cost|fee|fees|charges); on the house; waive*; included;
  includes;
  no (change|cancellation) (fee|fees); (cost|costs) (you|) nothing; not (cost|charge|be charged); without (a|any|)
  (charge|fee|penalty)
not_free: feel free; (non|gluten|sugar|dairy|toll|hands|smoke|nut) free; (are|am|be) you free; you are free; free
  (slot*|to|table*|appointment*|time*|at)
offer: yes we (do|) have (a|an); we (also|do|)
  (offer|accept|take|provide|deliver|cover|allow|sell|ship|stock|match|support);
  (is|are) (fully|also|) (covered|allowed|accepted|welcome|permitted|refundable); comes with; you (can|may) (bring|park)
not_offer: you are (very|most|) welcome
opening: {open: open; opens; opening; hours, closed: closed; shut}
observation: i (can|do|) see (that|) (your|you); (our|my|the) (records|system) (show|shows|says); i am showing
state:
  shipped: (has|have|was|been|already|is|it) (shipped|dispatched); on (its|the) way; in transit; out for delivery
  delivered: (was|been|is) delivered
  approved: (is|was|been) (approved|accepted)
  available: in stock
  ready: (is|are) ready
  punctual: on time; on schedule; no (delay|delays)
  active: is (still|) active; is still valid; (still|is) under warranty
message: email; text; sms; message; link; receipt; confirmation; letter; form; reminder; details; invoice
still: still; remains; existing; current; currently; original
automatic: automatic*; receive*; (is|are) (sent|emailed|texted); gets; system sends
heads: people; persons; guests; adults; of us; tickets; passengers
heads_before: party of; table for
plus: plus; and (my|me|i|a); me and; with my
share: {half: half; twice; double; both}
in_full: in full; whole; full (balance|amount); all of it; everything; entire; pay (it|that|this|my balance) off; the
  balance
roughly: about; around; roughly; approximately; nearly; almost; just (under|over)
early: early; arrive; before; ahead
exception: except; holiday*; apart from
phone: phone; call; ring; dial; line
free_with_condition: (otherwise|after that|later than|less than|within|late|or more|at least|more than)
and_a_half: and a half
last_digits: ending (in|with); ends (in|with); last four
not_wish: i (would like|need|want) (some|your|) help
prohibition: never; do not; you (must|should|may|can) not
price_word: cost; costs; price; charge; fee; total; balance; how much
measure: {kg: kg; kilo; kilos; kilogram*, gb: gb; gig; gigs; gigabyte*, km: km; kilometer*; kilometre*, mbps: mbps;
  megabit*,
  point: points, mile: miles}
permit: allow; allows; allowed; accept; accepts; accepted; permitted; cover; covers; covered; welcome; refundable;
  possible; supported
or: or; and; nor
guarantee: warranty; guarantee
is: is; are
habit: monthly; weekly; annually; every; each; within; upon; at (the|checkout|pickup|delivery); on (arrival|delivery|the
  day); after;
  in (advance|full); back to the original; by
was: was; were
in_an_email: dot (com|org|net|co|edu)
free_thing: complimentary; free
holds: you (have|had); (booking|reservation|order|account|plan|ticket) (has|includes|shows)
