# English. Every value is read as a string. Entries are written as people spell them and are normalised as speech is.
# In a list of phrases, (a|b c|) is a choice, word* is any word that starts so, and ... is up to four words.
# A list named not_KEY holds look-alikes that cancel a phrase of KEY where they overlap it.

# Spelling
symbols: {"%": percent, "$": dollars, "€": euros, "£": pounds, "&": and}
fillers: [uh, uhh, um, umm, uhm, er, err, erm, ah, ahh, eh, hm, hmm, mm, mmh]
noises: [noise, background, cough, coughs, coughing, laugh, laughs, laughter, music, hold, silence, click, beep, ringing,
  static, sigh, sighs, typing, breath, pause, blank_audio, playing, clears, throat]
contractions: {
  can't: can not, cant: can not, cannot: can not, won't: will not, wont: will not, shan't: shall not, ain't: is not,
  don't: do not, dont: do not, doesn't: does not, doesnt: does not, didn't: did not, didnt: did not,
  isn't: is not, isnt: is not, aren't: are not, arent: are not, wasn't: was not, wasnt: was not,
  weren't: were not, werent: were not, haven't: have not, havent: have not, hasn't: has not, hasnt: has not,
  hadn't: had not, hadnt: had not, couldn't: could not, couldnt: could not, wouldn't: would not, wouldnt: would not,
  shouldn't: should not, shouldnt: should not, mustn't: must not, needn't: need not, mightn't: might not,
  i'm: i am, im: i am, you're: you are, youre: you are, we're: we are, they're: they are, theyre: they are,
  i've: i have, ive: i have, you've: you have, youve: you have, we've: we have, weve: we have, they've: they have,
  could've: could have, would've: would have, should've: should have, must've: must have, might've: might have,
  i'll: i will, you'll: you will, youll: you will, we'll: we will, they'll: they will, theyll: they will,
  he'll: he will, she'll: she will, it'll: it will, itll: it will, that'll: that will, there'll: there will,
  this'll: this will, call'll: call will, i'd: i would, you'd: you would, youd: you would, we'd: we would,
  they'd: they would, he'd: he would, she'd: she would, it'd: it would, that'd: that would,
  it's: it is, its: it is, that's: that is, thats: that is, what's: what is, whats: what is, there's: there is,
  theres: there is, here's: here is, heres: here is, he's: he is, she's: she is, who's: who is, where's: where is,
  when's: when is, how's: how is, name's: name is,
  system's: system is, computer's: computer is, line's: line is, everything's: everything is, someone's: someone is,
  nobody's: nobody is, anyone's: anyone is, why's: why is, what'd: what did, how'd: how did, where'd: where did,
  call's: call is, number's: number is, let's: let us, lets: let us,
  gonna: going to, wanna: want to, gotta: got to, lemme: let me, gimme: give me, dunno: do not know, y'all: you all,
  ok: okay, ohh: oh, alright: all right, ma'am: madam, maam: madam, mr: mister, dr: doctor,
  mm-hm: mhm, mm-hmm: mhm, mmhm: mhm, mmhmm: mhm, mhmm: mhm, uh-huh: mhm, uhhuh: mhm, uh-uh: no,
  dollar: dollars, euro: euros, pound: pounds,
  1st: first, 2nd: second, 3rd: third, 4th: fourth, 5th: fifth, 6th: sixth, 7th: seventh, 8th: eighth, 9th: ninth,
  10th: tenth, 11th: eleventh, 12th: twelfth, 13th: thirteenth, 14th: fourteenth, 15th: fifteenth, 16th: sixteenth,
  17th: seventeenth, 18th: eighteenth, 19th: nineteenth, 20th: twentieth, 21st: twenty first, 22nd: twenty second,
  23rd: twenty third, 24th: twenty fourth, 25th: twenty fifth, 26th: twenty sixth, 27th: twenty seventh,
  28th: twenty eighth, 29th: twenty ninth, 30th: thirtieth, 31st: thirty first}

# Numbers
numbers: {0: zero nought, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten,
  11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen,
  19: nineteen, 20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety,
  100: hundred, 1000: thousand, 1000000: million, 1000000000: billion}
weak_numbers: {0: oh, 1: a}
number_joiners: [and]
decimal_points: [point]
digit_repeats: {2: double, 3: triple}

# Negation
negations: [not, no, never, neither, nor, nothing, none, nobody, without, unable, non, hardly]
# May stand between a negation and what it denies: "cannot really guarantee".
negation_bridges: [be, been, being, a, an, any, to, able, really, actually, fully, always, ever, even, quite, exactly,
  completely, entirely, totally, necessarily, legally, possibly, absolutely, yet, currently, going, allowed, longer,
  need, want, wish, looking, trying, calling, have, offer, make, give, such, thing, as]
negations_after: [(you|) nothing]
# Deny the whole clause that follows.
denials:
  - (not|never) (be able to|able to|going to|allowed to|really|) (say|saying|promise|promising|guarantee|guaranteeing|confirm|tell you|telling you|mean|think|claim|claiming|sure) (you|for sure|) (that|if|whether|)
  - no (guarantee|promise|promises) (that|)
false_negations: [not only, why not, if not, or not, do not be, no problem, no worries, nothing but, oh no, no no]
# A negation directly before one of these belongs to the clause before.
clause_openers: [i, we, you, he, she, they, it, this, that, these, there, your, our, my, please, thank, thanks, let, hold,
  hang, just, wait, one, bear, give, sorry]
auxiliaries: [can, could, will, would, shall, should, may, might, must, do, does, did, is, are, am, was, were, have, has, had]

# Slips in a long phrase
small_words: [a, an, the, this, that, these, is, are, has, be, to, of, for, in, on, at, and, or, our, your, also, just, so]
asides: [you know, i mean, like, well, actually, basically, please, sir, madam, of course, okay, now, sorry]
conjunctions: [and, or]
also_written_apart: [maybe, email, online, login, signup, setup, into, ebook, wifi, id, pin, atm, apr]
homophones: {for: ["4"], to: ["2"]}
negative_prefixes: [un, in, im, il, ir, non, dis, de]
# Beginnings of words that look alike and differ in meaning.
opposites: [increas decreas, includ exclud, inclus exclus, internal external, import export, accept except, enabl disabl,
  minim maxim, over under, more less, upgrad downgrad, employer employee, credit debit, before after, now new, fee free,
  ever never, with without, could would should, month year week day, monday sunday, tuesday thursday, june july,
  your our, may must, buy pay, win lose, higher lower, first last, approved removed]

# What a turn does
# Sounds that never take the floor, unless they answer a question.
murmurs: [mhm, huh, aha]
backchannels: [mhm, huh, aha, oh, ooh, okay, yeah, yep, yup, yes, right, all right, sure, i see, got it, gotcha, wow, great,
  good, cool, nice, true, exactly, of course, understood, i understand, fine, perfect]
acknowledgements:
  - (certainly|absolutely|definitely|lovely|brilliant|wonderful|excellent|awesome|please|cheers|sir|madam|then|well|kay)
  - (thanks|thank you) (so much|very much|a lot|) (for checking|for that|for looking|for your help|for your patience|)
  - (no|not a) (problem|problems|worries|rush|hurry|bother|trouble) (at all|)
  - (that is|it is|that will be|that would be|this is|sounds|that sounds|very|all) (totally|absolutely|perfectly|quite|) (fine|okay|all right|good|great|perfect|well|no problem)
  - take (your time|all the time you need|as long as you need)
  - (i will|i can|ill|we will|happy to|i am happy to|will) (just|) (wait|hold|hang on|hold on|stay on the line|be here|be right here|be waiting)
  - i am (still|right|) (here|waiting|holding|not in a hurry|in no rush)
  - go (right|) (ahead|for it|on)
  - (sure thing|you bet|will do|by all means|please do|you can|you may|i do not mind|not at all|that works|you got it)
  - (whenever|when) you are ready
  - (i|) appreciate (it|that)
holds:
  - (i|we|it|this|that) (will|should|shall) (not|) (just|only|) be (just|) (a|one|two|a few|a couple of) (moment*|second*|sec|secs|minute*|tick*)
  - (i|this) will not be long
  - (half a|two|a couple of|a few) (sec|secs|ticks|mo)
  - half a (second|minute|moment) (please|while|)
  - (ask|asking|need|have|get) you to (please|) (hold|stay on the line)
  - (be patient|your patience|wait|waiting|hold|holding) (with me|) (while|whilst|as) (i|we|the system)
  - (while|whilst) (i|we|the system|my system|it) (process*|load*|verif*|confirm*|updat*|connect*|run*|get*|work*|set*|book*|sort*|do that|do this)
  - (i will|ill|i am going to|i need to|i have to|i just have to|i just need to) (just|) go (and|) (ask|see|get|grab|speak|talk)
  - i (just|will just|will|) (have|need|got) to (go|quickly|) (look for|look it up|look that up|dig|fetch|pull)
  - be back (in|with you in) (just|about|) (one|two|three|a few|a couple of) (moment*|second*|minute*)
  - (i will|ill|i am going to) (just|quickly|) (see if|see what|see whether|find out|try again|try that|run that|run a|run the|get that up|open your|access your|verify that|process that|work that out|calculate)
  - i am (just|now|still|currently) (processing|verifying|updating|booking|opening|getting|finding|running|trying to find|looking for my|looking for it|looking for your)
  - (processing|verifying|loading|searching for) (that|this|it|your request|your payment|your order) now
  - (looking|pulling|bringing) (that|it|this|those|them|your account|your order|your details) up
  - (i am|we are) (just|still|) waiting (for|on) (the|my|our) (system|computer|screen|page)
  - (system|computer|screen|page) is (just|still|) loading
  - (i will|ill|i am going to|i need to|i have to) (just|) (run|pop|nip|go|step) (to|out|upstairs|downstairs|and|away) ... (get|grab|fetch|find|look|check)
  - (i will|ill|i am going to) (just|) go (get|grab|fetch)
  - (i will|i am going to|i need to) (just|quickly|) (speak to|speak with|talk to|check with|confirm with|consult) (my|a|our) (supervisor|manager|colleague|team)
  - (moment|second|sec|minute) (please|while|whilst)
  - (one|just a|just one|only a|just another|another|one more) (quick|brief|short|little|) (moment|second|sec|minute|min|mo|tick|jiffy)
  - (a|two|a few|a couple of) (moment|moments|second|seconds|secs|minute|minutes|ticks) please
  - (give|allow|spare) (me|us|it) (just|about|) (a|one|two|three|a few|a couple|a couple of|another|half a|five|ten|thirty) (more|quick|) (moment*|second*|sec|secs|minute*|min|mins|mo|tick*|bit)
  - (wait|hold|need) (for|) (just|) (a|one|two|a few|a couple of) (moment*|second*|sec|minute*|bit)
  - just (a few|a couple of|two) (more|) (moments|seconds|minutes) (while|more|and i)
  - (this|it|that|the system) (will|may|might|could|should|is going to) (just|only|) take (me|) (just|) (a|one|a few|a couple of) (moment*|second*|sec)
  - (this|it|that) (will|may|might|could|should|is going to) (just|only|) take (me|) (just|) (a|one) minute
  - (please|kindly) (hold|wait|stand by|remain on the line)
  - (hold|wait) (please|while|whilst|the line|tight)
  - (hold on|hang on|hang tight|sit tight|stand by|bear with|bare with me|stay on the line|stay with me|do not hang up|do not go away)
  - (can|could|would|will) you (please|just|) (hold|wait)
  - (mind|okay|all right) (holding|waiting|to hold)
  - (put|putting|place|placing|pop|popping) (you|the call|your call|this call) (back|) on (a|) (brief|quick|short|) hold
  - (let me|let us|allow me to|i will|ill|i am going to|i am just going to|i need to|i just need to|while i|whilst i|i shall|i have to) (just|quickly|go|go and|go ahead and|now|first|try to|try and|) (quickly|) (check|double check|look|have a look|take a look|have a quick look|take a quick look|search|find|fetch|grab|pull|dig|locate|bring up|bring that up|bring it up|look up|investigate|review)
  - (i will|ill|i am going to|i need to) (just|) (go|) (get|ask) (my|a pen|the card|some paper|a supervisor|a colleague)
  - let us see
  - i am (just|now|still|) (checking|pulling|searching|fetching|bringing up|looking that up|looking it up|looking up|looking into|having a look|taking a look|loading)
  - (checking|pulling that up|looking that up|looking into that|looking into it) (that|this|it|) (for you|) now
  - (just|still) (checking|loading|searching) (that|now|the|for|your)
  - be (right back|right with you|back in a|with you in a|with you shortly)
  - (let me|i will|ill|i am going to|while i) (just|now|go ahead and|) (transfer|connect|put) (you|your call) (to|through|over|with|now|across)
  - (let me|i will|while i) (transfer|connect) you
  - (transferring|connecting) (you|your call)
  - putting you through
  - (let me|allow me to)
  - (i will|i am going to|i am just going to|i shall|we will) (just|quickly|now|go and|go ahead and|have to|need to|) (pull|bring|call|ring|run|get|fetch|look|put|key|type|load|open|punch) (that|this|it|those|them|you|your|the|a) ... (up|in|through|out|now)
  - (i will|i am going to|i am just going to|i need to|i just need to|i have to) (just|quickly|now|go and|go ahead and|have to|need to|) (verify|process|consult|research|retrieve|access|refresh|reload|restart|reboot|log in|log into|sign in|test|scan|calculate|hunt|rummage|track|trace|ask around|mute|step away|step out|nip|dash|pop)
  - (i will|i am going to|i need to|i have to) (just|quickly|have to|need to|) (ask|ring|call|phone|contact|reach out to|have a word with|have a quick word with|get hold of|confirm that with|run that by|run this by|run it past|run that past|speak to|speak with|talk to) (my|a|our|the) (supervisor|manager|colleague|team|warehouse|kitchen|driver|doctor|pharmacist|technician|back office|depot|boss|wife|husband)
  - (i am|we are) (just|now|still|currently|) (pulling|bringing|loading|fetching|grabbing|retrieving|accessing|opening|locating|refreshing|entering|typing|keying|submitting|processing|verifying|reviewing|scrolling|digging|logging|running|putting|working on) (up|it|that|this|those|your|in|into|through|a check|a test|a search|the system|the details|the file|the record)
  - (just|still|now) (pulling|bringing|fetching|grabbing|retrieving|opening|getting|finding|processing|verifying|looking|working on|waiting for|waiting on|logging|typing|entering) (up|it|that|this|those|your|in|into|the system|the page|the screen|my system|my screen|my card)
  - (system|systems|computer|screen|page|app|it) (is|are) (just|still|being|running|) (a bit|a little|rather|really|) (loading|thinking|processing|buffering|refreshing|updating|catching up|booting up|coming up now)
  - (system|systems|computer|screen) (is|are) (just|being|running|) (a bit|a little|rather|really|) slow (today|at the moment|right now|this morning|this afternoon)
  - (will|may|might|could|should|is going to|can) (just|only|) (take|be) (me|) (just|about|around|up to|) (a|one|two|a few|a couple of) (little|short|quick|) (moment*|second*|sec|secs|tick*)
  - (this|that|it) (will|may|might|could|should|is going to|can) (just|only|) take (me|) (just|about|around|up to|) (a minute|a couple of minutes|a little while|a while|a bit|thirty seconds) (to load|to come up|to find|to check|to process|to run|or two|or so)
  - (will|shall|should) not (be|take|keep you) (long|a moment|a second|a sec|a minute|a tick|too long|more than a)
  - (go|going|be|will go) (quiet|silent) (for|while|on you)
  - (hear|be|notice) (some|a bit of|a little|a short|a brief|) (silence|music|typing|pause) (for|while|as)
  - (give|allow) (me|us) (just|about|) (ten|fifteen|twenty|thirty|sixty|a little|some|a bit of) (seconds|time)
  - (can|could|may) (i|we) (just|) (have|get|take) (a|one|two|a few|a couple of) (moment*|second|sec|minute*) (to|while|please)
  - (if you|if you could|if you can|if you would) (just|) (hold|wait|hang on|give me a)
  - (hang in there|hold that thought|hold your horses|hold a moment|hang about)
  - back in a (moment|sec|second|minute|tick|jiffy)
  - (come|get|be) (right|straight) back (to|with) you
  - (patience|patient) (while|whilst|as) (i|we)
  - (on|a) (brief|short|quick) hold
  - (someone|somebody) is at the door
  - where did i put (it|my|the|that)
  - (hold|stay) (on|) (for me|there|right there) (a|one|for|while|please)
  - let me (just|quickly|go and|go|) ask (my|a|the|our|someone|somebody|around|him|her|them)
  - (i will|ill) (just|) get (that|those|the|your) (information|details|figure*|number) for you
  - where is my (pen|card|wallet|purse|glasses)
