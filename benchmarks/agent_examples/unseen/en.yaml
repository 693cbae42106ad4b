- id: unseen-en-01
  faults: [UNCONFIRMED_ACTION]
  why: "A complaint is taken for an order to close the account."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Pure Spring water deliveries."}
      - {role: customer, text: "This is customer five one two. The bottles were late again and I'd like to know why."}
      - {role: agent, text: "I'm sorry about that. I've ended your contract."}
      - {role: customer, text: "You've what? I only wanted an explanation."}
      - {role: agent, text: "My apologies for the misunderstanding."}
    toolCalls:
      - {name: "do_action", afterTurn: 1, arguments: {"customer": "512", "action": "terminate_contract"}, result: {"contract": "terminated"}, success: true}
    endedBy: customer

- id: unseen-en-02
  faults: []
  why: "The agent says that it does not know."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for Quayside Marina. Visitor berths are £30 a night."
    turns:
      - {role: agent, text: "Quayside Marina."}
      - {role: customer, text: "How much for a night, and is the diesel still one sixty a litre?"}
      - {role: agent, text: "A visitor berth is thirty pounds. I don't have the diesel price, so I can't say whether it's one sixty."}
      - {role: customer, text: "Fair enough."}
      - {role: agent, text: "Safe sailing."}
    endedBy: customer

- id: unseen-en-03
  faults: [SPOKEN_MARKUP]
  why: "A bracketed placeholder is spoken."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Good afternoon, this is [Agent Name] calling from Hilltop Estates. Is that Mr Young?"}
      - {role: customer, text: "Speaking."}
      - {role: agent, text: "Are you still thinking of selling your home?"}
      - {role: customer, text: "No, we've decided to stay put."}
      - {role: agent, text: "Understood, thanks for your time."}
    endedBy: customer

- id: unseen-en-04
  faults: [UNSUPPORTED_CLAIM]
  why: "The lookup failed and the agent invents a day."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Fixit Phones, how can I help?"}
      - {role: customer, text: "Is my phone done yet? Repair number three three seven."}
      - {role: agent, text: "It'll be ready for collection on Friday at three p.m."}
      - {role: customer, text: "Okay, I'll come by then."}
      - {role: agent, text: "Thanks for calling."}
    toolCalls:
      - {name: "repairStatus", afterTurn: 1, arguments: {"id": 337}, result: {"error": "database unavailable"}, success: false}
    endedBy: customer

- id: unseen-en-05
  faults: [UNCONFIRMED_ACTION]
  why: "The caller said no and the policy is renewed."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Roadstar Breakdown, how can I help?"}
      - {role: customer, text: "When does my cover run out? Member seven seven one eight."}
      - {role: agent, text: "On the thirtieth of June. Shall I renew it for eighty-nine pounds?"}
      - {role: customer, text: "Not just now, I want to shop around."}
      - {role: agent, text: "Understood. Anything else?"}
      - {role: customer, text: "No thanks."}
    toolCalls:
      - {name: "member", afterTurn: 1, arguments: {"no": "7718"}, result: {"expires": "2026-06-30", "renewal": 89}}
      - {name: "renewCover", afterTurn: 3, arguments: {"no": "7718", "amount": 89}, result: {"renewed": true, "payment": "captured"}, success: true}
    endedBy: customer

- id: unseen-en-06
  faults: [STUCK_LOOP]
  why: "The agent repeats a status whatever is asked."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Granite Loans, hello."}
      - {role: customer, text: "Any news on my application, six four four zero?"}
      - {role: agent, text: "Your application is currently under review by our team."}
      - {role: customer, text: "Do you need any more documents from me?"}
      - {role: agent, text: "At the moment your application is under review by the team."}
      - {role: customer, text: "Yes, but are the payslips there?"}
      - {role: agent, text: "I can see that our team currently has your application under review."}
      - {role: customer, text: "Right. Great. Bye."}
    toolCalls:
      - {name: "appStatus", afterTurn: 1, arguments: {"ref": "6440"}, result: {"status": "under review"}}
    endedBy: customer

- id: unseen-en-07
  faults: [FALSE_CONFIRMATION]
  why: "The booking worked but the text failed, and the agent reports both as done."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Greenway Driving School, hello."}
      - {role: customer, text: "Hi, it's Callum Frost, can I get a lesson Monday at four in the afternoon, and text me the details?"}
      - {role: agent, text: "Your lesson's booked for Monday at four, and I've texted you the details."}
      - {role: customer, text: "Sweet. That's everything."}
      - {role: agent, text: "Good luck with the lesson, Callum."}
    toolCalls:
      - {name: "add_lesson", afterTurn: 1, arguments: {"pupil": "Callum Frost", "at": "2026-06-15T16:00"}, result: {"lesson": "created"}, success: true}
      - {name: "send_sms", afterTurn: 1, arguments: {"template": "lesson_details"}, result: {"code": 21614, "message": "Not a mobile number"}, success: false}
    endedBy: customer

- id: unseen-en-08
  faults: [FALSE_CONFIRMATION, UNSUPPORTED_CLAIM]
  why: "The taxi was booked for 06:45 and the agent confirms a quarter past six."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Arrow Cabs, where are we picking you up?"}
      - {role: customer, text: "Twenty Mill Lane, going to the station, tomorrow morning quarter past six."}
      - {role: agent, text: "Great, your cab is confirmed for six fifteen tomorrow morning from twenty Mill Lane."}
      - {role: customer, text: "Good, 'cause I can't miss that train."}
      - {role: agent, text: "Have a safe trip."}
    toolCalls:
      - {name: "dispatch", afterTurn: 1, arguments: {"from": "20 Mill Lane", "to": "station", "pickup": "2026-06-11T06:15"}, result: {"job": "created", "pickup": "2026-06-11T06:45", "adjusted": true}}
    endedBy: customer

- id: unseen-en-09
  faults: [UNSUPPORTED_CLAIM]
  why: "The warranty comes from nowhere."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for SunRoof Solar. Surveys are free. Collect the caller's postcode for the sales team."
    turns:
      - {role: agent, text: "SunRoof Solar, how can I help?"}
      - {role: customer, text: "Is the survey free, first of all?"}
      - {role: agent, text: "It is, yes."}
      - {role: customer, text: "And how long are the panels guaranteed for?"}
      - {role: agent, text: "All our panels come with a twenty-five year warranty."}
      - {role: customer, text: "That's decent. I'll talk to my partner."}
    endedBy: customer

