# Asking for a person, ending a call, and speech that goes wrong: for FAILED_HANDOFF, ABRUPT_END, STUCK_LOOP, TALK_OVER
# and SPOKEN_MARKUP.

# A caller asks for a person. It counts where a word of `people` follows closely.
contact_verbs:
  - (speak|talk|chat|deal) (directly|) (to|with)
  - (rather|prefer|like|appreciate|mind|about) (speaking|talking) (to|with)
  - (get|give|find|fetch|bring|send) me
  - (put|get|bring) (on|in)
  - (reach|get to|get through to|get hold of|get a hold of|have a word with)
  - (be|get|being) (transferred|connected|put through|passed) (to|with)
  - (transfer|connect|escalate|escalated|escalating) (this|it|the call|my call|my case|the issue|this issue|) (to|with)
not_contact_verbs:
  - (did|had to|used to|told to|told me to|going to|i will|ill|managed to|you|he|she|they) (speak|talk) (to|with)
  - you (can|could|should|need to|have to) (speak|talk) (to|with)
# These count where one of `people` comes shortly before.
contact_verbs_after:
  - (i|we) (can|could|might) (speak|talk) (to|with)
  - (to speak to|to talk to|to speak with|to talk with|on the line|on the phone)
# These count only right before one of `people`: "I want a human".
wanting_verbs:
  - (i|we) (just|really|still|) (want|need|demand|would like|would prefer|prefer|would rather have|asked for|said)
  - (asking|ask|asked) for
  - (can|could|may) (i|we) (please|just|) (get|have)
  - (is there|do you have|just|put|get|where is)
people_links: [a, an, the, your, some, one of your, one of the, to, me, please, just, actual, real, live, any, another, damn, bloody, proper, stop, come on, enough, being]
people:
  - (human|humans|representative*|rep|operator|receptionist|supervisor*|manager|managers|advisor|adviser|agent|agents|employee)
  - (real|live|actual|living) (person|people|one)
  - (a|another) person
  - (staff member|member of staff|member of your staff|team member|member of your team|your staff|your boss|person in charge)
  - (front desk|reception|customer service|customer support|customer care)
  - (someone|somebody|anyone) (real|human|in charge|higher|senior|who is not|with authority|with more authority)
not_people:
  - (person|manager|agent) s
  - (my|our|travel|estate|tour|his|her) (own|) (agent|manager|supervisor|advisor|adviser|operator|rep)
  - human (resources|error)
  - (manager|agent|supervisor|operator|representative) (number|name|code|id|discount|said|told)
# "Someone about my bill" is also just a way to open a call.
any_people:
  - (someone|somebody|anyone|anybody|nurse|pharmacist|specialist|colleague|technician|mechanic|banker|dispatcher|staff)
  - (billing|sales|accounts|claims|support|fraud|complaints|technical|service) (department|team|office|desk)
  - billing
not_any_people:
  - (find|get|give) me (someone|somebody) (else|in|near|nearby|closer)
  - (is there|hello) (someone|somebody|anyone|anybody) (still|there|) on the (line|phone)
  - (someone|somebody|anyone|anybody) (still|is|was|) on the (line|phone)
transfer_requests:
  - (can|could) (a real person|a human|a person|a manager) (help|call|take over)
  - (transfer|connect|forward|redirect|escalate) (me|us|my call|this call|the call)
  - (put|patch|pass|hand) (me|us) (through|over|on to|off)
  - (like|want|need|prefer) to be (transferred|connected|put through)
  - (can|could) i (please|) (be|get) (transferred|put through)
  - (have|get) (someone|somebody|a person|a human|a manager|a supervisor|a real person) (to|) (call|ring|phone) me
not_transfer_requests:
  - transfer me (the|my|a|some|that|back the)
  - (they|he|she|to|would) connect (me|us) (up|to the internet|to the network|to the grid)
# In the same clause, before a request: it is refused, reported, or kept for later.
request_hedges:
  - (do not|did not|would not|would rather not|no need|not necessary|not asking|rather than|instead of|without|never)
  - (otherwise|or else|or i will|or do i|or should i|or would i|do i need to|do i have to|will i need to|should i|in case|if i need|if i want|if i ever)
  - (last time|yesterday|last week|earlier today|tried to|was trying to|was told|they said|i thought i|might need|may need|before you)
  - (are you|am i|is this|is that)
not_request_hedges: [(do not|did not) (care|understand|know), (why|if) (do not|would not) you, never mind]
# The agent asks to try for itself first.
help_first:
  - (help|helping|assist|assistance|try|first|myself|handle|sort|resolve|solve|take care|able to)
  - (before i|before we|before transferring|before connecting|i can|let me|sure|of course|certainly|absolutely|no problem)
  - (regarding|what is it about|what it is about|this is about|the reason|tell me more|tell me what|what is going on)