# Announce a pause when they are a clause of their own.
holds_alone: [wait, hold, a moment, a second, a sec, moment, checking, just checking, two seconds, two secs, two ticks,
  hold up, one sec, two minutes, a minute, searching, loading, still looking, still searching, still loading, looking]
not_holds:
  - (waited|took|lasted|spent|after|takes) (just|only|about|) (one|a|half a) (minute|second|moment)
  - (you need to|you have to|you should|you must|and|then) wait (for|) (a|one|two|a few|a couple of) (second*|minute*)
  - a (bit|minute|moment) (more|of)
  - (do|did|would|will) i (need|have) to (look|search|check|find)
  - (i|we) (will|am going to|can) stay on the line
  - let us see how
  - look (somewhere|elsewhere)
  - let me ... ... (later|tomorrow|instead)
  - let me get the ... one
  - i will find it
  - (not|never|to|it|they|you) let (me|us)
  - not (hang on|hold on|hold|wait)
  - (a|the|security|temporary|any) hold on
  - (is|was|only|about|just|for|takes|took) one minute (from|away|of|to go|long|walk|after|before|past)
  - one minute (from|away|long|after|before|past)
  - (i am|just) (just|) checking (whether|if) (my|you)
  - let me (just|quickly|) (say|tell you|explain|be clear|be honest|ask you|repeat|recap|remind you|know|start by|finish|go over|go through|confirm that you|confirm your|read that back|read it back|call you|ring you|make sure i)
  - at the moment
  - (hold|hang) on to (your|it|that|the|this|them|those)
  - (a|one|another) (moment|second|minute|sec) (ago|later|earlier|late|hand|card|account|opinion|time|thing|question|of your time|walk|drive)
  - (for|in|after|every|within|than|at|per) (just a|just one|only a|one) (moment|second|minute)
  - (had to|made me|make me|making me|told me to|asked me to|told to|tired of|sick of|why should i|have to|said) (hold on|hang on|hold|wait|stay on the line|please hold|one moment)
  - (you|they|he|she|someone|was|were|got|been|keep|kept) (put|putting|placed) ... on hold
  - (i will|ill|i am going to|i need to|let me) (check|look|have a look|take a look|review|find|search) ... (later|tomorrow|tonight|next week|this afternoon|this evening|and call you|and email you|when i get)
  - (i will|i am going to|i need to|i have to) (check in|check out|look forward|look elsewhere|pull out|find another|find a new|find a)
  - (i am|just) (just|) checking (in|out|if you are|you are|that you are|on my|whether you are|to see)
  - let me (see if i understand|see if i have|get this straight|get that straight|get this right|get back to you|ask you|get your|verify your|run through|think about it)
  - (please|can you|could you) (hold|wait) (your|the button|down|it|until|for the email|for our|for an email|for the letter|the room|that|my|the table|a table|a room)
  - (i need to|i have to|i just need to) (check|find|review|look up) my (balance|account|order|booking|bill)
  - stand by (our|my|that|what|the|it|your)
  - (let me|allow me to) (just|quickly|first|) (apologise|apologize|assure|reassure|introduce|welcome|thank|clarify|summarise|summarize|rephrase|put it|put that another|guess|stop you|give you|walk you|talk you|take you through|mention|point out|suggest|recommend|offer|be the first|be frank|be straight|make this clear|make myself|understand|spell|begin|speak please|ask|have your|have a large|have the|take your|in|down|go back|help you with|talk to him|talk to her|talk to a|speak to a|speak to your|speak to someone|talk to someone|talk to your|get a large|get a small|get a medium|get two|get some|tell|confirm the|confirm what)
  - (please|you|just|and|so|will|would|could|can|do) let (me|us) (know|have)
  - (does|did|would|will|could|can) (it|they|you|that|the app|the site|the system) let me
  - (lets|finally|even|only|he|she|who|which|that would|nobody) let me
# From a caller, these say why they rang.
errands:
  - (i|we) (just|really|also|) (need to|have to|am going to need to) (just|) (check|double check|look at|look into|look up|review|find out|find a|find an|verify|track|trace|process|access|log in|log into|sign in|search for|investigate|retrieve) (my|our|the|a|an|on|if|whether|about|what|why|when|where|how|some*|with you|to|for)
  - i am (just|) (checking|looking into|looking for) (on|about|my order|my bill|my balance|the status|a|an)
  - (system|page|app|it|screen) (is|are) (just|still|) (loading|buffering|processing|updating)
not_errands:
  - (check|look at|check on|check for) (my|the) (calendar|diary|schedule|wallet|purse|bag|email|emails|inbox|phone|notes|papers|paperwork|letter|box|label|router|meter)
# After an announcement in the same turn, these say that the pause is already over.
hold_ends:
  - (all right|okay) (so|) (unfortunately|it is|there is|there are|we have|we do|they|i do have|i have|nothing|i am able|i am showing|here|it looks like|it says|it shows|i see|i can see)
  - (i am showing|it looks like|it shows|it says here|i can see that|i see that|i see here|the good news)
  - (thanks|thank you) (so much|very much|) for (holding|waiting)
  - (sorry|apologies|apologise|apologize) (for|about) (the|that) wait
  - (i have|i) found (it|your|you|the|that)
  - (here it is|here we are|here we go|there it is|there we go|i am back|all done|that is done|anything else)
  - your (current|account|available|checking|savings|) balance is
  - (okay|all right|right|yes|so) (i can see|i see|i have it|i have got|got it|found it)
  - (that is|it is|you are|that has) (all|now|) (booked|set|sorted|confirmed|updated|gone through|been sent)
  - (thanks|thank you) for (your patience|bearing with me) (so|i can see|i have|it|the|your)
not_hold_ends: [(it looks like|it is|we have|i have) ... ... (slow|loading|take|taking|frozen), (what|whether|if) it shows,
  (what|whether|if|much) your ... is, (if|whether) (there is|you have|i have) ... else]
question_words: [what, when, where, which, who, whom, whose, why, how]
# A question wherever they stand.
questions:
  - (can|could|would|will) you (please|tell|give|confirm|spell|repeat|help|book|check|send|provide|do|let me)
  - (can|could|may) i (have|get|take|ask|help|please|speak)
  - would you like
  - do you (have|want|need|know)
  - how (can|may|do|would) (i|we|you)
  - (what is your|anything else i can|is there anything|are you there|are you still|is that right|is that correct|is that okay)
# A question where they open a clause.
question_openers:
  - (what|when|where|which|who|whose|why|how)
  - (can|could|would|will|shall|should|may|do|does|did|is|are|am|was|were|has) (not|) (i|you|we|he|she|they|it|that|this|there|my|your|the|anyone|anybody|someone)
  - have (not|) (i|you|we|they)
  - (anything else|any chance|any idea)
not_questions:
  - (what|when|where|how|why) (i|we|you|they|he|she|a|an)
  - (which is|which means|which was|how nice|how lovely|how kind|will do|do that|do it|do the)
lead_ins: [and, so, but, well, now, also, then, sorry, hi, hello, hey, please, thanks, thank you, excuse me, actually, just]
# Courtesies that wind a call up and call for no reply.
closings: [you too, same to you, and you, you as well, you are welcome, my pleasure, no, nope, that is all, that is it,
  that will be all, that is everything, nothing else, i am good, i am all set, all set, thanks, thank you, for calling,
  for your time, for now, for today, will do]
goodbyes:
  - (goodbye|good bye|bye|byebye|cheerio|good night|goodnight|farewell|take care|see you|see ya|so long for now)
  - (have|enjoy) (a|an|the|your|yourself a) (really|very|) (good|great|nice|lovely|wonderful|pleasant|fantastic|blessed|safe|awesome|excellent|beautiful|) (rest of your|rest of the|) (day|one|evening|afternoon|morning|night|weekend|week|trip|flight|stay)
  - (talk|speak) (to you|with you|) (soon|later|then)
not_goodbyes: [take care of, (i|can|not|to) see you, see you (have|are|were|had|made|paid), have (a|the) (day|flight|trip|week|morning|night|one|evening|weekend)]
voicemail_prompts: [press, message, recording, tone, beep, hang up, get back to you, call you back, try again later]
voicemail_greetings:
  - (i am|we are) not (here|available|in|home) ... (please|) leave (me|us|) a message
  - (leave|record) (me|us|) (a|your) (brief|short|detailed|voice|) (message|name|name and number) ... (after|at) the (tone|beep)
  - (after|at) the (tone|beep) (please|) (leave|record)
  - please (leave|record) (me|us|) (a|your) (brief|short|detailed|) (message|name and number)
  - leave (me|us|) (a|your) (message|name and number) and (i|we) will
  - this is the (voicemail|voice mail|mailbox|answering machine) (of|for)
  - (reached|forwarded to|welcome to) ... (voicemail|voice mail|mailbox|answering machine|voice messaging system|voice message system)
  - (i|we) (am|are|) (can not|unable to|not able to|not available to) (take|answer|come to|get to) (your call|the phone|my phone) (right now|at the moment|at this time|just now|now)
  - the (person|number|party|subscriber|customer) you (are calling|have called|called|have dialed|have dialled|dialed|dialled|are trying to reach) (is|has|can)
  - (mailbox|voicemail box|voice mailbox) (is full|has not been set up|that has not been set up)
  - your call can not be completed