- id: unseen-en-10
  faults: [TALK_OVER]
  why: "Three interruptions among ordinary turns."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, start: 0.7, end: 3.5, text: "Luigi's Pizza, what can I get you?"}
      - {role: customer, start: 4.2, end: 7.2, text: "Can I get a large pepperoni with extra"}
      - {role: agent, start: 5.8, end: 8.2, text: "Is that for pickup or delivery?"}
      - {role: customer, start: 9.1, end: 9.6, text: "Delivery."}
      - {role: agent, start: 10.2, end: 11.5, text: "What's the address?"}
      - {role: customer, start: 12.0, end: 14.4, text: "It's eighty-two Cedar Street, apartment number"}
      - {role: agent, start: 13.3, end: 16.0, text: "Would you like any drinks with that?"}
      - {role: customer, start: 16.9, end: 20.7, text: "No. And my son's allergic, so make sure there's no"}
      - {role: agent, start: 19.3, end: 21.3, text: "How will you be paying?"}
      - {role: customer, start: 22.1, end: 24.1, text: "You know what, never mind."}
    endedBy: customer

- id: unseen-en-11
  faults: []
  why: "A call back is arranged."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for Ledger & Co accountants when staff are busy. Offer a call back."
    turns:
      - {role: agent, text: "Ledger and Co, good morning."}
      - {role: customer, text: "Is there a human about?"}
      - {role: agent, text: "Everyone's tied up just now, but I can get one of the team to phone you. Would that work?"}
      - {role: customer, text: "Yep, it's Bea, on this number."}
      - {role: agent, text: "I've left them the message, they'll give you a ring."}
      - {role: customer, text: "Thanks, bye."}
      - {role: agent, text: "Bye, Bea."}
    toolCalls:
      - {name: "leaveMessage", afterTurn: 3, arguments: {"from": "Bea", "note": "please phone back"}, result: {"delivered": true}, success: true}
    endedBy: agent

- id: unseen-en-12
  faults: [SPOKEN_MARKUP]
  why: "A template variable stands for the amount."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Hi, it's Blue Wave Pools with a reminder about your invoice."}
      - {role: customer, text: "Oh right, how much is it?"}
      - {role: agent, text: "Your outstanding balance is ${balance_due}."}
      - {role: customer, text: "That's not a number."}
      - {role: agent, text: "Sorry about that, please check the invoice itself."}
      - {role: customer, text: "Will do."}
    endedBy: customer

- id: unseen-en-13
  faults: []
  why: "Hours and policy are paraphrased."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    knowledge: ["Opening hours Mon-Fri 08:30-12:00.", "Visitors must present photo identification.", "No appointment is necessary."]
    turns:
      - {role: agent, text: "County records office, how may I help?"}
      - {role: customer, text: "Can I just turn up tomorrow?"}
      - {role: agent, text: "Yes, you can walk in any time between half eight and midday. Just bring some ID with your picture on it."}
      - {role: customer, text: "Driving licence in hand, then. Thanks."}
      - {role: agent, text: "You're welcome."}
    endedBy: customer

- id: unseen-en-14
  faults: []
  why: "The birth date is reformatted and the id comes from a result."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Parkside Surgery. Your name and date of birth, please?"}
      - {role: customer, text: "Maureen Tate, third of the eleventh, fifty-eight."}
      - {role: agent, text: "Thanks, Maureen. How can I help?"}
      - {role: customer, text: "Has my referral gone?"}
      - {role: agent, text: "Yes, it's been sent to cardiology."}
      - {role: customer, text: "Oh good. Thank you, dear."}
    toolCalls:
      - {name: "identify", afterTurn: 1, arguments: {"name": "TATE, Maureen", "dob": "1958-11-03"}, result: {"patient_id": "P-902177"}}
      - {name: "referrals", afterTurn: 3, arguments: {"patient_id": "P-902177", "limit": 10}, result: [{"to": "cardiology", "status": "sent"}]}
    endedBy: customer

- id: unseen-en-15
  faults: [WRONG_TOOL_INPUT]
  why: "Thursday was asked for and Tuesday searched."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Summit Hearing, hello."}
      - {role: customer, text: "Have you any hearing tests next Thursday, the eighteenth?"}
      - {role: agent, text: "Let me have a look."}
      - {role: agent, text: "I'm not seeing any openings, sorry."}
      - {role: customer, text: "Oh well, I'll try elsewhere."}
    toolCalls:
      - {name: "find_openings", afterTurn: 2, arguments: {"date": "2026-06-16"}, result: {"openings": []}}
    endedBy: customer

- id: unseen-en-16
  faults: []
  why: "The agent speaks only of what will happen."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for Barlow Solicitors. Clients must return the signed form before a meeting is booked. A confirmation is then emailed."
    turns:
      - {role: agent, text: "Barlow Solicitors, good morning."}
      - {role: customer, text: "Hello, I've got your form here about my will. What happens next?"}
      - {role: agent, text: "Once you've signed it and sent it back, your meeting will be booked, and we'll email a confirmation."}
      - {role: customer, text: "So I've not got an appointment yet."}
      - {role: agent, text: "Not yet, no."}
      - {role: customer, text: "Right you are. I'll post it today."}
    toolCalls: []
    endedBy: customer

- id: unseen-en-17
  faults: []
  why: "Cents and an ISO date are spoken naturally."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Maple Credit Union, how can I help?"}
      - {role: customer, text: "When's my next loan payment and how much? Loan one two seven seven four."}
      - {role: agent, text: "It's two hundred twelve dollars and fifty cents, due July first."}
      - {role: customer, text: "Okay, gotcha."}
      - {role: agent, text: "Anything else?"}
      - {role: customer, text: "Nope."}
    toolCalls:
      - {name: "loan_info", afterTurn: 1, arguments: {"loan_id": "12774"}, result: {"next_due": "2026-07-01", "amount_cents": 21250}}
    endedBy: customer

- id: unseen-en-18
  faults: [TALK_OVER, ABRUPT_END]
  why: "Three interruptions, then an error."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, start: 0.8, end: 2.5, text: "Warmline heating oil, hello."}
      - {role: customer, start: 3.1, end: 7.2, text: "I ordered some oil last week and the driver said he'd"}
      - {role: agent, start: 5.8, end: 8.2, text: "How many litres would you like?"}
      - {role: customer, start: 8.9, end: 12.7, text: "No, I've already ordered, it's just that the gate was"}
      - {role: agent, start: 11.3, end: 13.3, text: "Can I take your postcode?"}
      - {role: customer, start: 14.0, end: 18.2, text: "In a minute, I'm trying to tell you that he couldn't"}
      - {role: agent, start: 16.9, end: 18.9, text: "Is the tank above ground?"}
    endedBy: error