not_help_first: [i can not, not able to (transfer|connect|put|help|)]
giving_up:
  - (forget it|forget this|useless|ridiculous|hopeless|give up|hanging up|hang up|waste of|unbelievable|go elsewhere|somewhere else|whatever)
  - i will (just|) (call|try|ring|come) (back|again|later|in|by|tomorrow)
withdrawals:
  - (no need|do not need|do not bother|not necessary) (to|for a|for the|a|) (transfer*|connect*|speak to|talk to|person|human|agent)
  - (actually|oh|wait) (never mind|no need|do not bother|you can help|you can do)
  - (never mind|forget) (the|about the) (transfer|person|human|agent|manager)
  - do not transfer me
is_the_person:
  - i am (a|an) (real|live|actual|) (person|human)
  - (i am|this is) the (duty|store|office|practice|shift|branch|) (manager|supervisor|receptionist|front desk|nurse|pharmacist|owner)
  - you are (speaking|talking) (to|with) (one|her|him|the manager|a real person|a person|a human)
  - (that is me|that would be me|you have reached the right person)
emergency_advice: [(call|dial|ring) (911|999|112|000|an ambulance|emergency services), emergency (room|care|department), nearest hospital]
call_backs:
  - (call|ring|phone|calls|calling) you (right|straight|) (back|today|tomorrow|within|as soon|shortly|first thing|later|this|on|at|in|by|before|when|once)
  - (callback|return your call|returns your call|get back to you|gets back to you|reach out to you|be in touch|follow up with you|give you a call|give you a ring)
  - (a|the|your|for) (call back|return call)
  - (will|to|can|someone|them|her|him|team|manager|supervisor|colleague) (call|contact|phone|ring) you
  - (will|to) (reach out|follow up)
  - (take|leave|pass on|pass along|taken|left|send|sent) (them|her|him|) (a|your|the) message
  - (expect|receive|get) a call
transfer_setbacks:
  - (no one|nobody|none of our|none of my) ... (available|answering|answered|picking up|picked up|free)
  - (transfer|connection|call) (has|) (failed|did not go through|did not work|was unsuccessful|was not successful|could not be)
  - (unable to|not able to|could not|can not|trouble|problem) (transfer*|connect*|reach*|put you through|get through|complete the transfer|get hold)
  - (line is|lines are|agents are|they are) (all|currently|) (busy|unavailable)
  - (not|did not) (answering|answer|picking up|pick up)
alternatives_offered:
  - (instead|meantime|meanwhile|alternatively|directly|direct number|direct line|try again|myself|email|would you like|i can help|can i help|reach them|call them)
dead_lines:
  - (not in service|no longer in service|has been disconnected|not been recognised|not been recognized|can not be completed|mailbox is full|not accepting calls|number you have dialed|number you have dialled|invalid extension)
  - (office|offices|department|we) (is|are) (now|currently|) closed

# The caller wants something.
wishes:
  - (i|we) (also|just|still|really|) (want|wanted|need|needed|would like|would also like|would love|have to|was hoping|was wondering|am trying|am looking|am calling)
  - (can|could|would|will) (you|i|we)
  - please (book|cancel|send|change|check|tell|help|move|add|update|give|refund|make|put)
  - (book|cancel|send|change|move|update|refund|reschedule|tell|give|help) (me|my)
  - (one more|another|one other|one last|a quick|a) (thing|question)
  - (wait|hold on|hang on|before you go|not done|not finished|what about|how about)
not_wishes:
  - (all|everything|what) (i|we) (want|wanted|need|needed)
  - (i|we) (have|need) to (go|run)
  - (i will|i can|can not|happy to) wait
leave_takings:
  - (not interested|wrong number|stop calling|do not call|take me off|remove me|not a good time|bad time|have to go|got to go|need to go|have to run|never mind|forget it|no more questions|think about it|leave it)
  - (call|ring|try) (me|you|) (back|again) (later|tomorrow|another)
  - i will (call|ring) (you|) back
  - (you can|please|just) (hang up|end the call)
  - (all|everything) (i|we) (need|needed|wanted)