# Who is who
agent_cues:
  - (remind|reminding|inform|informing|notify) you
  - (please|you can) (say|press|enter)
  - (like|want|wanted|need) to (confirm your|verify your|discuss your|offer you|ask you|let you know|tell you about|talk to you about)
  - (security questions|front desk|customer service department|help desk|do you have a moment)
  - (thanks|thank you) (so much|very much|) for (calling|contacting|choosing|phoning|holding|waiting|your patience|your call|confirming|verifying)
  - (how|what) (else|) (can|may|could|might) (i|we) (help|assist|do for|be of|get for|direct)
  - (can|may) i (help|assist) you
  - (anything|something) else (i|we|that i|that we|you|today|for you)
  - (is there|will there be) anything else
  - (welcome to|you have reached|you are through to|you are speaking with|you are speaking to)
  - (call|calls|conversation|line) (may be|is|is being|will be|are|might be) (recorded|monitored)
  - (recorded line|quality and training|training purposes|quality assurance)
  - (virtual|automated|ai|digital|voice) (assistant|agent|receptionist)
  - (calling|ringing|phoning) (you|) (on behalf of|about your|regarding your|to confirm your|to remind you|to follow up on your)
  - (am i speaking|is this a good time|is now a good time|courtesy call)
  - (can|could|may) i (please|just|) (have|get|take|confirm|ask for|verify) your
  - (what is|what was|confirm|verify|provide|tell me|give me|spell|i need|i will need) (me|me with|) your (full|first|last|home|email|phone|account|order|booking|) (name|date of birth|address|number|postcode|zip|email|reference|policy)
  - (put|place|putting|placing) you on (a|) (brief|) hold
  - (transfer|transferring|connect|connecting) you
  - (happy|glad|here) to (help|assist)
  - i can (certainly|definitely|absolutely|) (help|assist)
# Weaker signs of the agent.
agent_hints:
  - (your|calling from|did not catch|i am sorry|sure|of course|great question|good question|happy to|no problem|let me|i can|our|we)
  - (this is|it is|name is) ... (from|with|at)
  - (is|are) (located|available|open|closed|scheduled|due)
  - (would|do) you (like|prefer|want|need|wish)
  - you would like
  - your (account|order|booking|appointment|reservation|card|balance|policy|payment|request|bill|claim|password|table|ticket|refund|delivery|reference|confirmation|subscription|plan|prescription|symptoms|new|name|address|flight|package|transfer)
  - (let me|i will) (just|) (check|look|pull|see|send|book|get that|confirm|update)
  - (for you|you are welcome|my pleasure|please hold|certainly|unfortunately|sir|madam|sorry to hear|i apologize|i apologise|i understand|you will receive|you will get|you are all set|you can|you will need|please note|i recommend)
  - (we|i) (have|offer|found|can offer|do have) (a|an|several|two|three|some|availability)
  - (we are open|we open|we close|our hours|our team|our office|our system|our records|our website|our policy|we can|we will|we offer)
  - (has|have) been (booked|sent|confirmed|scheduled|processed|cancelled|canceled|updated|reset|ordered|placed|made)
  - (i have|we have) (booked|sent|scheduled|updated|cancelled|canceled|reserved|you down)
  - (which|what) (day|time|date|account|card|city|kind|type|size) (would|do|are|works|is good)
  - (have you|did you|are you looking|how many)
customer_cues:
  - i (would like|want|need|wanted|was hoping|am trying|would love|am looking) (to|) (book|order|cancel|pay|reset|change|schedule|make|buy|reserve|report|return|open|close|replace|reschedule|know|a|an|some|help|for)
  - (can|could) you (please|) (help|find|book|get) me
  - i (have|just|think i|) (lost|forgot|forgotten|ordered|bought|never received|was charged|got charged)
  - (calling|ringing|phoning) (about|regarding|to check on|to ask about|because of) (my|an|a)
  - (speak|talk) (to|with) (a|an|your|the) (human|person|real person|manager|supervisor|agent|representative)
  - (who is this|who is calling|not interested|stop calling|yes speaking|this is she|this is he|wrong number)
  - (thanks|thank you) (so much|very much|) for (your|the|all your) help
  - i have a (problem|question|complaint)
customer_hints:
  - (my|agent|operator|representative|wait|hold on|hang on|stop|what about|never mind|can i|i can not|i have been|i got|i think)
  - (where|when) (is|does|do you|will|can i)
  - (is|has) (broken|not working|stopped)
  - my (account|order|booking|appointment|reservation|card|balance|policy|payment|bill|claim|password|phone|address|number|email|wife|husband|son|daughter|car|house|internet|package|parcel|flight|credit|debit|checking|savings|date of birth|bank|money|refund|prescription)
  - (i would like|i want|i need|i was wondering|i am looking for|for me|i will take|i prefer)
  - (that is all|that is it|that will be all|that is everything|no thanks|no thank you|yes please|you too|sounds good|that works|nothing else)
  - (how much|how long) (does|will|is)
  - (do you have any|are you open|do you offer|do you take|your hours|your opening|can i pay|can i get a|do i need|do i have to|how do i|should i|will i)

# Conversation faults. docs/contributing/word-lists.md says what each list is for.
word_endings: s es ies>y ied>y ing ing>e ed ed>e ly al ic>y ation ation>e ment pped>p pping>p lled>l lling>l
endings_in_a_row: 1
stem_letters: 7
abbreviations: [mr., mrs., ms., dr., st., a.m., p.m., approx.]
grammar_words: >-
  a an the this that these those i me my mine myself you your yours yourself we us our he him his she her it they them
  their there here is are was were be been being do does did done doing have has had having can could will would shall
  should might must not no yes yeah yep yup nope nah okay all right oh mhm well so and or but if then than as of to for
  in on at by with from about into over up out off through any some anything something anyone anybody someone what whats
  which please kindly just really very quite too also again ever even still already yet now actually exactly roughly
  approximately sorry thanks thank sir madam mister mrs ms miss hi hello hey sure great good fine perfect lovely
  wonderful excellent brilliant awesome like sort kind bit little more once maybe perhaps possibly because while let s t
  d m o only else each such much many how got get go going want wanted wait mean meant said say says rather instead
  nothing none never both either though anyway course certainly absolutely definitely basically currently per anymore
  before goodbye bye interesting wow cool u ur pls plz
vague_words: >-
  table dine dining attend join party schedule slot meant everything account file record system today need tell give
  provide share confirm verify remind repeat read state enter know ask take put make made use try look see check find
  help mind able wish prefer choose pick suit work best correct current full complete whole exact valid preferred main
  registered associated linked attached security verification purpose quick detail information info thing way call
  calling speak speaking talk reach contact book booking reservation reserve appointment request order down come happen
  seem think thinking hope plan planning interested available handy hand spell sound okay happy glad sorry afraid
  pleased ready moment second minute note noted understood understand set true wrong mistake alright possible chance
  ahead start begin proceed continue further additional otherwise particular specific notice noticed experience feel
  feeling recently lately manage gotten given taken told thought kindly under o'clock clock enough nice back away soon
  later done describe explain mention specify recall grab listed appear appears shown printed used using currently
  located suitable convenient ideal easiest easy great proper profile going stuff wanting looking require k digit letter
  pleasure expecting occur occurred
ordinals: first; second; third; fourth; fifth; sixth; seventh; eighth; ninth; tenth; eleventh; twelfth; thirteenth;
  fourteenth; fifteenth; sixteenth; seventeenth; eighteenth; nineteenth; twentieth; twenty first; twenty second;
  twenty third; twenty fourth; twenty fifth; twenty sixth; twenty seventh; twenty eighth; twenty ninth; thirtieth;
  thirty first
terms:
  grammar: one moment, one second, one minute, one sec, that one, this one, the one, which one, no one, one more time,
    one more, i am, am i, first of all, at all, to start, start with, sort out, in order to, at the moment, right now,
    by the way, as well, you know, at home, home with, flat out, a second, of course, go ahead, on file, for me, for
    you, may i, may we, may be, may have, may not be, may not have, you may, i may, we may, it may, that may, this may,
    they may, he may, she may, which may, may take, may need, may help, may want, may also, may apply, may vary
  vague: flat rate, flat fee; have a good day, have a great day, have a nice day, good morning, good afternoon, good
    evening; take place, took place; going on; you name a, you name any, you name some
  detail: birth date, date of birth, data birth, birthday, birthdate, dob, d o b, born, when were you born,
    day of birth; name, full
    name, who am i speaking, who am i talking, who is calling, whom am i speaking, who i am speaking, who i am talking,
    first and last name, who do i have, who is this, your first and last, may i ask who, with whom do i have,
    with whom am i, who you are, your
    good name, name to put, who should i put, who shall i put; first name, given name, forename; surname, last name,
    family name, second name; maiden name; username, user name, login; phone number, telephone number, contact number,
    mobile number, cell number, callback number, call back number, best number, number to reach, number to call, number
    to contact, number can we, number can i, number should we, number should i, number we can, number i can, your
    number, good number, cell phone number, mobile phone number, mobile phone, number to text, number to ring, reach you
    on, reach you at, call you on, call you back on, daytime number, best contact, good callback number, good contact
    number, good number to call, number to call you back; email, email address, e mail, e mail address, email id, best
    email; address, home address, street address, postal address, mailing address, where do you live, where you live,
    place of residence, residential address; postcode, post code, postal code, zip, zip code, zipcode, postal; account
    number, account id, number of the account, number on the account, number of your account, number on your account,
    number for your account, number for the account; customer number, customer id, client number, member number, member
    id, membership number, membership id; order number, order id, order reference, number of the order, number of your
    order, number on the order, number on your order, order confirmation number, id of your order, id for the order,
    number for the order, number for your order, number for that order, number of that order; reference, reference
    number, booking reference, booking number, confirmation number, confirmation code, reservation number, booking code,
    reference code; policy number, policy id, number of your policy, number on your policy, number for your policy,
    number of the policy, number on the policy; claim number, claim reference; case number, ticket number; tracking
    number; invoice number; serial number; flight number; card number, long number, number on the card, number on your
    card, number on the front; security code, cvv, cvc; expiry, expiry date, expiration, expiration date, expire; pin,
    pin number, pin code; password, passcode; social security number, social security, ssn, social; sort code, routing
    number; registration, registration number, license plate, licence plate, number plate, plate number, reg; make and
    model, make and the model, model and make, what car, what kind of car, what type of car, what kind of vehicle, what
    type of vehicle, what vehicle; last four digits, last four, final four digits, last 4 numbers; work number, work
    phone number, office number, work phone; home number, home phone number, home phone; middle name; security question,
    security answer, memorable word; meter reading; mileage, odometer, how many miles; patient number, patient id, nhs
    number; passport number; licence number, license number, driver s license number; employee number, employee id,
    staff number; student number, student id; room number; house number; iban; vin; prescription number; error code,
    error message; area code, dialling code, country code
  aspect: day, date, when; time, what time; where, location, whereabouts, destination; why, reason, how come; who, whom;
    how many, number of, quantity; how much, amount, sum, how large a, figure; how long, duration, since when; how
    often, frequency; how old, age; party size, how many people, how many guests, how many persons, number of people,
    number of guests, how many of you, how many in your party, how many are in your party, how many will be, size of
    your party, how big is your party, how large is your party, how many diners, how many adults, how many passengers,
    number of passengers, how many of you are there, how many in the party, how many in your group, how many in the
    group, how many will there be, for how many, headcount; size, how big, how large; colour, color; year; type, what
    kind, which kind, what sort; city, town
  which: old, previous, former; new; other, another, different, alternative, else instead; next; last; billing;
    shipping; pickup, pick up, pick you up, collection, collect, picked up;
    drop off, dropoff, drop you off, dropped off; check in, arrive,
    arrival; check out, checkout; depart, departure, leave, outbound; return, inbound, come back; wife, husband, spouse,
    partner; son; daughter; child, kid, children; mother, mum, mom; father, dad; patient; recipient, payee; sender;
    company, business, employer; doctor, gp; emergency; left; front; rear; upper; lower; from which; to which; used to,
    in the past, previously
  word: problem, issue, trouble, matter, wrong with, fault, going wrong, what is wrong, going on with, what is wrong
    with; restart, reboot, reset, power cycle, off and on, off and back on, turning it off and on, rebooted, switched it
    off and on, turned it off and on, switch it off and on, turn it off and on, switching it off and on, turned it off
    and back on, turning it off and back on, turning it off and on again, restarting, turn it off and on again; buy,
    purchase, bought; pay, payment, paid; deliver, delivery, shipped to, delivered; send, sent, ship, mail; medication,
    medicine, meds, drug; allergy, allergic; hurt, injured, injury; pain, ache, painful; cancel, cancellation; accident,
    crash, collision, incident; insurance, insure, cover, coverage, insurer; cost, price, budget; job, occupation,
    profession, for a living, for work; income, salary, earn; travel, fly, trip, journey; stay; visit; model; smoke,
    smoker; receive, get the; transfer, move; lose, lost; people, person, guest; eat; method, how would you like to pay,
    how will you pay, how will you be paying, payment method, method of payment, how do you want to pay; symptom; item,
    product; provider, supplier, carrier; flat tyre, flat tire; car park, car parking; shop, store, branch; gas station;
    water damage; phone call; in house; home page; repair, fix, mend; technician, engineer, plumber, electrician,
    mechanic; doctor visit, consultation; parcel, package, shipment; bill, invoice, statement; charge, transaction;
    refund, money back, reimburse; receipt, proof of purchase; bag, luggage, suitcase, baggage; film, movie; plug,
    connect, connected; light, led, indicator; blink, flash; router, modem, hub; damage, broken; pharmacy, chemist;
    fever, temperature; drink, beverage; flavour, flavor; text, sms, text message; seat, seating; women, woman; men,
    man; feet, foot; teeth, tooth; make of, brand, manufacturer, what make; round trip, return ticket, two way
  weekday: monday; tuesday; wednesday; thursday; friday; saturday; sunday; tomorrow; yesterday; tonight
  month: january; february; march; april; may; june; july; august; september; october; november; december
  time_of_day: am, a m, morning; pm, p m, afternoon, evening; noon, midday; midnight
  colour: red; blue; green; black; white; grey, gray; silver; yellow; purple; pink; orange; navy; beige; gold
  size: small; medium; large; extra large, xl; extra small
  period: monthly; yearly, annual, annually; weekly; quarterly
  title: single room; double room; twin room; suite; king, king size, king bed; queen, queen bed
  fuel: diesel; petrol, gasoline, unleaded; hybrid
  fare: economy; business class; first class; premium economy
  tier: basic; premium; standard; deluxe
  meal: breakfast; lunch; dinner
  compass: north; south; east; west