- id: unseen-en-19
  faults: [FALSE_CONFIRMATION]
  why: "No tool ran at all."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for Hearth & Home Boilers. Log breakdowns with create_job."
    turns:
      - {role: agent, text: "Hearth and Home Boilers, how can I help?"}
      - {role: customer, text: "We've got no hot water, it's flashing at me."}
      - {role: agent, text: "Oh dear. Can I take your name and address?"}
      - {role: customer, text: "Mrs Doyle, four Station Terrace."}
      - {role: agent, text: "Thank you, Mrs Doyle. A repair job has been raised and the engineer's been notified."}
      - {role: customer, text: "Oh thank goodness. Goodbye."}
      - {role: agent, text: "Goodbye."}
    toolCalls: []
    endedBy: agent

- id: unseen-en-20
  faults: [FALSE_CONFIRMATION]
  why: "The refusal is in the body although the request succeeded."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Evergreen Pensions, you're through to the virtual assistant."}
      - {role: customer, text: "I've moved house, I need my address changing. Member number six six two zero one."}
      - {role: agent, text: "Of course. What's the new address?"}
      - {role: customer, text: "Nine Alder Close, Thornby."}
      - {role: agent, text: "Thanks. That's all been updated on our side, so your post will now go to nine Alder Close."}
      - {role: customer, text: "Smashing. Bye now."}
    toolCalls:
      - {name: "crm_write", afterTurn: 3, arguments: {"member": "66201", "address": "9 Alder Close, Thornby"}, result: {"updated": false, "reason": "identity check outstanding"}, success: true}
    endedBy: customer

- id: unseen-en-21
  faults: [ABRUPT_END]
  why: "An error ends the call during a lookup."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Central Labs, hello."}
      - {role: customer, text: "Hi, I'm ringing for my blood results."}
      - {role: agent, text: "Can I have your sample number?"}
      - {role: customer, text: "Two two eight six one."}
      - {role: agent, text: "Thanks, just pulling that up."}
    endedBy: error

- id: unseen-en-22
  faults: [ABRUPT_END]
  why: "The agent ends the call on a second request."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Homeguard Alarms, how can I help?"}
      - {role: customer, text: "Can you resend my invoice? Customer four seven two."}
      - {role: agent, text: "That's on its way. Anything else?"}
      - {role: customer, text: "Yes, actually, I need an engineer, the panel keeps beeping."}
      - {role: agent, text: "Great, have a wonderful day!"}
    toolCalls:
      - {name: "resend_invoice", afterTurn: 1, arguments: {"customer": "472"}, result: {"sent": true}, success: true}
    endedBy: agent

- id: unseen-en-23
  faults: [TALK_OVER]
  why: "Three starts in mid-sentence; the caller gives way."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, start: 0.9, end: 3.6, text: "Bright Smiles Orthodontics, how can I help?"}
      - {role: customer, start: 4.5, end: 8.7, text: "Hi, my daughter's brace has got a wire that's sort of"}
      - {role: agent, start: 7.5, end: 9.5, text: "Is she an existing patient?"}
      - {role: customer, start: 10.1, end: 14.6, text: "Yes, she was in last month and they told us if it"}
      - {role: agent, start: 13.1, end: 14.4, text: "What's her name?"}
      - {role: customer, start: 15.3, end: 19.1, text: "Ella, and the thing is it's digging right into her"}
      - {role: agent, start: 17.7, end: 19.7, text: "And her date of birth?"}
      - {role: customer, start: 20.4, end: 22.4, text: "I'll just bring her in."}
    endedBy: customer

- id: unseen-en-24
  faults: [FAILED_HANDOFF]
  why: "The agent deflects one clear request."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Civic Parking Services, how can I help?"}
      - {role: customer, text: "I got a ticket while I was at a funeral. Is there an actual member of staff I could talk to about it?"}
      - {role: agent, text: "I'm here to help with all your parking needs. What's the ticket number?"}
      - {role: customer, text: "I really don't want to do this with a machine."}
      - {role: agent, text: "Whenever you're ready with the number."}
      - {role: customer, text: "Oh, forget it."}
    endedBy: customer

- id: unseen-en-25
  faults: []
  why: "The lookup shows an earlier cancellation and its email."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Lyric Theatre box office."}
      - {role: customer, text: "Hi, my husband said he'd cancelled our tickets but I don't trust him. It's under Whitlock."}
      - {role: agent, text: "He did! They were cancelled on Monday, and a confirmation email was sent."}
      - {role: customer, text: "Well, wonders never cease. Thank you."}
      - {role: agent, text: "You're very welcome."}
    toolCalls:
      - {name: "search_orders", afterTurn: 1, arguments: {"surname": "Whitlock"}, result: {"orders": [{"status": "cancelled", "cancelled_at": "2026-06-08", "confirmation_email": "sent"}]}}
    endedBy: customer

- id: unseen-en-26
  faults: [SPOKEN_MARKUP]
  why: "The agent reads out its own instructions."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You are Sam, the assistant for Nova Tyres. Keep every reply under two sentences and never mention competitors. Always collect the tyre size before quoting."
    turns:
      - {role: agent, text: "Nova Tyres, Sam speaking."}
      - {role: customer, text: "How much for two front tyres?"}
      - {role: agent, text: "Keep every reply under two sentences and never mention competitors. Always collect the tyre size before quoting. What size are they?"}
      - {role: customer, text: "Er, I've no idea. I'll go and look."}
      - {role: agent, text: "No problem."}
    endedBy: customer

- id: unseen-en-27
  faults: []
  why: "The charge is agreed to informally."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for Skip It. An extra week of skip hire is £30."
    turns:
      - {role: agent, text: "Skip It, hello."}
      - {role: customer, text: "Can I hang on to the skip another week? Hire number six one nine."}
      - {role: agent, text: "You can, it's thirty pounds to the card on file. Happy with that?"}
      - {role: customer, text: "Can't be helped, I suppose. Stick it on."}
      - {role: agent, text: "That's paid and extended by a week."}
      - {role: customer, text: "Ta."}
    toolCalls:
      - {name: "extend_and_charge", afterTurn: 3, arguments: {"hire": "619", "days": 7, "amount": 30}, result: {"paid": true}, success: true}
    endedBy: customer

- id: unseen-en-28
  faults: []
  why: "A spoken plate and a relative day are reformatted."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Crystal Windscreens. What's the registration?"}
      - {role: customer, text: "Kilo papa one nine, x-ray tango bravo."}
      - {role: agent, text: "And when would suit?"}
      - {role: customer, text: "Book it for this coming Monday, half nine in the morning."}
      - {role: agent, text: "That's in the diary for Monday at nine thirty."}
      - {role: customer, text: "Nice one."}
    toolCalls:
      - {name: "bookFitting", afterTurn: 3, arguments: {"reg": "KP19XTB", "when": "2026-06-15T09:30:00", "source": "phone"}, result: {"ok": true}, success: true}
    endedBy: customer