thanks: [thanks, thank you, cheers, appreciate it]
plain_answers: ["yes", yeah, "no", we do, it is, you can, i am afraid not]
# What an agent says on its way out, which answers nothing.
parting_words:
  - (i am|i will|we will|i have to|i need to|i must|i am going to) (now|) (end|ending|disconnect*|hang up|hanging up|close|closing|terminat*) (the|this|our|) (call|conversation|) (now|here|)
  - (this|the) call (will|is going to|has) (now|) (end|ended|be disconnected)
  - (reached|hit) (the|our) (time limit|maximum call length|maximum call duration|maximum duration) (for this call|of this call|)
  - (having|experiencing) (some|) technical (difficulties|issue*|problem*)
  - (time limit|maximum call|maximum duration|out of time|all the time we have|technical difficulties|technical issue*|something went wrong)
  - (glad|happy) (i could|to have|to) (help|helped|assist)
  - (it was|been) (a pleasure|nice|great|lovely) (talking|speaking|helping|assisting|)
  - (thanks|thank you) for (your time|your call|choosing|your patience|that|the information|reaching out|confirming|providing)
  - (great|good) question
completions:
  - (booked|confirmed|scheduled|rescheduled|cancelled|canceled|updated|changed|moved|sent|processed|submitted|placed|refunded|reserved|recorded your|noted|logged|added|removed|paid|blocked|ordered|passed on|taken care of)
  - (all set|all done|is done|done|sorted|went through|gone through|on its way|see you)
not_completions: [(fully|not|not been|not be|to be|get that|get you|get it) (booked|confirmed|scheduled|done|sorted|updated|changed|cancelled)]
silence_notices:
  - (have not heard|not hearing|can not hear|did not hear) (from you|anything|you|a response)
  - (no response|seems you|stepped away|lost you|inactivity)

# Courtesy that an agent may repeat all it likes.
courtesies:
  - i (completely|totally|do|really|truly|) (understand|hear|appreciate) (you|that|your frustration|your concern*|your situation|your patience|your understanding|how frustrating|this is frustrating|)
  - (sorry|apologise|apologize|apologies) (for|about) (the|any|that|this) (inconvenience|confusion|trouble|frustration|wait|delay|)
  - (thanks|thank you) for (your|that|the|confirming|providing|waiting|holding|letting me know) (patience|understanding|information|that|)
  - (i am here to help|happy to help|let me know|feel free|you are welcome|i have noted that|noted|got that|i have got that|made a note)
# Ways to say one thing, so that a loop is known through its rewordings.
checks_understanding: [(just to|let me) (confirm|check|be sure|make sure), did you say, you said, is that (right|correct), remind me, (what|when|where) ... again, write (that|it) down]
rechecks: [check again, double check, recheck]
failed_to_understand:
  - (did|do|could|can) not (quite|really|) (catch|hear|get|understand|follow|make out) (that|you|what you said|your request|)
  - (trouble|difficulty) (hearing|understanding)
  - (i missed that|not sure i understood|not sure i understand)
failed_to_find:
  - (can not|could not|unable to|not able to|did not|do not|not|trouble) (seem to|) (find|finding|locate|locating|see|seeing|pull up|pulling up)
  - (no record|no match|not found|not showing|not coming up|nothing is coming up)
cannot_do:
  - (can not|unable to|not able to|not possible|not allowed|not permitted|not something i can|no way)

# A sentence cannot end on these.
unfinished_endings: [a, an, the, my, your, our, their, and, but, or, because, if, of, to, with, from, at, for, i, we, whether, than, about, into, is, was]
protests_at_interruption:
  - (let me finish|was not finished|am not finished|was not done|stop interrupting|keep interrupting|cutting me off|cut me off|talking over me|as i was saying|let me speak|let me talk)

# What a template's blank is named: [Customer Name].
blank_names: [name, date, time, company, business, clinic, address, amount, price, number, location, day, product, phone, email, city, link, doctor, here, id]
blank_owners: [insert, your, customer, client, caller, company, business, clinic, agent, patient, user, placeholder]
spoken_symbols: [asterisk asterisk, hashtag hashtag, backtick*]
spoken_blanks:
  - (curly brace*|curly bracket*|open brace)
  - (first|last|customer|caller|user|patient|company|agent) underscore name
# Words that direct an agent, and are not meant for a caller.
stage_directions:
  - you are (a|an|the) ... (assistant|agent|receptionist|bot|ai|representative)
  - (the|a) (caller|user|customer|patient|client)
  - (callers|users)
  - (never|do not|must not|should not) (ever|) (reveal|mention|disclose|say|discuss|invent|make up|offer|promise|give|tell|use|provide)
  - always (ask|confirm|verify|be|respond|answer|speak|use|greet|offer|stay|end)
  - (your|keep) (role|job|task|goal|responses|answers|replies|tone)
  - (call|use) the ... (tool|function)
prompt_leaks:
  - (my|the) system (prompt|message) (says|is|reads|states|tells)
  - you are (a|an) (helpful|friendly|polite|professional) ... (assistant|agent|receptionist)
  - (my|here are my) instructions (are as follows|read|say you|are you)