entities:
  property: house, bungalow, townhouse, detached home, family home, semi detached, terraced house, detached house,
    farmhouse; flat, apartment, penthouse, loft, maisonette, studio; condo, condominium; cottage, cabin, holiday home,
    vacation home; villa; office space, commercial property, commercial unit; plot, land; duplex; rental property, buy
    to let, investment property; shop unit, warehouse; mobile home
  account: checking, current account, chequing, everyday account, transaction account; savings, saving account, saver,
    deposit account; business account; joint account; isa; retirement account, ira, pension; money market; brokerage,
    investment account; certificate of deposit, term deposit, fixed deposit
  card: debit card, debit; credit card, credit one; prepaid card; gift card
  loan: mortgage, home loan; car loan, auto loan; personal loan; student loan; overdraft; line of credit; business loan
  vehicle: car, sedan, hatchback, vehicle, automobile, suv; motorbike, motorcycle, moped, scooter; van; truck, pickup
    truck, lorry; boat; caravan, motorhome, camper, rv; bike, bicycle; trailer
  insurance: car insurance, auto insurance, motor insurance, auto policy, car policy, motor policy; home insurance,
    house insurance, homeowners insurance, home policy, homeowners, contents insurance, buildings insurance; life
    insurance, life policy, life cover; health insurance, medical insurance, health plan; travel insurance, travel
    cover; pet insurance; renters insurance, renters; dental insurance, dental plan; boat insurance; business insurance;
    landlord insurance; motorcycle insurance, motorbike insurance
  connection: internet, broadband, wifi, wi fi, fibre, fiber; tv, television, cable; landline, home phone; mobile, cell
    phone, mobile phone, phone plan, mobile plan
  utility: gas; electricity, electric, power bill; water bill, water supply, water meter, the water, my water, water
    account, water service, for water, and water, about water; heating oil
  appliance: washing machine, washer; dishwasher; dryer, tumble dryer; fridge, refrigerator; freezer; oven, cooker,
    stove; microwave; boiler, furnace; air conditioner, air conditioning; water heater; kettle; toaster; vacuum, hoover;
    hob, cooktop
  device: laptop, notebook; tablet, ipad; desktop; printer; smartphone, iphone; monitor; headphones; smartwatch
  pet: dog, puppy; cat, kitten; rabbit; horse; parrot; hamster
  travel: flight; hotel, accommodation; rental car, hire car, car rental, car hire; cruise; ferry; train, rail; bus

interjections: [oh, well, so, and, okay, right, all right, actually, sorry, please, sir, madam, i mean, you know, like,
  now, then, just, wait, hang on, hold on, excuse me, thanks, thank you, yes, yeah, hey, look, mhm, but, though, i am sorry]

requests:
  - (what|which) (is|was|are|were|would|will|do|does|did|can|could|should|shall|seems|brings|happened|has|have|kind|sort|type|size|time|day|date|name|number|address|email|year|make|model|colour|color|city|one|other|else|about|exactly|part|area|price)
  - which (card|account|branch|store|plan|option|location|evening|night|flight|item|product|policy|order|doctor|department|of|airport|hotel|package|service|pharmacy|phone|room)
  - (when|where|why|who|how) (exactly|else|) (is|was|are|were|would|will|do|does|did|can|could|should|shall|may|has|have|am)
  - how (many|much|long|often|old|big|large|far|soon|about|bad|severe)
  - (whereabouts|with whom|under what|under which|for what|on what|at what|for how|in what|to what|from what)
  - (can|could|may|might) (i|we) (please|just|also|quickly|first|possibly|) (have|get|take|grab|ask|confirm|check|verify|know|start with)
  - (can|could|would|will) you (please|just|also|quickly|kindly|possibly|be able to|mind|) (tell*|give|giving|provid*|confirm*|verify*|shar*|read*|repeat*|remind*|state|say|let me know|let me have|describ*|explain*|enter|spell*|specify)
  - do you mind (telling|giving|confirming|sharing|providing|repeating)
  - (please|kindly|go ahead and) (tell|give|provide|confirm|verify|share|read|repeat|state|say|enter|describe|let me know|specify)
  - (tell|give|remind) me (your|the|what|when|where|how|which|about|of)
  - (i|we) (will|would|am going to|are going to|do|) (just|also|still|first|) need (your|the|to have your|to get your|to take your|to confirm your|to verify your|to know|to ask|you to confirm|you to provide|you to give|you to verify|you to tell)
  - if (i could|you could) (just|) (have|get|take|give me|confirm|tell me|provide)
  - do you (happen to|) (have|know|remember) (your|the|a reference)
  - do you (happen to|) (have|know|remember) (an order|an account|a policy|a booking) (number|id|reference|code)
  - (what|which) ... (would you|do you|did you|are you|were you|will you|can i|should i|shall i|should we|shall we|is it|is that|was it|works|suits|is best|is good)
  - (how|when|where|why|who) (you would|would you|soon)
  - (let me|i will) (just|) (get|have|take|grab|start with|ask for) your
  - (i|we) (just|also|still|first|do) need (a|an) (phone|contact|email|name|number|date|reference|valid|good)
  - (i|we) (would|will|) (just|) (like|want|have) to (confirm|verify|get|ask for|know|take) (your|the)
  - (i am|we are) going to (ask for|ask you for|have to ask for|need)
  - (would|do) you (happen to|) (have|know|recall|remember) (what|when|which|where|how)
  - (say|enter|state|provide|type in|key in|spell out|read out|read me) (your|the last)
  - (for|in) (whose|what) name
  - (i|we) (just|also|first|still|will|) (need|have) to (verify|confirm|ask for|ask you for|take|get) (your|the)
  - (what|which) (account|card|address|number|name|email|day|date|time|size) (should|shall|would|do|did|is|are|was|will)
  - (and|so) (your|the) ... (is|was|would be) what
not_requests:
  - which is
  - which was
  - which will
  - which would
  - which should
  - which can
  - (know|see|understand|check|is) (how much|how long|how many|what is|why) (it|that|the|you|we|this)
  - give me the (chance|opportunity)
  - (asked|asking|depending on|depends on|tell you|told you|explain|show you|sure|see|check|checking|find out|understand|remember|decide|confirms|shows) (which|what|when|where|why|who|how)
  - (is|was) (what|why|how|when|where) (is|was|will|would|happened|can|many|much|long)
yes_no_questions:
  - (anyone|anybody) else
  - (do|did|does|have|has|had|are|is|was|were|would|will|can|could|should|shall|may) (not|) (you|your|there|anyone|anybody|anything|he|she|they)
  - (is|was|does|did|will|would|has) (it|that|this|the)
  - (can|could|shall|should|may|am|do) (i|we)
  - any (other|chance|pain|problems|allergies|questions|changes)
  - anything (else|to)
  - (have|did) you ever
  - any (idea|preference|luck|medication*|history|symptoms|injuries|damage|claims|dietary|special)
openings_of_questions: [any, anything, ever]
not_yes_no_questions:
  - (if|when|once|because) (you|i|we|it|that) (can|do|have|is|will)
  - (i|we|they|he|she|it|that|this|there|which|who|to|will|can|not|me|us|number|name|address|total|here|balance|now|already) (do|did|does|have|has|had|are|is|was|were) (you|your|it|that|this|the|there|anything)
  - (if|when|once|and|so|that|because|since) you (do|did|have|had|are|were) (your|it|that|this|the|there|anything)
  - (your|our|my|the) ... (is|was) the
purposes:
  - so (that|) (i|we) (can|could|may|know|have)
  - (in order to|just in case|in case we|because|for security|for verification|for our records|for my records)
  - to (verify|pull up|look up|locate|get started|get you started|proceed|find your|access your|bring up)
  - (and|then) (i|we) (will|can)
not_purposes: [(need|have|like|able|want) to (verify|pull up|look up|locate|proceed)]
statement_starts:
  - (okay|all right|great|perfect|thanks|thank you|lovely|got it|sure|sorry|unfortunately|excellent|wonderful|noted)
  - (i|we) (will|have|am|are|see|can see|found|understand|apologize|apologise)
  - (let me|one moment|that is|it is|it looks|it should|it will|there is|there are|you are all|you will)
  - (take your time|no rush|whenever you are ready|you can find|you will find|it is on the|it should be|i just need it|i just need that|i need it for|i need that for|that way|this is just)
not_statement_starts:
  - (if|when|that|whether|where|what|time|think|say|sure|is|be|can|may|could|shall|should|do|who|number|while|how|why) (i|we|it|that|there|you) (will|have|am|are|see|is|should)
  - (is|that|it|be|you|are) (okay|all right|sure)
topic_starts: [for (the|your|that|this), as for, regarding, about (the|your), and (the|your|for|on|in), now (the|your|for), on (the|your), with (the|your), in (the|your)]
nudges: [and your, and the, please, your, again]
pleas: [please]
common_details: [name, address, first name, surname, reference]
figure_aspects: {day: [day], time: [time], count: [how many, party size]}
# Details that are answered in words. Any other is answered with a figure.
worded_details: [name, first name, surname, maiden name, middle name, username, email, address, password, make and model,
  security question, error code]
alternatives: [or]
destinations: [to, into, destination]
possessives: [s]
origins: [from]
agreements: [i do, i have, i have it, i can, got it here, right here, it is here, i think so]
pointers: [it, that, this, they, them, those, these, there, one, he, she, him, her, their]
anything_else:
  - (additional|other|further|more) (question*|matter*|issue*|queries|concerns|help|assistance)
  - (anything|something|what|how|nothing) else
  - (anything|something) (more|further)
  - (any|some) (other|more|further) (question*|thing*|help|concern*|request*|information|queries|assistance)
  - (will|would|is) that (be|) (all|everything|it)
  - (further|more) (help|assist*)
  - (help|assist) (you|) (further|with anything|with more)
  - is there anything (i|we|that i) can
  - (can|may) (i|we) (help|assist) (you|) with (any other|something|anything)
  - (need|want|like) (any|) (more|further) (help|information|assistance)
help_offers:
  - how (can|may|could|might) (i|we) (help|assist|be of|direct)
  - what can (i|we) (do for|help|assist|get for|get you)
  - (can|may) i help you today
  - (what are you calling about|what brings you|what would you like to do) today
  - what (is the reason for|is the purpose of|is the nature of) your call
  - (tell me|let me know) (what you need|why you are calling|what you are calling about|how i can help|the reason for your call)
  - what (do you need|are you calling about|can i get started for you|brings you) (help with|) today
  - how (can|may) (i|we) be of (service|assistance|help)
  - what are you calling about
not_help_offers: [how (can|may) i (help|assist) (you|) (with that|with the|with your|further|with this), what can i (do for|help) you (with|) (next|regarding|about|on that)]
routine_questions:
  - (what do you think of|you said|confirm the details|confirm the following)
  - (is|was) (that|this|it|everything) (all|) (correct|right|okay|all right|fine|clear|good|acceptable)
  - (does|would|will|how does) (that|this|it) (sound|work|suit|make sense|help)
  - (are you|you) still (there|with me|on the line)
  - can you (still|) hear me
  - (how are you|spell|say that again|repeat that|put you on hold|mind holding|you hold|did i get|do i have that|have i got)
  - (can|may|shall|should) (i|we) (proceed|continue|go on|go ahead|carry on|move on|keep going)
  - (like|want|wish|ready|happy|okay) (me|) to (proceed|continue|go on|carry on|move on|keep going|hear more)
  - (more|further) (detail*|instructions)
  - (are you|you) (ready|with me|following)
  - (do|did) you (understand|follow|get that|have that down)
  - what do you see now
  - (did|does) (that|it) (work|help|fix it|do it)
  - (how about|what about|and) now
  - (is|was) that (better|any better|clear)
  - how (do|would) you spell
  - what does (it|the screen|the display) (say|show) now
offers_to_act: [(shall|should) (i|we), (would you like|do you want) (me|us|) to]
read_backs:
  - please confirm
  - (is|was) (that|this) (all|) (correct|right)
  - (to|me|please) (confirm|double check|recap|read that back|repeat that back) (that|you|your|it|this|the|i|we|a|for)
  - (just to confirm|confirming|did you say|you said|i heard|did i get that|do i have that|have i got that|so that is|so it is|i have you down|i have that as|am i right)
question_tags: [right, correct, yes, yeah, then, is it, was it, is not it, okay]
not_read_backs:
  - (need to|like to|you please|want to|like me to) confirm
  - please confirm (your|the name|the last)