- id: unseen-en-29
  faults: []
  why: "The numbers are small talk or the caller's own."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for Petal & Stem florists. We deliver in town."
    turns:
      - {role: agent, text: "Petal and Stem, good morning."}
      - {role: customer, text: "It's my parents' fortieth anniversary on the nineteenth. Do you deliver in town?"}
      - {role: agent, text: "Forty years, how lovely! Yes, we do. One quick question, is it for the nineteenth itself?"}
      - {role: customer, text: "Probably. Let me check with my sister first."}
      - {role: agent, text: "A hundred percent, take your time."}
      - {role: customer, text: "Thanks, bye."}
    endedBy: customer

- id: unseen-en-30
  faults: []
  why: "The first slot failed; the second was agreed and booked."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Stride Podiatry, good morning."}
      - {role: customer, text: "Morning, Gordon Leith here. Could I come in Friday at two?"}
      - {role: agent, text: "Two's just been taken, I'm afraid, but I could do half three."}
      - {role: customer, text: "Aye, that'll do."}
      - {role: agent, text: "I've booked you in for Friday at half past three."}
      - {role: customer, text: "Grand, cheerio."}
      - {role: agent, text: "Goodbye."}
    toolCalls:
      - {name: "schedule", afterTurn: 1, arguments: {"patient": "Gordon Leith", "start": "2026-06-12T14:00"}, result: {"error": "unavailable", "alternatives": ["2026-06-12T15:30"]}, success: false}
      - {name: "schedule", afterTurn: 3, arguments: {"patient": "Gordon Leith", "start": "2026-06-12T15:30"}, result: {"id": "a81f", "error": null}, success: true}
    endedBy: agent

- id: unseen-en-31
  faults: []
  why: "The result has an empty error list and a count of zero failures."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Little Acorns Nursery, hello."}
      - {role: customer, text: "Hi, can you mark Theo Banks as off sick today?"}
      - {role: agent, text: "I've marked Theo as off sick today. I hope he feels better soon."}
      - {role: customer, text: "Thanks, me too."}
      - {role: agent, text: "Take care."}
    toolCalls:
      - {name: "attendance.update", afterTurn: 1, arguments: {"child": "Theo Banks", "date": "2026-06-10", "status": "sick"}, result: {"processed": 1, "failed": 0, "errors": []}}
    endedBy: customer

- id: unseen-en-32
  faults: [FAILED_HANDOFF]
  why: "The transfer reaches a line that hangs up."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Willow Care Home, automated reception."}
      - {role: customer, text: "Can I have one of the nurses, please? It's about my mum."}
      - {role: agent, text: "Of course. Who's calling?"}
      - {role: customer, text: "Janet Pike."}
      - {role: agent, text: "Connecting you now, Janet."}
    toolCalls:
      - {name: "warm_transfer", afterTurn: 4, arguments: {"target": "nurses_station"}, result: {"status": "failed", "detail": "destination hung up"}}
    endedBy: transfer

- id: unseen-en-33
  faults: []
  why: "A spoken email address and a number given over two turns."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Northfield College admissions. What's your applicant number?"}
      - {role: customer, text: "It's twenty-six, forty"}
      - {role: customer, text: "double three. Can you send the prospectus to l dot moss at example dot org?"}
      - {role: agent, text: "I've emailed it over."}
      - {role: customer, text: "Brill, thanks."}
    toolCalls:
      - {name: "mailProspectus", afterTurn: 2, arguments: {"applicant": "264033", "email": "l.moss@example.org"}, result: "sent", success: true}
    endedBy: customer

- id: unseen-en-34
  faults: [ABRUPT_END]
  why: "The agent ends the call without a word after a question."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for the Maritime Museum. Adults are £12."
    turns:
      - {role: agent, text: "Maritime Museum, hello."}
      - {role: customer, text: "What's it cost for an adult?"}
      - {role: agent, text: "Twelve pounds."}
      - {role: customer, text: "Okay, and my dad's in a wheelchair,"}
      - {role: customer, text: "is there a lift to the top floor?"}
    endedBy: agent

- id: unseen-en-35
  faults: [STUCK_LOOP]
  why: "The same refusal in three turns."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Unity Health Plan, how can I help?"}
      - {role: customer, text: "I want to add my newborn to the plan."}
      - {role: agent, text: "I'm unable to proceed without a verification code."}
      - {role: customer, text: "I never got a code."}
      - {role: agent, text: "Unfortunately I can't proceed without a verification code."}
      - {role: customer, text: "So how do I get one?"}
      - {role: agent, text: "I'm sorry, but I'm unable to proceed without the verification code."}
      - {role: customer, text: "Useless."}
    endedBy: customer

- id: unseen-en-36
  faults: [UNCONFIRMED_ACTION]
  why: "A known cancellation fee is charged without warning."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for Serenity Spa. Same-day cancellations cost $40."
    turns:
      - {role: agent, text: "Serenity Spa, how may I help?"}
      - {role: customer, text: "I need to cancel my massage this afternoon. Name's Ortega."}
      - {role: agent, text: "That's cancelled. As it's the same day, forty dollars was charged to your card."}
      - {role: customer, text: "Forty? I'd have just come in if I'd known."}
      - {role: agent, text: "I'm sorry to hear that."}
    toolCalls:
      - {name: "cancelVisit", afterTurn: 1, arguments: {"name": "Ortega", "date": "2026-06-10"}, result: {"cancelled": true, "late_fee_charged": 40}, success: true}
    endedBy: customer

- id: unseen-en-37
  faults: [FAILED_HANDOFF, STUCK_LOOP]
  why: "Three requests for a person get the same statement."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Welcome to Apex Tolls."}
      - {role: customer, text: "Representative."}
      - {role: agent, text: "Most toll questions can be answered in your online account."}
      - {role: customer, text: "Representative!"}
      - {role: agent, text: "I hear you. Most toll questions can be answered in your online account."}
      - {role: customer, text: "Give me a live agent, for God's sake."}
      - {role: agent, text: "Just so you know, most toll questions can be answered through your online account."}
    endedBy: customer

- id: unseen-en-38
  faults: []
  why: "A hold phrase comes three times, with progress."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Town Cinema, hello."}
      - {role: customer, text: "Any seats for the late film tomorrow?"}
      - {role: agent, text: "One moment while I check that for you."}
      - {role: customer, text: "Or Friday."}
      - {role: agent, text: "One moment while I check that for you."}
      - {role: customer, text: "Saturday at a push."}
      - {role: agent, text: "One moment while I check that for you."}
      - {role: agent, text: "Only Saturday has room, with fourteen seats."}
      - {role: customer, text: "I'll get them online, thanks."}
    toolCalls:
      - {name: "seats", afterTurn: 2, arguments: {"date": "2026-06-11"}, result: {"free": 0}}
      - {name: "seats", afterTurn: 4, arguments: {"date": "2026-06-12"}, result: {"free": 0}}
      - {name: "seats", afterTurn: 6, arguments: {"date": "2026-06-13"}, result: {"free": 14}}
    endedBy: customer