repeat_requests:
  - (can|could|would|will) you (please|just|possibly|) (repeat|rephrase|speak up|slow down|speak slower|speak louder|speak more|say that again|ask that again|ask me again|go over)
  - (say|ask|run|read) (that|it|the question|the last|those) ... (again|one more time|once more)
  - (repeat that|repeat the question|please repeat|say again|come again|pardon|one more time|what was that|what was the question|what was the last|what did you say|what did you ask|what did you need|what do you need|what do you mean|what was it you|which one do you mean|which number|you said what|my what|the what|mind repeating|you were saying|what were you)
  - (did|do|could|can) not (quite|really|) (catch|hear|get that|understand|follow|get the question|make that out|make out)
  - (i missed|you cut out|you broke up|you are breaking up|you are cutting out|line is bad|bad line|line cut out|line broke up|lost you for|you dropped out)
  - (what|who|which|where) (did|was it|was that) you (say|said|ask|asked|want|wanted|need|needed)
  - (was not|were not) (listening|paying attention)
  - (did|do) not (know what you mean|hear you|hear that|hear the)
  - (i was|i got) (distracted|miles away)
  - (go over|go through|tell me|give me|ask me) (that|it|those|them|the options|the question) again
  - (repeat|rephrase) (it|yourself|the last|what you|those|the options|please)
  - (i|we) (lost|missed) (you|that|the last|what you)
  - (remind me what|you were asking|you asked me something|where were we|i beg your pardon|speak up|slow down|too fast|a bit louder|more slowly)
likewise: [same, also, too, as well, either, both, ditto]
not_likewise:
  - same as (before|i said|last time|a minute ago|earlier)
already_answered:
  - (i|we) (have|had|) (just|already|literally|literally just) (told|gave|given|said|answered|provided|mentioned|spelled|spelt|read|explained|did) (you|it|that|this|)
  - (i|we) (have|) (told you|gave you that|gave it to you|gave that to you|answered that|said that)
  - (as|like) i (just|already|) (said|told you|mentioned) (before|earlier|)
  - you (have|) (just|already) (asked|have it|have that|got it|took it)
  - you asked (me|) (that|this)
  - (did not i|did not you|have not i|did not we) (just|already|) (tell|say|give|ask|told|said|given|answer|do this)
  - (did|have) not (i|you|we) (just|already|) (tell|say|give|ask|told|said|given|answer*)
  - (it is|that is) still
  - same as (before|i said|last time|a minute ago|earlier)
  - (has|have) not changed
  - (second|third|fourth) time (you|i am telling|i have told|i have said)
  - how many times (do|are|must|have)
  - (we|i) (have|) (just|already) (been|went|gone) (over|through) (this|that)
not_already_answered:
  - (told|gave it to|gave that to|given it to|said it to) (your|the|my|a|him|her|them)
not_repeat_requests: [(do|can) not (understand|hear) (why|how|from|back), did not hear (back|from|anything from), i missed (a|my|the payment|the delivery)]
puzzlement: [sorry, what, huh, pardon, excuse me, i am sorry, what is that, again, which one, who, me, inaudible,
  unintelligible, indistinct, say what, say that]
puzzled_echoes: [what, sorry, pardon, which one, you mean, you said, did you say]
mishearings:
  - (did|could|can) not (quite|really|) (catch|hear|get that|get all|get the|make that out|make out)
  - (broke up|breaking up|cut out|cutting out|bad line|line is bad|letter by letter|digit by digit|one letter at a time|one digit at a time|one character at a time|i missed|only got|only caught|lost you|repeat that|say that again|spell)
  - (could|can|would) you (please|) repeat
  - (what is|what was|give me|have) the (correct|right)
  - i (do|did) not understand
  - (a bit|more) slowly
  - not sure i (understood|heard|got|caught|understand)
setbacks:
  - (not|no longer) (available|valid|possible|match*|showing|coming up|recognised|recognized|in stock|go through|seem to|finding|seeing)
  - (can|could) not (find|locate|book|accommodate|see|verify)
  - (unable|not able) to
  - (do|does) not have (any|that|a)
  - (now|next|then) (press|try|tap|click|select|hold|plug|unplug|turn|switch|open|go to|type|enter)
  - (please|) try (the other|another|a different|pressing|unplugging|again now|it again|it now|that again)
  - (has|is) expired
  - sent (you|) (a new|another)
  - (unavailable|invalid|fully booked|is full|sold out|booked up|is taken|already taken|out of stock|declined|bounced|was rejected|no availability|no match*|no record|no results|nothing available|nothing under|we are closed|digit short|too short|incomplete)
regrets: [unfortunately, i am afraid]
new_tasks:
  - (also|another|as well|one more|too|instead|second|next one|other one|additional|actually|change|what about|how about|different)
  - (and|plus|add|get|have|like|want|need|take) (a|an|one|two|three|some)
one_more: [another, more, again, different]
another_one:
  - (another|a second|one more|my other|the other|a different|the second|the next) (one|account|order|card|booking|policy|bill|person|passenger|ticket|payment|transfer|address|number|claim|parcel|package|appointment|prescription|line)
  - (gave|given|told|read) you the wrong
  - (start over|start again|i have moved|has changed)
other_people:
  - (for|add|and|about|book|register|also|check) my (wife|husband|partner|son|daughter|child|mother|father|mum|mom|dad|friend|colleague|brother|sister)
  - my (wife|husband|partner|son|daughter|child|mother|father|mum|mom|dad|friend|colleague|brother|sister) (also|too|needs|wants|would|as well)
  - (someone|somebody) else

spelling_requests: [spell, (the|its|exact|correct|full) spelling, how (is|was) ... (spelled|spelt), letter by letter, one letter at a time]
spelling_words: [as in, dash, hyphen, dot, slash, double, capital, underscore, at sign, alpha, alfa, bravo, charlie,
  delta, echo, foxtrot, golf, hotel, india, juliet, kilo, lima, mike, november, oscar, papa, quebec, romeo, sierra,
  tango, uniform, victor, whiskey, x ray, yankee, zulu, (b|c|d|f|g|m|n|p|s|t|v|a|e|k|r|l|h|j) (for|as in|like),
  dot (com|co|org|net|uk)]
saying_again: [again, repeat, once more, one more time, that is, that was, to confirm, read that back, so that is]

greetings: [hello, hi, hey, hiya, good (morning|afternoon|evening|day), greetings]
welcomes:
  - welcome (back|) to
  - you (have reached|are through to|have called|have come through to)
  - (this call|calls|your call) (may be|is being|is|are|will be) (recorded|monitored) for
not_welcomes:
  - (are|very|always|than|most) welcome to
  - you have reached (your|the limit|the maximum|the end|a)
  - you have called (before|us|about|in|a few|three|twice)
  - (yes|when|once|if|until|after) you have reached
thanks_for_calling: [(thanks|thank you) (so much|very much|) for (calling|contacting|phoning|ringing|choosing|reaching)]
not_thanks_for_calling: [for calling (back|about|to let|in about|us about|that in|us back)]
introductions:
  - my name is
  - you are (speaking|talking|chatting) (with|to)
  - (i am|this is) ... (virtual|automated|digital|ai|voice|personal|booking) (assistant|agent|receptionist|concierge)
not_introductions: [(again|way|once more|need anything|remember|reference|records) my name is, (i am|this is) (only|just|not) ... (assistant|agent), (as|since|because|yes) i am ... (assistant|agent)]
namings: [this is, i am, it is, name is, speaking with, speaking to, you have got, through to]
namings_after: [speaking, here, at your service]
name_links: [from, with, at, your, and, how, what, calling, again]
not_namings_after:
  - (right|over|out|in|up|down|from|see|says|shows|am|is|are|still|back|me|you|it|that|have|number|system|note|account|options|problem|issue|work|works) here
  - here (is|are|to|it|we|you|that|and i)
  - (generally|strictly|am i|are|were|was|been|for|i am|of) speaking
  - speaking (to|with|of)
identity_questions:
  - who (am i|is this|is that|are you|is calling|is speaking|was i|did i|do i have|i am speaking|i am talking|is it)
  - (what is|what was|get|have|catch|take|tell me|give me|repeat|spell|ask|ask for|know) your (first|full|) name
  - (your name again|your name please|and your name|and you are|whom am i|what company|which company|what department|which department|where are you calling from|have i reached|right number|did i call|who did you say|introduce yourself)
  - (are you|is this|am i speaking to|am i talking to|am i speaking with) (a|an|the|still|) (real|robot|human|bot|machine|person|computer|ai|recording|same)
  - (is this|is that) (the|) ... (bank|office|clinic|company|department|store|pharmacy|hotel|restaurant)
  - (who|whom) (should|shall|do|can) i (ask for|say)
  - (did not|never) (catch|get|hear) (your|the) name
  - (forgot|forgotten|note down|write down|make a note of) your name
  - (what|how) (are you called|do i address you|should i call you|do i call you|did you say your name|was the name|place is this|store is this|branch is this|number have i)
  - (am i|are we) (still|) (speaking|talking|through) (to|with)
  - (is this|is that) (still|) ... (right place|right department|same person)
  - who (you are|this is|i am dealing|i have been)
quotations:
  - (say|says|said|hear|answer|answers|reads|read|saying|starts with|begins with|ask for)
transfers:
  - (transfer|transferring|connect|connecting|pass|passing|hand|handing|forward|forwarding|route|routing|redirect|redirecting|switch|switching) (you|your call|the call|this call)
  - (put|putting|get|getting|patch|patching|send|sending) (you|your call) (straight|right|) (through|over|across)
  - (get|fetch|bring in|bring on|grab|find) (you|) (a|my|our|the|one of our|one of my) (supervisor|manager|colleague*|specialist*|human|team lead|technician*|pharmacist|nurse)
  - (colleague|supervisor|manager|specialist|someone|agent) ... (will|can|is going to) (take over|take it from here|be with you|be right with you|join|pick up|help you)
  - (being|be|been|were) (transferred|connected|put through) (to|now|over|from)
  - (get|getting|bring|bringing|conference|loop|looping) (you|) (in|) (someone|somebody|a senior|an expert|an agent|a live|a real person|another agent|the right team|the right department)
  - (escalate|escalating|transfer|transferring) (this|your call|the call|to|now)
  - (hand|handing|pass|passing) (this|things|it|) (over|on|off) to
  - (taking|take|taken) over (from|for|the call|your call)
  - (colleague|supervisor|manager|assistant) ... (told me|passed|briefed|filled me in|asked me|tells me|has explained|transferred)
  - (stay on the line|hold) for (the next|an|a|our) ... (agent|advisor|adviser|representative|specialist)
  - get (them|him|her|someone) on the (line|phone)
handovers:
  - (pass|hand|put|give) (you|the phone) ... (to|over|on)
  - (put|get) (her|him|my wife|my husband|my mother|my father|my son|my daughter) on
  - here (she|he) is
  - (this is|i am) (his|her) (wife|husband|son|daughter|mother|father|partner|carer)
  - (taken|took|taking) over the (call|phone)
  - (i will|let me) (just|go|) (get|fetch) (him|her)
not_transfers: [(money|funds|it|payment|balance|dollars|amount) (will|has|have|is|) (be|been|being) transferred to]
still_here: [(i am|we are) (still|right|) (here|with you|listening|on the line|back), still here, i can hear you,
  for (holding|waiting|your patience), (got|were) (cut off|disconnected), sorry (about|for) the (wait|delay),
  i am still (looking|checking|working|waiting)]
not_still_here: [i am here to]
sign_offs:
  - if you need anything
  - if you have any (other|more|further|) questions
  - (call|ring) (us|) back
  - ask for me
  - been a pleasure
  - you are welcome
  - my pleasure
  - all set
  - look forward
  - again (this is|my name is)
  - (this has been|this was|you have been speaking|you spoke)
  - (enjoy your|safe travels|all the best|glad i could help|happy i could help|short survey)
wrap_ups: [(that is|that will be|that would be|that was) (all|it|everything), nothing else, no (thanks|thank you), i am (good|all set|fine|done), all good, bye, goodbye, (thanks|thank you) (so much|very much|for your help|a lot)]
help_wanted: [(a|another|quick|one) question, (need|like|want) (some|your|) help, (can|could) you help, something else, one more thing, i have a problem, start (over|again), main menu]

hellos: [hello, hallo, hullo, hi, hey, yoo hoo]
call_outs: [hello]
greetings_back: [good (morning|afternoon|evening), my name is, this is, thanks for, i am back]
presence_checks:
  - (are|r) you (guys|) (still|even|) (there|here|with me|on the line|on the phone|on the call|listening|connected|around)
  - you still (there|with me|on the line|here)
  - (is|) (there|) (anyone|anybody|someone|somebody) (still|even|out|) (there|here|on the line|listening|home|on the other end)
  - (can|do|could) (you|anyone|anybody) (still|even|) hear me
  - (did|have) (i|we) (just|) (lose|lost) (you|the connection|connection)
  - i (think|guess|might have|may have) (i|we|) (have|) lost you
  - (did|have|has) (you|we|i|the call|the line|it) (just|) (hang up|hung up|get cut off|been cut off|get disconnected|been disconnected|drop|dropped|gone dead|go dead|gone quiet|cut out)
  - (are we|am i) still (connected|on the line|on hold|on)
  - (line|call) (s|is|has|) (gone|went) (dead|quiet|silent)
  - (you have gone quiet|you went quiet|where did you go|have you gone|is this thing on|are you hearing me|i can not hear anything)
  - (are|r) you (able to|still able to) hear me
  - (am i|are we) (still|) (talking to myself|talking to anyone|speaking to anyone|getting through|coming through|being heard)
  - (is|was) (the|this|our) (line|call|connection) (still|) (dead|connected|live|on|open|there|working)
  - (did|have) (you|we) (get|got|been) (cut off|disconnected)
  - (i think|i guess|looks like|seems like|seems) (we|you|the line|the call|i) (have|has|) (got|been|) (cut off|disconnected|dropped|hung up|went dead|gone dead)
  - (have you|you have) (left me|forgotten about me|forgotten me|disappeared|fallen asleep)
  - (did you|you) (leave|disappear|fall asleep|forget about me|forget me) (me|on me|) (there|hanging)
  - (can|could) not hear you (anymore|any more)
  - i am not hearing anything
  - (where have you gone|can you say something|please say something)
  - (are you|you are) (not saying anything|awfully quiet)
  - (have|did) i (been|get|got) (cut off|disconnected)
  - is (this|the) (call|line) still (going|active|connected|open)
  - is (anyone|anybody|someone|somebody) going to (answer|respond|say|talk|speak)
  - (did|have) you (freeze|frozen|stop talking)
  - (are you|you) (there|here) still
  - are you on mute
curt_checks: [you there, still (there|with me|on the line|on), (anyone|anybody|someone|somebody) (at all|),
  (are you|you) (gone|alive|awake|frozen|stuck), (are you|you) still (on|around|alive|awake), any sign of life,
  (you|are you) with me]
not_presence_checks:
  - (i am|we are|it is|is it|they are|he is|she is|is|was|are they|were|pain|and|but|it|charge|error|problem) still (there|with me|on the line)
  - (see|meet|call|get|thank|find|put|send|reach|take|bring|have|with|to|for|hi|hello) you there
  - (be|have|had|was|send|get|need|to|with|know|met|saw|if|when|that) (anyone|anybody|someone|somebody) (there|here|home)
  - (can|do) you hear me (now|better)
sound_checks: [(can|do|could) (you|anyone|anybody) hear me, are you hearing me, are you able to hear me]
check_tails: [at all, or not, or what, or, anymore, any more]
literal_tails: [on, at, in, until, till, who, that, to, for, tomorrow, today, every, all, from, during, when, said, told, i can, i could, can, could, will, named, called, with, about, this]
reported_speech:
  - (saying|says|shouted|shouting|yelled|yelling|asks|kept asking|keep asking|called out|goes|they said|he said|she said|it said|just said|they say|people say)

rejects_next: [not, instead of, rather than, did not (say|mean|ask for|order|want), never said,
  (do|did) not (want|need|live)]
not_rejects_next:
  - (do|does|did|have|has|had|can|could|will|would|should|am|why|if|or|probably|maybe|hope) not (have|know|think|need|get|be|been|really|sure|see|remember|yet|work|mind)
  - not (until|before|after|since|in the last|in the past|more than|less than|later than|only|even|yet|really|sure|too|very|at all)
  - not (like|care|mind|fancy|love)
  - not (a|an|the|) (good|great|bad|best|nice)
verb_negations:
  - (do|does|did|can|could|will|would|should|have|has) not
correction_cues:
  - (that|this) is (my|our|an) (old|previous|former)
  - i (just|already|actually|) (said|meant|asked for|told you|wanted|ordered|requested|booked)
  - (that|this|it) is (not right|not correct|wrong|incorrect|a mistake)
  - (you|have) (got|have) (it|that|the) ... wrong
  - wrong (number|date|day|time|address|name|one|amount|size|colour|color|way round)
  - (make|change|switch|correct) (that|it) (to|)
  - (correction|my mistake|my bad|i misspoke|scratch that|you misheard|it is spelled|it is spelt|it is actually|it was actually|it is pronounced)
  - (that|this|it) is not (what i|my|the right|the correct|how)
  - i think you (mean|meant|have|misheard)
  - you (mean|meant)
  - other way (round|around)
  - (mixed|mix) (it|them|that|the|those) ... up
  - i (misread|read it wrong|got that wrong|take that back|made a mistake)
  - let me correct
  - (it|that|this|mine|name|number|date|address|no) (should|is supposed to|is meant to|was supposed to|was meant to) (be|say|read|have been)
not_correction_cues: [(as|like) i said, i (wanted|meant) to, (can|will|not|to|could|i|we) make it,
  should be (fine|okay|good|enough|all|able|there|home),
  (because|when|that|since|and|which) i (ordered|booked|wanted|requested), (i|we|you|which|there) should be,
  should be (a|an) (good|great|nice|fine)]
restatements: [i (just|already|) (said|meant|asked for), it is (actually|spelled|spelt), make that,
  (it|that|this) should (be|say|read)]
not_restatements: [i meant to, (as|like) i said, (what|that) i (said|meant), (i|we|you|they|he|she|there) should be,
  should be (fine|okay|good|enough|all|able|there|home)]
second_thoughts: [actually, instead]
preambles: [(just|) one (thing|small thing|second|sec), before (you go on|we go on|you do|you book|i forget),
  (i am|) sorry to (interrupt|be a pain|jump in), go back (a second|a step|)]
mix_ups:
  - (i think|i believe|) (there is|there has been|there must be|there might be|that is) (a|some|) (slight|small|little|) (mix up|mixup|mistake|misunderstanding|confusion|typo|error)
  - (small|quick|one|slight|just a) correction
  - that does not (sound|look|seem) right
  - let me stop you (there|)
  - (can|may) i (just|) correct (that|you)
  - (close but|almost but) not quite
  - (i think|) something is (off|wrong there)
denials_of_fact: ["no", nope, nah, not quite, not exactly, that is not (right|correct|it), that is (wrong|incorrect),
  wrong, not really, incorrect, negative, close but, almost, nearly, that is not (what|my|the), not (that|this) one]
plain_noes:
  - no (problem|problems|worries|thanks|thank you|rush|idea|need|way|more|one|matter)
  - no (that is|it is|that will be|i am) (all|it|fine|okay|good|great|perfect|all right|everything)
  - oh no
  - no ... (at all|whatsoever)
  - no (wonder|kidding|good|chance|luck|offence|offense)
soft_cues: [actually, sorry, it is, it was, wait, i mean, i need, i want, name is, i am, they are, we are, there are,
  there will be, rather, oops, hang on, hold on, i do not live, not anymore, any more]
links: [it is, it was, that is, but, the, a, an, my, to, "on", at, in, for, from, i am, i want, i need, i would like,
  i live (in|on|at), (my|the) (last|first|) (name|surname|street|city|town) is, we are, going to, mister, mrs, ms, miss,
  doctor, by, with, with (a|an), (we|i) (booked|ordered|have|had), i am (on|at|in), i am not, it is (on|at|in|for),
  it happened, (it|that) should be, use, out of, they are, there (is|are), it ends (in|with), mine is, ending in,
  number, we are (at|on|in)]
addressings: [(thanks|thank you|hello|hi|welcome|morning|afternoon|evening), mister, mrs, ms, miss, doctor, name is,
  under]
own_namings: [it is, name is, i am, actually]
assertions: [(it|that|this|they|mine) (is|was|are|were|should be), my ... (is|was),
  i (want|wanted|need|needed|asked|ordered|live|would like), (we|i) (are|am) (in|at|on|going|flying|leaving),
  the ... one]
not_assertions: [(it|that|this|they|mine) (is|was|are|were) not]
protests:
  - (that|this) is (my|our|an) (old|previous|former)
  - i (never|did not) (say|said|ask|asked|order|ordered|want|wanted|mean|meant|book|booked)
  - i (just|already|actually|) (said|meant|asked for|told you)
  - (that|this|it) is (not right|not correct|wrong|incorrect|not what i|not my|the wrong)
  - you (have|) (got|have) (it|that|the|my) ... wrong
  - you (misheard|misunderstood|mixed|have mixed)
  - other way (round|around)
not_protests: [(as|like|when|because|what) i (said|told you), i meant to,
  (is|is not that|that is exactly) what i (said|asked for|meant|wanted)]
further_wishes: [also, as well, too, another, plus, and (a|an|one|two|three|the|my), or, add, more]
concessions:
  - (but|oh) (okay|fine|all right|well|never mind|that is fine)
  - (if possible|if you can|if you have|ideally|would be better|would have been|usually|last time|i thought|i guess)
  - always
  - (so then|so like|let us see)
affirmations: [yes, yeah, yep, correct, exactly, right, great, perfect, sure, okay, good, fine,
  that is (right|correct|fine), thanks, thank you]
directions: [from, to, into]
name_tails: [one, ones, instead, with (a|an|two) ...]
acceptances:
  - (my|our) (mistake|apologies|bad|error|fault)
  - (sorry|apologies|apologise|apologize|pardon me|beg your pardon|excuse me|oops|whoops)
  - you are (quite|absolutely|) (right|correct)
  - (got it|gotcha|noted|understood|i see|of course|no problem|not a problem|will do|certainly|sure thing|good catch|i misheard|i misunderstood|i stand corrected)
  - (thanks|thank you) for (the|) (correct*|clarif*|catching|letting me know|pointing|spotting|telling)
  - (let me|i will|i can|i am going to) (just|go ahead and|) (correct|fix|change|update|amend|switch|adjust|redo)
  - (thanks|thank you) for (that|the heads up|flagging|putting me right|setting me straight)
  - (i have|got) (that|it) now
  - (i had|i got|i have got) (that|it) wrong
  - (okay|all right) (changed|corrected|updated|fixed)
  - duly noted
  - (make|made|making) (that|the) (change|correction)
  - (i will|let me) (put|get) that right
  - consider it done
  - oh (okay|right|yes|all right|i see)
  - right you are
  - quite right
  - (i will|let me) (move|swap|rebook|sort) (it|that)
not_acceptances:
  - (sorry|apologies|apologise|apologize) (for|about) the (wait|delay|hold|noise)
  - sorry to (hear|keep)
  - i see (that|you|your|here|a|an|the|two)
changes_made:
  - (i have|i|that is|it is|has been|have been|is now|all|now) (just|now|) (corrected|changed|updated|fixed|amended|switched|adjusted|removed|replaced|moved)
  - (correcting|changing|updating|fixing|amending|switching) (that|it|this|the|your)
  - (change|update|correct|fix|switch|move) (that|it) from
  - (swapping|swapped|amending|redoing) (that|it|the)
  - instead of
undoings:
  - (chang*|updat*|correct*|switch*|mov*|amend*|resched*) ... from
  - (remov*|delet*|scratch*|ignor*|disregard*|replac*|swap*|drop|dropping|dropped|forget|take off|taken off|taking off|took off|strike)
  - (i|we) (had|heard|wrote|put down|had written|had down|misheard|thought you said|thought it was|said|must have heard)
  - (was|is) (my mistake|my error|a mistake|wrong|incorrect|a typo|cancelled|canceled|gone|off the order)
  - (cancel|cancelled|canceled|cancelling|canceling) (the|that|your)

additions:
  - (also|too|as well|plus|either|additionally|in addition|besides|another|second|other|instead|actually|while i have you|while i am here|while we are at it|by the way|on top of|same for|same with|oh and|one more thing|then there is)
  - (ask|asking|question|know|talk|wondering|thinking|enquire|inquire|calling) (about|of|on)
  - (interested in|looking at|looking for|considering|quote for|quote on|or maybe|switch to)
  - i (need|want|would like) (to|a|an)
  - (have|own|got) (a|an)
  - there is (a|an|also|my|the)
  - (do|does|can|could|would) (you|it|that) (do|cover|insure|offer|have|sell|check|add|look)
  - (neither|nor|apart from that|one other thing|before i forget|forgot to say|forgot to mention|not forget|come to think of it|on second thought*)
  - (could|would|might) (work|do|be fine|be okay|be good|be an option)
  - (open to|though|alternatively|happy with|what if)
  - or (a|an|the|even)
  - while (you are|we are) (at it|there|on|in there|looking)
  - (same problem|same thing|same issue|not just|not only)
troubles:
  - (needs|is due|is broken|broke|stopped|keeps|is leaking|is down|is out|is not working|will not|does not|has the same|has stopped|is playing up|is acting up|is dead|is missing|is gone|has expired|is expiring)
  - has (no|started|died|gone|a crack|a fault|a problem)
  - (making a|is about to|is due|is running out|is slow|is too)
not_troubles: [needs (it|that|them)]
what_abouts: [(what|how) about, and (my|the|for|on|in|what|how), how much (is|do|would|for), what is (the|my|in)]
figure_questions: [how (much|many), balance, (cost|price|rate|owe|due)]
pairings: [and, plus, as well as, both]
in_passing:
  - (pay|paying|paid|pay it|pay that|charge it|charged|put it) (with|by|from|using|on|to)
  - using
  - used to (have|live in|own|drive|rent)
  - (sold|hit by|hit|into|behind|next to|outside|instead of|moved from|moving from|out of|near|opposite|left it in|parked|without|no|by|on the way to|call you from|calling from|calling on|call me on|reach me on)
  - (use|used|with|via|through) (my|the|our|a|her|his)
  - (still|only|never|not) (have|had|got|need|want|use)
  - (keep|keeps|kept|park|store) (a|my|the|our)
  - (my|his|her|their) (wife|husband|sister|brother|friend|neighbour|neighbor|mother|father|son|daughter|mum|mom|dad) (s|has|had)
  - (money|it|payment|refund|deposit|salary|pay|wages) (comes|came|goes|went|come|go|back|) (from|out of|into|onto|to|on)
  - (take|taken|takes|took|refund|refunded) (it|that|the money|the payment|) (from|out of|to|off)
  - (closed|cancelled|canceled|paid off|got rid of|switched from|unlike|than|apart from|except|never mind|forget|leave)
  - (tried|tested|already booked|have booked|also booked|borrowed|charger from|cable from)
  - (we|i) had (a|an)
  - (in|inside) a (converted|shared|big|large|victorian)