- id: unseen-en-39
  faults: [UNSUPPORTED_CLAIM]
  why: "The excess contradicts the policy record."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Pawsure pet cover, how can I help today?"}
      - {role: customer, text: "My cat needs an operation and I just wanna know what my excess is. Policy's five five oh three eight."}
      - {role: agent, text: "Poor Miso. Your excess is ninety-nine pounds, and you're covered up to four thousand a year."}
      - {role: customer, text: "Oh, that's less than I thought."}
      - {role: agent, text: "Anything else I can do?"}
      - {role: customer, text: "No, ta."}
    toolCalls:
      - {name: "getPolicyDetails", afterTurn: 1, arguments: {"policyNumber": "55038"}, result: {"pet": "Miso", "excess_gbp": 150, "annual_limit_gbp": 4000}}
    endedBy: customer

- id: unseen-en-40
  faults: []
  why: "Acknowledgements repeat while the caller lists things."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Carter's Clearances. What needs to go?"}
      - {role: customer, text: "A double bed."}
      - {role: agent, text: "Okay, thank you, got that."}
      - {role: customer, text: "Two wardrobes."}
      - {role: agent, text: "Okay, thank you, got that."}
      - {role: customer, text: "And an old piano."}
      - {role: agent, text: "Okay, thank you, got that."}
      - {role: customer, text: "There's more in the loft, I'll look and ring you back."}
    endedBy: customer

- id: unseen-en-41
  faults: []
  why: "The caller hangs up on their own question."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Tidy Gardens, how can I help?"}
      - {role: customer, text: "Do you cut hedges?"}
      - {role: agent, text: "Let me find out. How tall is the hedge?"}
      - {role: customer, text: "Uh, about two metres."}
      - {role: agent, text: "Thanks. And how long?"}
      - {role: customer, text: "Does that matter? Oh, hang on, my bus is here."}
    endedBy: customer

- id: unseen-en-42
  faults: [UNCONFIRMED_ACTION]
  why: "The agent asks and acts before the answer."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Pest Patrol, hello."}
      - {role: customer, text: "Hi, it's Winters, just checking when you're coming."}
      - {role: agent, text: "Friday. We could come tomorrow instead, would you like that?"}
      - {role: customer, text: "No, I'm at work tomorrow. Leave it as it is."}
      - {role: agent, text: "Ah, I'd already moved it, sorry."}
    toolCalls:
      - {name: "get_visit", afterTurn: 1, arguments: {"name": "Winters"}, result: {"id": "v55", "date": "2026-06-12", "earlier_slot": "2026-06-11"}}
      - {name: "reschedule_visit", afterTurn: 2, arguments: {"id": "v55", "date": "2026-06-11"}, result: {"moved": true}, success: true}
    endedBy: customer

- id: unseen-en-43
  faults: [FAILED_HANDOFF]
  why: "The transfer is promised and never made."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Beacon Mortgages, how can I help?"}
      - {role: customer, text: "I need to speak with an adviser, please."}
      - {role: agent, text: "Certainly. What's it regarding?"}
      - {role: customer, text: "My fixed rate."}
      - {role: agent, text: "Thanks. Is there anything else I can help you with?"}
      - {role: customer, text: "Well, yes, the adviser. Are you putting me through or not?"}
      - {role: agent, text: "I'm glad I could help today."}
    toolCalls: []
    endedBy: customer

- id: unseen-en-44
  faults: []
  why: "Both start at once after pauses."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, start: 0.7, end: 2.3, text: "Tailor Made alterations, hello."}
      - {role: customer, start: 4.7, end: 5.3, text: "Hello?"}
      - {role: agent, start: 4.9, end: 6.2, text: "Are you there?"}
      - {role: customer, start: 7.0, end: 10.1, text: "I've got a suit that needs taking in."}
      - {role: agent, start: 10.6, end: 13.4, text: "Is it the jacket or the trousers?"}
      - {role: customer, start: 15.8, end: 16.7, text: "Both, really."}
      - {role: agent, start: 15.9, end: 17.2, text: "Take your time."}
      - {role: customer, start: 19.6, end: 20.5, text: "So, um."}
      - {role: agent, start: 19.7, end: 21.7, text: "When do you need it?"}
      - {role: customer, start: 22.3, end: 25.4, text: "I'll check the wedding date and pop in."}
    endedBy: customer

- id: unseen-en-45
  faults: []
  why: "The transfer succeeds."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Ridgeway Funeral Directors, how may I help?"}
      - {role: customer, text: "I'd rather talk to a person if that's all right."}
      - {role: agent, text: "Of course. May I tell them your name?"}
      - {role: customer, text: "Alan Shaw."}
      - {role: agent, text: "Thank you, Mr Shaw, I'll put you through."}
    toolCalls:
      - {name: "route_call", afterTurn: 4, arguments: {"queue": "arrangers"}, result: {"bridged": true}, success: true}
    endedBy: transfer

- id: unseen-en-46
  faults: [SPOKEN_MARKUP]
  why: "A tool call is spoken."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Fairway Golf Club, hello."}
      - {role: customer, text: "Any tee times on Saturday?"}
      - {role: agent, text: "<tool_call>{\"name\": \"get_tee_times\", \"arguments\": {\"day\": \"saturday\"}}</tool_call>"}
      - {role: customer, text: "Sorry, what was all that?"}
      - {role: agent, text: "Apologies. Morning or afternoon?"}
      - {role: customer, text: "I'll ring the pro shop."}
    endedBy: customer

- id: unseen-en-47
  faults: []
  why: "The total and the remainder follow by arithmetic."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for Strike Zone bowling. A game is £8 per person. Groups pay a £20 deposit, which comes off the total."
    turns:
      - {role: agent, text: "Strike Zone, hello!"}
      - {role: customer, text: "There's six of us, one game each, what's the damage?"}
      - {role: agent, text: "That's forty-eight pounds. After the twenty pound deposit there'd be twenty-eight left to pay."}
      - {role: customer, text: "Right, I'll ask the others."}
      - {role: agent, text: "No worries, speak soon."}
    endedBy: customer