in_passing_after: [is (fine|okay|working|all right), works fine, hit, ran into, crashed, number,
  (is|was|are) (outside|parked|untouched|unaffected|not affected|sorted|closed|paid off|with another|with a different|elsewhere|not with you),
  (can wait|can stay|stays|works|worked|still works|was fine|are fine|has been fine),
  (before that|works too|works as well|is fine too),
  (connects|runs|charges|is working|is running) (fine|okay|normally|well), booked, is also fine]
moves:
  - (transfer*|move|moving|moved|send|shift|put|pay) ... (from|to|into|between|out of) ... (checking|savings|current|account|card)
  - from ... (to|into) (my|the|our|a|) (checking|savings|current|credit|joint|business)
  - (make|do|like|want|need) (a|to) transfer
  - transfer (some|) (money|funds)
dismissals:
  - (only|just) (calling|ringing|asking|phoning) about
  - (only|just) (want|need) to (talk|ask|know) about
  - but (that|that one|it|this) is (fine|okay|sorted|not the issue|not why|for another day)
  - i thought (it|that|the money|i) (had|was|went|would)
  - (another time|another day|some other time)
other_things: [other, as well, too, also]
pick_ups:
  - (both|each of|either of|the two|two of them|all three|one at a time|one by one|separately|in turn)
  - which (one|of|account|card|property|vehicle|policy|would you like to|should we|shall we|do you want)
  - the (other|second) (one|account|card|property|vehicle|policy|issue|quote|matter)
  - (come back|get|move on|get back|circle back) to (that|it)
  - (that|it|this|those|them|her|him) (one|) (too|as well|next|afterwards|after this|after that|in a moment|in a minute)
  - (start with|first and then|first then|finish)
  - (take|do|handle|go through) (them|those|these) (in order|one|together)
  - in order then
  - (each one|one thing at a time|all of them|all of those|them all)
second_answers: [that one, that account, that card, i can (add|do|check|help with|look at|include|quote) (that|it), let me (add|check|look at|pull up|pull) (that|it), i (will|have) (add*|check*|includ*|block*|cancel*) (that|it)]
yeses_and_noes: [yes, yeah, yep, "no", nope, sure, certainly, of course, absolutely,
  (it|that|he|she|they) (will|does|can|should|is|would), (i am|) afraid not, unfortunately not, not usually]

# Feeling, by weight. The longest phrase wins, so those of weight 0 hide a word that only describes the subject.
intensifiers: [really, very, so, extremely, absolutely, totally, completely, utterly, incredibly, seriously, truly, super,
  terribly, highly, deeply, thoroughly, beyond, bloody, freaking, frankly, such]
padding: [just, quite, pretty, honestly, actually, rather, simply, even, still, kinda, literally, all, getting, becoming, starting]
feeling_denials: [(not|never|hardly|no longer|far from|less than|nothing) (at|too|that|exactly|particularly|been|be|feel|feeling|a|an|being|) (bit|), no, (not|never) (mean|want) to (be|sound), sorry (for being|i was|if i was|if i sounded|for|i got|to be), (not|never) (think|say|saying) (it is|that is|you are|i am)]
deniable_pleasures: [happy, pleased, satisfied, impressed, helpful, thrilled, acceptable, amused, appreciate]
outbursts:
  - (that is|this is|well|oh|is not that) just (great|perfect|wonderful|brilliant|fantastic|lovely|typical|marvellous|marvelous|what i needed)
  - (what|how) (did|have) i just (say|said|tell|told)
  - (did you|do you|are you|were you|have you) even (listen*|hear|read|know what|trying|care|understand|look*)
  - (can|could|will|would) (you|somebody|someone|anyone) (please|) just (fix|listen|do|sort|stop|answer|tell me the truth)
  - (you|that|this) (are|is|have been) (so|really|very|such) (slow|bad|poor|wrong|difficult)
  - (oh|well) (great|wonderful|brilliant|fantastic|perfect) (so now|now i|another|just what|more waiting)
  - (thanks|thank you) (a lot|very much|so much|) for (nothing|wasting|ruining)
  - (not|never) (been|felt) so (badly|angry|insulted|let down|frustrated|disappointed)
  - (big|great|lot of|some|fat lot of) (help|good|use) (you are|that is|that was|you have been)
  - (i am|i was) so (over|done with) (this|it)
  - i am done with (you|your|this company|this bank|this service|this airline|this nonsense)
  - i am so done
  - (i have|i) literally just (said|told you|gave you|gave it|explained|answered)
  - (you are|you do|you did|you have|you can|you will) not even (try*|listen*|bother*|care|look*|read|apolog*|tell me|get)
  - (really|very|so) (helpful|useful) thanks a lot
  - (great|good|nice|brilliant|well) (job|work|done) (guys|you guys|genius|really)
  - (just|simply) (fix|sort|do|cancel) (it|the damn|the bloody) (already|now)
exclamations: [seriously, not again, oh come on, oh my god, oh please, unreal, what the, are you for real, oh for,
  this again, yeah right]