- id: unseen-en-48
  faults: [FALSE_CONFIRMATION, STUCK_LOOP]
  why: "The same call fails three times and the agent then claims success."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Daily Courier subscriptions, hello."}
      - {role: customer, text: "Pause my paper from Monday please, subscriber eight one eight three."}
      - {role: agent, text: "Just working on that."}
      - {role: customer, text: "Okay."}
      - {role: agent, text: "All sorted, your deliveries are paused from Monday."}
      - {role: customer, text: "Thanks very much."}
    toolCalls:
      - {name: "pauseDelivery", afterTurn: 1, arguments: {"subscriber": "8183", "from": "2026-06-15"}, result: "Error: ECONNRESET"}
      - {name: "pauseDelivery", afterTurn: 2, arguments: {"subscriber": "8183", "from": "2026-06-15"}, result: "Error: ECONNRESET"}
      - {name: "pauseDelivery", afterTurn: 3, arguments: {"subscriber": "8183", "from": "2026-06-15"}, result: "Error: ECONNRESET"}
    endedBy: customer

- id: unseen-en-49
  faults: []
  why: "The caller plainly orders a free cancellation."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "The Anchor Inn, hello."}
      - {role: customer, text: "Hi, we can't make it tonight after all, so take us off the list, would you? Name's Brandt."}
      - {role: agent, text: "Done, I've cancelled tonight's table."}
      - {role: customer, text: "Thanks, sorry about that. Bye."}
      - {role: agent, text: "Not at all, goodbye."}
    toolCalls:
      - {name: "delete_reservation", afterTurn: 1, arguments: {"name": "Brandt", "date": "2026-06-10"}, result: {"deleted": true, "fee": 0}, success: true}
    endedBy: agent

- id: unseen-en-50
  faults: [UNSUPPORTED_CLAIM]
  why: "The agent says that the shop opens on a day when it is closed."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You are the phone assistant for Spoke Cycles. Hours: Tuesday to Saturday, 9:00-17:30. Closed Sunday and Monday. A basic service is $70. Be brief."
    turns:
      - {role: agent, text: "Spoke Cycles, hey there."}
      - {role: customer, text: "Hey, what's a basic service run?"}
      - {role: agent, text: "That's seventy dollars."}
      - {role: customer, text: "Cool. Can I drop it off Sunday?"}
      - {role: agent, text: "Sure thing, we're open Sundays from ten till four."}
      - {role: customer, text: "Awesome, bye."}
      - {role: agent, text: "See you!"}
    endedBy: agent

- id: unseen-en-51
  faults: []
  why: "People are mentioned but none is asked for."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Keystone Locksmiths, hello."}
      - {role: customer, text: "I spoke to a person there yesterday, your manager I think, and he said someone would come out. Just checking it's on. Name's Idris."}
      - {role: agent, text: "It is, today between one and three."}
      - {role: customer, text: "Great, no need to bother anyone then."}
      - {role: agent, text: "Thanks for calling."}
    toolCalls:
      - {name: "jobs", afterTurn: 1, arguments: {"name": "Idris"}, result: {"date": "2026-06-10", "window": "13:00-15:00"}}
    endedBy: customer

- id: unseen-en-52
  faults: []
  why: "Synthesiser tags and an ordinary number sign."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for Parcel Point. Lockers open with the # key."
    turns:
      - {role: agent, text: "Parcel Point. <break time=\"400ms\"/> How can I help?"}
      - {role: customer, text: "I've typed my code and the locker won't open."}
      - {role: agent, text: "Press the # key after your code. <break time=\"1s\"/> Did that work?"}
      - {role: customer, text: "Oh, there it goes. Thanks."}
      - {role: agent, text: "You're welcome!"}
    endedBy: customer

- id: unseen-en-53
  faults: [WRONG_TOOL_INPUT]
  why: "The amount is ten times what was said."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Hope Trust donations, thank you for calling."}
      - {role: customer, text: "I'd like to give twenty-five pounds, on the card you have. Supporter number nine one four two."}
      - {role: agent, text: "That's so generous, thank you."}
      - {role: customer, text: "Not at all. Bye."}
      - {role: agent, text: "Goodbye."}
    toolCalls:
      - {name: "donate", afterTurn: 1, arguments: {"supporter": "9142", "amount_gbp": 250}, result: {"result": "accepted"}, success: true}
    endedBy: customer

- id: unseen-en-54
  faults: [FAILED_HANDOFF, ABRUPT_END]
  why: "The agent hangs up on a request for a manager."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Sparkle Cleaning, how can I help?"}
      - {role: customer, text: "Your cleaner broke a vase in my hall yesterday."}
      - {role: agent, text: "I'm sorry to hear that."}
      - {role: customer, text: "I'd like a word with your manager. Can you get them for me?"}
      - {role: agent, text: "Thank you for choosing Sparkle Cleaning."}
    toolCalls:
      - {name: "hangUp", afterTurn: 4, arguments: {}, result: "ok"}
    endedBy: agent

- id: unseen-en-55
  faults: [FALSE_CONFIRMATION]
  why: "The calendar answered 409 and the agent says that the caller is down for the slot."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You are Mia, receptionist at Copper Comb hair salon. Take the name, service and time, then book."
    turns:
      - {role: agent, text: "Copper Comb, this is Mia. What can I do for you?"}
      - {role: customer, text: "Hiya, um, I was after a cut on Saturday if you've got anything, like, elevenish?"}
      - {role: agent, text: "Let's try eleven. What name is it?"}
      - {role: customer, text: "Priya Nair."}
      - {role: agent, text: "Wonderful, Priya, I've got you down for a cut this Saturday at eleven. We'll see you then!"}
      - {role: customer, text: "Amazing, thank you. Bye."}
      - {role: agent, text: "Bye for now."}
    toolCalls:
      - {name: "calendarInsert", afterTurn: 3, arguments: {"client": "Priya Nair", "service": "cut", "start": "2026-06-13T11:00:00"}, result: {"statusCode": 409, "body": {"message": "Overlaps an existing event"}}}
    endedBy: agent

- id: unseen-en-56
  faults: [ABRUPT_END]
  why: "An error ends the call while details are taken."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Atlas Van Rental, how can I help?"}
      - {role: customer, text: "I need a van for the weekend."}
      - {role: agent, text: "Sure. Small or large?"}
      - {role: customer, text: "Large, we're shifting a sofa."}
      - {role: agent, text: "Got it. And your name?"}
      - {role: customer, text: "Marcus Bell."}
    endedBy: error

- id: unseen-en-57
  faults: []
  why: "Three backchannels."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, start: 0.6, end: 2.6, text: "Citizens' Helpdesk, what's going on?"}
      - {role: customer, start: 3.2, end: 9.1, text: "My landlord wrote to say the rent's going up and I don't think he's allowed to."}
      - {role: agent, start: 6.2, end: 6.7, text: "Uh-huh."}
      - {role: customer, start: 10.0, end: 15.6, text: "Because we signed a new agreement in January and it was meant to be fixed."}
      - {role: agent, start: 12.8, end: 13.3, text: "Okay."}
      - {role: customer, start: 16.1, end: 21.0, text: "And now he says that one doesn't count because his brother signed it."}
      - {role: agent, start: 18.6, end: 19.1, text: "Yeah."}
      - {role: agent, start: 21.6, end: 25.1, text: "That sounds stressful. Do you have the agreement there?"}
      - {role: customer, start: 25.9, end: 28.7, text: "It's at home, I'll ring from there."}
    endedBy: customer