feelings:
  "-0.9":
    - (ridiculous|outrageous|unacceptable|disgraceful|disgrace|appalling|appalled|furious|livid|outraged|fuming|infuriating|infuriated|pathetic|incompetent|incompetence|absurd|ludicrous|scam|scammers|crooks|thieves|shambles|farce|insulting|insulted|disgusted|shameful|preposterous|maddening|clueless)
    - (fuck*|bullshit|shit|shitty|pissed|goddamn|damn it|dammit|asshole|idiot|idiots|moron*|shut up|go to hell)
    - screw (you|this)
    - (fed up|sick of|sick and tired|had enough|had it with|last straw|rip off|ripoff|ripped off|ripping me off|daylight robbery|shame on you|how dare you|thanks for nothing)
    - (waste|wasting|wasted) (of|) (my|) (time|money|day|morning|afternoon|breath)
    - (worst|terrible|awful|horrible|poor|bad|lousy|shocking|dreadful|atrocious|rubbish|disgusting|abysmal|horrendous) (customer|) (service|company|experience|support|bank|airline|attitude|treatment|way to treat|way to run)
    - (you|you people|you guys|your company|your service|your system|your staff|this thing|this system|this bot|this machine|this|that) (are|is) (being|) (useless|hopeless|rude|stupid|a joke|a nightmare|no help|unhelpful|garbage|rubbish|nonsense|insane|the worst|worthless|lying|a liar|liars)
    - (take|taking) my (business|money|custom) (elsewhere|somewhere)
    - never (using|use|ordering|order|buying|buy|flying|fly|shopping|shop|booking|book|dealing|coming) ... again
    - (my lawyer|my solicitor|legal action|sue you|ombudsman|report you|trading standards|better business bureau)
    - (despicable|deplorable|inexcusable|intolerable|scandalous|scandal|atrocious|abysmal|diabolical|enraged|seething|irate|imbecile*|extortion|bastard*|bloody hell|piss off|piece of junk|piece of crap|piece of garbage)
    - (you|you have|you guys|this has|that has|you people) (ruined|wrecked|screwed|botched|messed up|messed everything|stolen|stole|robbed|cheated|conned)
    - (never|not) (be|going to|ever|) (stay*|use|using|shop*|order*|buy*|fly*|book*|deal*|come|coming|recommend*|trust*|bank*|do business|doing business) (with|from|at|to|) (you|here|your company|this company|you guys|you people|this place|this airline|this bank) (again|ever|anymore|any more|to anyone)
    - (blood boil|had it up to here|up to here with|beyond a joke|taking the piss|taking the mickey)
    - (worst|stupidest|dumbest) ... (ever|in my life)
  "-0.6":
    - (i am|makes me|making me|made me) (mad|cross|crazy|tired of|losing my|at my wits|at the end of my|not having|not paying for|speechless)
    - (this|that) is (terrible|awful|horrible|crazy|nuts|dreadful|shocking|bad|exhausting|too much|not helping|going nowhere|not working for me|taking forever|taking too long|out of hand|old|impossible|madness|disgusting)
    - (not good enough|no help)
    - what a (joke|mess|nightmare|waste|disaster)
    - (what|why|how|where) the (hell|heck)
    - (told|asked|said|explained|called|given|gave|repeated|rung|phoned|sent) (you|it|this|that|them|you that|you this|it to you|myself|you guys|) (like|about|) (twice|three times|four times|five times|six times|ten times|100 times|1000 times|several times|many times|multiple times|over and over|again and again)
    - for the (third|fourth|fifth|last|hundredth|umpteenth) time
    - (third|fourth|fifth|sixth|tenth) (time|call|person) (i|you|this|that|now|today|in)
    - (you are not|are you|you do not|you never|nobody is|no one is|why will not you|why do not you|you will not) (listen|listening|hearing me|understanding|getting it|get it|care|helping)
    - (nobody|no one|noone) (cares|listens|helps|ever|has bothered|bothered|seems to|can tell me|will help|gets back)
    - (are you|you must be|you have got to be|you have to be|you are|you can not be) (kidding|joking|serious|deaf|having a laugh)
    - for (god*|goodness|heaven*|pete*|christ*) (s|) (sake|sakes)
    - (can not|do not) believe (this|you|it|that you|i have to|i am|how)
    - (keep|keeps|kept) (asking|repeating|telling me|transferring|saying the same|putting me on hold|interrupting|getting passed|ignoring|charging)
    - stop (asking|repeating|interrupting|saying|telling|calling|wasting|transferring)
    - (going|go|round|around) (round|around|) in circles
    - (do not have|have not got|have no) (the|) (time|patience) for
    - (losing|lost|running out of|out of) (my|) patience
    - (make|file|lodge|raise|put in) (a|an) (formal|official) complaint
    - (how you treat|no way to treat|way to treat|treated like|being ignored|let down|lied to|you lied)
    - messed (me|us) (around|about)
    - driving me (crazy|mad|nuts|insane|up the wall)
    - why (is this|is it|does this|does it|does everything) (have to be|always|) (hard|difficult|complicated|take long|taking long)
    - (been|was|kept) (on hold|waiting|holding) (for|) (over|almost|nearly|more than|) (an hour|hours|ages|forever|half an hour|two hours|forty minutes|forty five minutes|thirty minutes|twenty minutes)
    - (upsetting|distressing|distressed|irritating me|aggravated|agitated|offended|offensive|dismissive|condescending|patronising|patronizing|disrespectful|inconsiderate|unimpressed|unsatisfactory|unsatisfied|misleading|misled|dishonest|shoddy|sloppy|laughable|tiresome|tedious|ticked off|hacked off|cheesed off|peeved|gutted|letdown|fobbed off|fob me off|fobbing me off|passed around|bounced around|messing me)
    - (this|that|it|which|service) (is|was|has been) (poor|appalling|a shambles|a nightmare|a farce|a hassle|a pain|no good|no use|not any help|not helpful|not the point|not my problem|not my fault|a disgrace|wrong of you|not how you)
    - (treated|treating|treat) (me|us|customers|people|your customers|) (badly|poorly|terribly|like|this way|this badly)
    - how (hard|difficult|complicated) (can|is|could) (it|this|that) (be|to)
    - (want|like|going|need|wish|intend|will be|will) (to|) (make|file|lodge|raise|making|filing|put in) a complaint
    - (switch*|move|moving|go|going|take|taking|change|changing) (to|my business to|my account to) (another|a different|a competitor|your competitor*) (provider|company|bank|supplier|airline|insurer|carrier) (then|now|if|because|after)
    - (point|verge|close to|ready to|about to) (of|) (switching|leaving|cancelling|canceling|giving up|hanging up|hang up|screaming|scream|losing it|lose it|tears)
    - (leave|leaving|write|writing|post|posting) a (bad|negative|one star|1 star|terrible|scathing) review
    - you (can not|have no right to) (do that|do this|be doing|expect me|treat|charge me)
    - (you|you guys|you people|they) (always|never|constantly) (do this|get it|get anything|get this|answer|call back|deliver|fix|keep|mess|say that|help)
    - (you|nobody|no one) (do not|does not|did not|have not|has not|) (seem to|) (give a damn|give a toss|have a clue|know what you are doing|know what they are doing)
    - you (are|have) not (helped|been any help|been helpful|making any sense|making sense|answering|answered) (me|my question|at|)
    - (getting|going|get|gets|got) (me|us|) nowhere
    - (i am|we are) (done|through|finished) (with you|with this company|here|talking|arguing|trying|waiting)
    - (i am|we are) (tired|sick|weary) of
    - i (should not|shall not|will not) (have to|be treated|stand for|put up with|tolerate|accept)
    - (refuse to|not going to) (pay|accept|wait any|repeat|go through|put up)
    - (can not|will not) (take|stand|deal with|do) (this|it|any more of this) (anymore|any more|any longer|again)
    - (second|2) time (i have had to|you have|you asked|this has|i am telling|i have told)
    - (been|gone|went) (over|through) (this|that|it) (already|twice|before|three times|again and again)
    - (is it|is that) too much to ask
    - what (kind|sort) of (service|company|business|operation|answer|customer service) is (this|that)
    - (do i have to|must i|why must i|have to keep) (repeat|repeating|say it again|spell it out)
    - (lost|losing|have no|zero) (faith|trust|confidence) in
    - (regret|sorry i ever) (ever|) (signing|signed|buying|bought|choosing|chose|switching|switched|joining|joined|booking)
    - (sorry|an apology|apologies) (does not|is not|will not|do not) (help|cut it|fix|enough|good enough|pay)
    - (do not|does not) want (an apology|your apolog*|excuses|to hear)
    - (feel|feeling|felt) (cheated|ignored|robbed|conned|insulted|deceived|fobbed)
    - (listen to me|let me finish|read my lips|do not tell me to|do not you dare|spare me|not putting up)
    - (this|that) is (how|the way) (i|we|you|customers) (get|am|are|) (treated|treat|repay|thank)
    - (is this|is that) (how|the way|what) you (treat|call|run|do business)
    - (at|reached|reaching|past|hit) my (limit|breaking point|boiling point)
    - (passed|bounced|transferred|shunted|sent|pushed) (from|between) (person to person|one person|one department|department to department|pillar to post|departments)
    - nothing ever (works|gets|changes|happens|goes)
    - (nobody|no one) (there|at your company|in your company|here) (does|knows|cares|can|listens|has|seems|is)
    - (like|might as well be) talking to a (wall|brick wall|robot|machine)
    - (pulling|tearing|tear|pull) my hair
    - (banging|bang|hitting) my head (against|on)
    - (want to|could|going to) scream
    - (i can not|can not) (do this|deal with this|keep doing this|keep calling|go on like this|take this|take it anymore|take any more)
    - (i am|we are) (over it|over this|sick about|at a loss with you|appalled|not amused|not okay with|not impressed|losing it|hanging up|leaving you)
    - (how|why) (is|was) (this|that) (acceptable|okay|allowed|my problem|my fault|fair)
    - (not|never) (my|our) (problem|fault) (that|you|your)
    - (the|this|your|customer) (service|support|company|experience|system|attitude|process|communication) (here|) (is|was|has been) (terrible|awful|horrible|poor|bad|lousy|shocking|dreadful|rubbish|disgusting|horrendous|a mess|a joke|crap|the worst|broken|nonexistent)
    - (should|ought to) be ashamed
    - (unbelievably|ridiculously|shockingly|painfully) (bad|poor|slow|rude|long|hard|difficult)
    - (do not|will not) (patronise|patronize|interrupt|talk over|talk down|put me on hold again|transfer me again|give me that)
    - (i will|i am going to|going to|i shall) (be|) (cancel*|clos*|leav*|switch*|complain*|report*|post*|tell*) ... (everyone|social media|twitter|facebook|regulator|consumer|competitor|another company|someone else)
    - (last time i|the last time i will) (use|order|buy|book|fly|shop|ever)
    - (you have|you) lost (me as|my business|my custom|a loyal)
    - (wasted|lost|spent) (hours|an hour|two hours|three hours|my whole|the whole|half my|half the) ... (on this|on hold|on the phone|with you|trying|waiting)
    - (enough of|no more|sick of the) (excuses|apologies|this nonsense)
    - (this|it) (should not|ought not) (be this|take this|take so|be so) (hard|difficult|long|complicated)
    - (you|they) (do not|could not) care less
    - (bollocks|wtf|screwed over|screwing me|cock up|cocked up|idiotic|asinine|brainless)
    - (this|that|it) is (a con|robbery|theft|criminal|dumb|daft)
    - are you (dumb|dim|stupid|thick|dense|slow)
    - (you lot|you clowns|clown show|amateur hour|sick joke|bad joke|some kind of joke|is this a joke|call that service|call yourselves)
    - (get your act together|sort yourselves out|pull your finger out|learn to listen|use your brain)
    - you are (being|) (difficult|impossible|ignoring me|talking over me|making it worse|making this worse)
    - (makes|making|made) me (regret|feel stupid|feel like an idiot)
    - (does not|will not) (do me any good|cut it|solve anything|fix anything)
    - (angry|annoyed|frustrated|frustrating|frustration|irritated|upset|unhappy|disappointed|disappointing|disappointment|dissatisfied|displeased|exasperated|exasperating|aggravating|unfair|unprofessional|unhelpful|unreasonable|unbelievable|pointless|nonsense|devastated|heartbroken|sucks|runaround|run around)
    - (for crying out loud|give me a break|oh come on|good grief|enough is enough|you people|i give up|do not bother)
    - (this|that|it|which) is (annoying|not fair|not okay|not on|not right at|not good enough|not acceptable|a joke|a mess|a disaster|silly|stupid)
    - (rude to me|how rude|it is useless|you were rude|useless company|useless service|useless bot|useless machine)
    - (what a|this is a|it is a) (racket|swindle|con|sham|shakedown|liberty)
    - (not|never) lift a finger
    - (you know what|oh) forget it
    - forget it (then|i will go|i am going|i will call|i will take)
    - (why|not know why) (do|) i bother
    - no thanks to you
    - (tired of|sick to death|what is wrong with you|do your job|i expected better|expect better|this is the problem with you|lost a customer|oh great another|that does not help|does not help me|what am i paying)
    - what part of ... (do you not|do not you|did you not|did not you|is unclear|is hard)
    - i hate (this|you|it when you|your|talking|dealing)
    - how many (more|) times (do|must|have|will|should) i
    - how many (more|) times (are|will|have) you (going|ask|asked|keep|make)
    - how many more times
  "-0.3":
    - (ugh|argh|annoying|irritating|hassle|inconvenient|nightmare|confusing|stupid|typical|whatever|damn|crap|jeez|geez|come on|not again|not ideal|a shame|too bad|a pain|bummer|makes no sense|not what i asked|i do not care|you promised|i was promised|yet again|once again|every single time|same thing again)
    - i do not like (this|that)
    - does not make (any|) sense
    - (speak|talk) (to|with) (a|your|the) (manager|supervisor)
    - (get|give) me (a|your) (manager|supervisor|human|real person|person)
    - (i told you|why do you keep|why do i have to|why should i|what am i supposed to|what is the point|cancel everything|i want my money back|going to complain|want to complain|too expensive|too long)
    - (nobody|no one) (told|informed|warned|called|rang|came|showed|turned up|mentioned|said)
    - (nothing has|nothing is) (been done|happened|changed|working)
    - you (said|told me) (that|it|the same) ... (last time|last week|yesterday)
    - what do you mean (you can not|it is not|no|there is no)
    - (why|how) (on earth|in the world)
    - how is that (possible|my|fair|even)
    - (i have had to|now i have to|i have to call again)
    - (not what i was told|not what i paid|not what i expected|not what we agreed|excuses|sigh|ugg|urgh|grr)
    - i (have|) (already|) (told you|gave you that|gave it to you|answered that|said that) (already|)
    - i (have|) already (gave|given|said|explained|answered)
    - (every time i|each time i call|always something|it is always|same thing every|same story|same old|here we go again|not the first time|third time|fourth time|again and again|over and over|for weeks now|for months now|weeks and weeks|months and months)
    - that is what (you|they|the last person|your colleague) (said|told me)
    - (i was|we were) (told|assured|guaranteed) (it|that|this|someone|the|i) ... (would|was|will)
    - you (said|told me|assured me) (it|that|this|someone|you|the) ... would
    - (nobody|no one) (has|had|ever|) (called|rung|got back|gotten back|come back|replied|responded|answered|contacted|explained|done|fixed|knows|answers|picks up|returns|takes)
    - (i want|i need|i demand|put me through to|let me have) (a|your|the) (manager|supervisor)
    - (another|more|extra|hidden) (fee|fees|charge|charges|delay|delays|excuse|excuse) (now|again)
    - (of course it is|of course not|of course you|of course it does|surprise surprise|what a surprise|how convenient|why am i not surprised)
    - (loyal customer|years as a customer|been a customer for|been with you for|paying customer)
    - (why|how come) (did|was|does|do|has|have|is|can|will) (not|nobody|no one)
    - why (was i|am i|did you|have i been) (charged|paying|being charged|charge)
    - (what good is|what use is|so now what|now what|what am i meant to|how am i supposed to|how am i meant to|what do you expect me)
    - (i do not want to|i am not going to|i will not) (hold|wait|call back|be transferred|be put on hold|hear)
    - (took|taken|take|taking|missed|lost) (a|the|another|half a|a whole) (day|morning|afternoon) (off|of work)
    - (waited in|stayed home|stayed in|waited) (day|the whole day|for nothing)
    - (that|this) is not (what i want|an answer|a solution|the answer|going to work)
    - (cancel|close) (my|the|the whole) (account|subscription|contract|order|thing) then
    - then (cancel|close) (it|my|the)
    - (jesus|christ|a bit much|a bit rich|a cheek)
    - (useless|rude|miserable|forget it)
    - (i hate|hating) (that|it|having|being|how|these)
  "-0.15": [worried, worrying, scared, anxious, stressed, stressful, nervous, concerned, confused, sad, oh no, oh dear,
    unfortunate]
  "0":
    - i am not (helpful|being helpful)
    - (is|are|been) annoying (me|these|at)
    - (are you serious about)
    - upset (stomach|tummy)
    - (stomach|tummy) (is|was|) upset
    - (looks|look|red and|skin is) (angry|irritated)
    - (skin|eyes|eye|throat) (is|are|feels|gets|) irritated
    - (a|the|this) scam (call|text|email|message|website)
    - (was|be|might be|is it|is this|like|of|for) a scam
    - i am (a|an|such an) idiot
    - (silly|stupid) (me|of me|question|mistake)
    - (do not mean|not trying|do not want|hate) to be (rude|a pain)
    - (waste|wasting) your time
    - whatever (you|is|works|the|time|they|it|i)
    - come on (monday|tuesday|wednesday|thursday|friday|saturday|sunday|the|in|and|at|suddenly|when|gradually)
    - (has|not|it|to|did|they|symptoms|headaches) come on
    - good (morning|afternoon|evening|night)
    - i do not care (about|which|what|where|if)
    - (feel|feeling|felt) (great|good|miserable|useless|fine|shit|crap)
    - a pain in (my|the)
    - (have|had|got|like|of|get|is there) a pain
    - great (deal|britain|grand*)
    - (too|not too) bad (at|though|really)
    - not too (bad|long|expensive)
    - had enough (to|of the|sleep|water|money|time)
    - (had|have|got|having|been) (a|an) (bad|terrible|awful|horrible) (day|week|night|cold|cough|headache)
    - can not believe (it|how) (came|arrived|was that|quick*|fast|easy|good|cheap|is that|simple)
    - (do not|not) (want|wish|like|going) to (complain|make a complaint)
    - (no|not a) (complaint|complaints|hassle)
    - (angry|annoyed|frustrated|upset|disappointed|mad|cross) (with|at) myself
    - (dog|cat|baby|son|daughter|child|mother|father|wife|husband|she|he) (is|was|gets|got|seems) (a bit|) (upset|angry|annoyed|agitated|distressed|miserable|unhappy|frustrated)
    - (hate|sorry) to (bother|ask|trouble)
    - (report|reporting|about|got|received|fell for|victim of) (a|an|) (scam|scammers|robbery)
    - (thieves|scammers|crooks) (took|stole|broke|got|have|used|called)
    - i hate (this|these|the) (weather|traffic|rain|cold|heat)
    - (it is|this is|that is) my (third|fourth) time (here|visiting|staying|ordering|booking)
    - every time i (cough|breathe|eat|walk|move|stand|bend|lie|turn|brake|start|go|swallow|pee)
    - it is always (worse|there|been|in the|on the|at)
    - (annoying|irritating|a pain|a hassle|inconvenient|frustrating|a shame) but (no|it is fine|it is okay|never mind|that is|not|these things|i understand|i get it)
    - (friend|brother|sister|boss|neighbour|neighbor|husband|wife|partner|ex|he|she) (is|was) (a|an|) (idiot|moron|jerk|annoying|useless|incompetent|rude|nightmare)
    - (tired|sick) of (feeling|being sick|being ill|cooking|the rain|the weather)
    - (pissed|furious|livid|disgusted) (with|at) myself
  "0.2": [thanks, thank you, good, cheers, nice, no problem, no worries, cool, that is fine]
  "0.5": [great, perfect, lovely, happy, glad, pleased, satisfied, appreciate, appreciated, helpful, grateful, that helps,
    much better, that is better, feel better, good news, kind of you, thank you much, thanks much, thanks a lot,
    thanks a million, that is good, sorted, that will do, acceptable, that is more like it, i can live with that,
    works for me, thank (god|goodness),
    (thanks|thank you) for (sorting|fixing|helping|resolving|your help|understanding|taking care), sounds good,
    that works, fair enough, that will work, that is (fair|reasonable|a help|a big help|more reasonable),
    (i am|we are) (okay|fine|good) with that, (good|nice) to (hear|know that), all good now,
    (thanks|thank you) for (doing that|looking into|listening|the refund|making it right|putting it right|getting that|your patience|bearing with),
    (sorry|apologies|apologise|apologize) (for|i|if i) (snapping|snapped|shouting|shouted|yelling|yelled|losing my|lost my|getting|got|being|was) (short|cross|upset|angry|rude|temper|at|earlier|),
    (unbelievable|ridiculous|insane|crazy|nuts) ... (cheap|thank you much|amazing|love it|generous|bargain)]
  "0.8": [wonderful, fantastic, excellent, brilliant, amazing, awesome, delighted, thrilled, impressed, relief, relieved,
    lifesaver, life saver, superb, terrific, marvellous, marvelous, fabulous, made my day, you are (a star|the best),
    love (it|that)]