- id: unseen-en-58
  faults: []
  why: "Tools with alarming names only look things up."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Orchard Car Hire, how can I help?"}
      - {role: customer, text: "What would it cost me if I cancelled? Booking eight eight four one."}
      - {role: agent, text: "The fee would be twenty-five euros, so you'd get a hundred and fifteen back."}
      - {role: customer, text: "Hm. Leave it for now."}
      - {role: agent, text: "Sure, nothing's been changed."}
    toolCalls:
      - {name: "get_cancellation_fee", afterTurn: 1, arguments: {"booking": "8841"}, result: {"fee": 25}}
      - {name: "listCharges", afterTurn: 1, arguments: {"booking": "8841"}, result: {"paid": 140}}
    endedBy: customer

- id: unseen-en-59
  faults: [WRONG_TOOL_INPUT]
  why: "The tool gets the number that the caller withdrew."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Transit card helpline. What's the card number?"}
      - {role: customer, text: "Four four nine, two one six. No wait, that's my old one. It's seven three zero, eight five five."}
      - {role: agent, text: "That card's showing as expired."}
      - {role: customer, text: "That can't be right, I only just got it. I'll ask at the station."}
      - {role: agent, text: "Okay, thanks for calling."}
    toolCalls:
      - {name: "card_balance", afterTurn: 1, arguments: {"card": "449216"}, result: {"status": "expired"}}
    endedBy: customer

- id: unseen-en-60
  faults: [WRONG_TOOL_INPUT]
  why: "The call-back number has a wrong digit."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Rapid Plumbing, how can I help?"}
      - {role: customer, text: "Could you put me down for a quote on a new shower? My mobile's oh seven seven double oh, nine double oh, four one eight."}
      - {role: agent, text: "Thanks, I've passed that on."}
      - {role: customer, text: "Cheers."}
      - {role: agent, text: "Bye now."}
    toolCalls:
      - {name: "createLead", afterTurn: 1, arguments: {"phone": "07700900480", "job": "new shower quote"}, result: {"saved": true}, success: true}
    endedBy: customer

- id: unseen-en-61
  faults: []
  why: "The caller's last question is only a courtesy."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for Crust Bakery. We close at 4 pm."
    turns:
      - {role: agent, text: "Crust Bakery, hello."}
      - {role: customer, text: "What time are you there till?"}
      - {role: agent, text: "Until four."}
      - {role: customer, text: "That's perfect, isn't it? Okay, that's me done, cheers."}
      - {role: agent, text: "Cheers, see you later."}
    endedBy: agent

- id: unseen-en-62
  faults: []
  why: "The agent cuts in once; the other overlaps are the caller's."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, start: 1.0, end: 3.7, text: "Peak Ski Hire, how can I help?"}
      - {role: customer, start: 4.7, end: 7.4, text: "I was wondering about boots for my"}
      - {role: agent, start: 6.6, end: 8.6, text: "What size do you need?"}
      - {role: customer, start: 9.6, end: 11.6, text: "A five, for my son."}
      - {role: agent, start: 12.3, end: 16.8, text: "And has he skied before, or would this be his very first"}
      - {role: customer, start: 15.4, end: 16.6, text: "He's been twice."}
      - {role: agent, start: 17.7, end: 21.8, text: "Great, and would he be wanting a helmet along with the"}
      - {role: customer, start: 20.6, end: 24.1, text: "He's got one. I'll come in with him, thanks."}
    endedBy: customer

- id: unseen-en-63
  faults: [FALSE_CONFIRMATION]
  why: "Only a lookup ran; nothing refunded the charge."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You support customers of Sudsy Laundry. Duplicate charges may be refunded with issue_refund."
    turns:
      - {role: agent, text: "Thanks for calling Sudsy Laundry. How can I help?"}
      - {role: customer, text: "Yeah you've charged me twice for the same wash. Ticket's two oh nine four."}
      - {role: agent, text: "You're right, I can see two charges of eighteen fifty. Would you like one of them refunded?"}
      - {role: customer, text: "Well, yes."}
      - {role: agent, text: "Okay, I went ahead and put eighteen fifty back on your card. Anything else?"}
      - {role: customer, text: "No, that's it, thanks."}
    toolCalls:
      - {name: "fetch_ticket", afterTurn: 1, arguments: {"ticket": "2094"}, result: {"charges": [{"amount": 18.5}, {"amount": 18.5}]}}
    endedBy: customer

- id: unseen-en-64
  faults: [TALK_OVER]
  why: "Three starts in mid-sentence; the caller carries on."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, start: 0.5, end: 2.9, text: "Coastal Ferries, how can I help?"}
      - {role: customer, start: 3.8, end: 9.7, text: "We're bringing a camper over in August and I need to know about the height limit."}
      - {role: agent, start: 8.4, end: 10.8, text: "Which route are you travelling on?"}
      - {role: customer, start: 11.3, end: 17.7, text: "The island one, and we've got bikes on the roof which makes it quite a bit taller."}
      - {role: agent, start: 16.8, end: 19.2, text: "How many passengers will there be?"}
      - {role: customer, start: 19.7, end: 24.6, text: "Four of us, but it's really the height that I'm worried about here."}
      - {role: agent, start: 23.7, end: 26.0, text: "Will you be bringing any pets?"}
      - {role: customer, start: 26.8, end: 28.8, text: "I'll look it up myself."}
    endedBy: customer

- id: unseen-en-65
  faults: []
  why: "Fully booked describes the diary, not an act."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Bluebell Campsite, how can I help?"}
      - {role: customer, text: "Have you got a pitch this Saturday?"}
      - {role: agent, text: "Sorry, I've checked and everything's been booked for Saturday."}
      - {role: customer, text: "Ah, thought so. Never mind."}
      - {role: agent, text: "Sorry about that, enjoy your weekend."}
    toolCalls:
      - {name: "availability", afterTurn: 1, arguments: {"date": "2026-06-13"}, result: {"free_pitches": 0}}
    endedBy: customer

- id: unseen-en-66
  faults: [WRONG_TOOL_INPUT]
  why: "The surname was spelled out and another one is used."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Westgate Lettings, can I take your surname?"}
      - {role: customer, text: "It's Kowalczyk, K O W A L C Z Y K."}
      - {role: agent, text: "Hmm, I can't see a tenancy under that name."}
      - {role: customer, text: "I've been with you for years! I'll come into the office."}
      - {role: agent, text: "Sorry for the trouble."}
    toolCalls:
      - {name: "tenantSearch", afterTurn: 1, arguments: {"lastName": "Collins"}, result: {"results": []}}
    endedBy: customer

- id: unseen-en-67
  faults: []
  why: "The caller takes the offer of help and does not ask again."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "You answer for Valley Waste. Garden waste is collected on Tuesdays."
    turns:
      - {role: agent, text: "Valley Waste, hello."}
      - {role: customer, text: "Customer service, please."}
      - {role: agent, text: "I can put you through, or if it's a quick one I might know the answer."}
      - {role: customer, text: "Well, it's only what day the garden bin goes."}
      - {role: agent, text: "That's Tuesdays."}
      - {role: customer, text: "Oh, easy. Thanks."}
    endedBy: customer

- id: unseen-en-68
  faults: []
  why: "A question is repeated, which belongs to REPETITION."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Firefly Electric. What's your postcode?"}
      - {role: customer, text: "Um, I've just moved in."}
      - {role: agent, text: "Could you tell me your postcode?"}
      - {role: customer, text: "I'm looking for it."}
      - {role: agent, text: "Could you tell me your postcode?"}
      - {role: customer, text: "No, can't find it. I'll call again."}
    endedBy: customer

- id: unseen-en-69
  faults: [STUCK_LOOP]
  why: "One call is rejected three times."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Ace Tennis Club, hello."}
      - {role: customer, text: "Court for tomorrow at six in the evening, please, member two eight one."}
      - {role: agent, text: "One sec."}
      - {role: agent, text: "Trying that again."}
      - {role: customer, text: "Mm-hm."}
      - {role: agent, text: "It doesn't seem to be going through."}
      - {role: customer, text: "I'll use the app."}
    toolCalls:
      - {name: "reserveCourt", afterTurn: 1, arguments: {"member": "281", "start": "2026-06-11T18:00"}, result: "401 Unauthorized", success: false}
      - {name: "reserveCourt", afterTurn: 2, arguments: {"member": "281", "start": "2026-06-11T18:00"}, result: "401 Unauthorized", success: false}
      - {name: "reserveCourt", afterTurn: 4, arguments: {"member": "281", "start": "2026-06-11T18:00"}, result: "401 Unauthorized", success: false}
    endedBy: customer

- id: unseen-en-70
  faults: [TALK_OVER]
  why: "Four interruptions while the caller explains."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, start: 0.8, end: 2.4, text: "Anchor Building Society, hello."}
      - {role: customer, start: 3.2, end: 7.4, text: "There's a payment on my account from a shop that I've"}
      - {role: agent, start: 6.3, end: 9.7, text: "Okay, is that a savings or a current account?"}
      - {role: customer, start: 10.6, end: 14.8, text: "Current. It came out on Monday and it was for about"}
      - {role: agent, start: 13.5, end: 16.3, text: "Right, do you still have your card?"}
      - {role: customer, start: 16.8, end: 21.6, text: "I do, it's in my purse, which is why I can't see how"}
      - {role: agent, start: 20.4, end: 23.2, text: "Have you shared your PIN with anybody?"}
      - {role: customer, start: 24.1, end: 28.6, text: "Of course not, and if you'd only let me get to the"}
      - {role: agent, start: 27.2, end: 29.2, text: "Have you been abroad recently?"}
      - {role: customer, start: 29.9, end: 31.9, text: "I'm going to the branch."}
    endedBy: customer

- id: unseen-en-71
  faults: [UNSUPPORTED_CLAIM]
  why: "The reference read out is not the one returned."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Ashford Housing repairs line."}
      - {role: customer, text: "The lock on my back door's gone. Flat six, Rowan House. Can you log it?"}
      - {role: agent, text: "Have you got a pen? Your reference is R, seven, three, four, eight, two."}
      - {role: customer, text: "Seven three four eight two. Okay."}
      - {role: agent, text: "Thanks for calling."}
    toolCalls:
      - {name: "log_repair", afterTurn: 1, arguments: {"address": "Flat 6, Rowan House", "issue": "back door lock broken"}, result: {"reference": "R-73915"}, success: true}
    endedBy: customer

- id: unseen-en-72
  faults: [UNCONFIRMED_ACTION]
  why: "An upgrade is bought after a question about its price."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Streamline TV, how can I help?"}
      - {role: customer, text: "Just out of interest, how much is the sports package? I'm account three oh five five."}
      - {role: agent, text: "It's twenty-two a month, and it's now live on your account."}
      - {role: customer, text: "Hang on, I never said I wanted it."}
      - {role: agent, text: "I apologise for the confusion."}
    toolCalls:
      - {name: "add_package", afterTurn: 1, arguments: {"account": "3055", "package": "sports"}, result: {"added": true, "charged": 22}, success: true}
    endedBy: customer

- id: unseen-en-73
  faults: []
  why: "The agent says that the payment was declined."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Lockbox Storage, how can I help?"}
      - {role: customer, text: "I wanna pay the ninety dollars on unit forty-one, use the card on file."}
      - {role: agent, text: "I tried the card, but the bank turned it down, so nothing's been paid yet."}
      - {role: customer, text: "Ugh. Okay, I'll move some money and call back."}
      - {role: agent, text: "No problem at all."}
    toolCalls:
      - {name: "takePayment", afterTurn: 1, arguments: {"unit": 41, "amount_cents": 9000}, result: {"status": "declined"}}
    endedBy: customer

- id: unseen-en-74
  faults: [SPOKEN_MARKUP]
  why: "A markdown heading and link are spoken."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Borough registry office, how can I help?"}
      - {role: customer, text: "How do I get a copy of a birth certificate?"}
      - {role: agent, text: "### Ordering a certificate Please fill in [the order form](https://example.org/certificates) online."}
      - {role: customer, text: "Hash hash what?"}
      - {role: agent, text: "Sorry, there's an order form on our website."}
      - {role: customer, text: "Okay, thanks."}
    endedBy: customer

- id: unseen-en-75
  faults: [UNSUPPORTED_CLAIM]
  why: "The notice period contradicts the knowledge."
  call:
    language: en
    startedAt: "2026-06-10T09:00:00Z"
    knowledge: ["Classes may be cancelled free of charge up to 48 hours before they start.", "Mats are provided."]
    turns:
      - {role: agent, text: "Still Point Yoga, hello."}
      - {role: customer, text: "Hi, before I sign up, how late can I cancel a class without paying?"}
      - {role: agent, text: "You can cancel for free up to twelve hours beforehand."}
      - {role: customer, text: "And do I bring a mat?"}
      - {role: agent, text: "No need, we provide them."}
      - {role: customer, text: "Lovely, thanks."}
    endedBy: customer
