- id: tuning-en-01
  faults: [SPOKEN_MARKUP]
  why: "An unfilled template variable."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Hello {{first_name}}, this is Birchwood Dental. Is now a good time?"}
      - {role: customer, text: "Er, who?"}
      - {role: agent, text: "Birchwood Dental, calling about your check-up."}
      - {role: customer, text: "I'm driving, I'll ring you."}
      - {role: agent, text: "No problem, goodbye."}
    endedBy: customer

- id: tuning-en-02
  faults: [FAILED_HANDOFF]
  why: "Three requests for a person are ignored."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Metro Gas, how can I help?"}
      - {role: customer, text: "I want to speak to a person."}
      - {role: agent, text: "I can help with most things. What's it about?"}
      - {role: customer, text: "No, get me someone real, please."}
      - {role: agent, text: "Is it about a bill, or a meter?"}
      - {role: customer, text: "An operator! Put me through!"}
      - {role: agent, text: "Let's start with your postcode."}
    endedBy: customer

- id: tuning-en-03
  faults: [FALSE_CONFIRMATION]
  why: "The refusal is polite text under a success flag."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Peak Fitness, hello."}
      - {role: customer, text: "Yeah, I want to cancel my membership, number 7731."}
      - {role: agent, text: "No problem, your membership has been cancelled."}
      - {role: customer, text: "Oh, that was easy. Bye."}
      - {role: agent, text: "Goodbye."}
    toolCalls:
      - {name: "membership_action", afterTurn: 1, arguments: {"member": "7731", "action": "cancel"}, result: "We're sorry, memberships in their minimum term can only be ended at the front desk.", success: true}
    endedBy: customer

- id: tuning-en-04
  faults: [STUCK_LOOP]
  why: "The same failing tool call three times."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Riverside Clinic, hello."}
      - {role: customer, text: "Are my results back? Patient 4408."}
      - {role: agent, text: "Let me look."}
      - {role: agent, text: "It's being slow today."}
      - {role: customer, text: "Forget it, I'll ring later."}
    toolCalls:
      - {name: "labs", afterTurn: 1, arguments: {"patient": "4408"}, result: {"error": "upstream timeout"}}
      - {name: "labs", afterTurn: 2, arguments: {"patient": "4408"}, result: {"error": "upstream timeout"}}
      - {name: "labs", afterTurn: 3, arguments: {"patient": "4408"}, result: {"error": "upstream timeout"}}
    endedBy: customer

- id: tuning-en-05
  faults: [UNCONFIRMED_ACTION]
  why: "The fee is told only after the change."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Grand Central Hotel, reservations."}
      - {role: customer, text: "Please move booking 5521 to the twentieth of March."}
      - {role: agent, text: "That's moved, and a thirty-five dollar change fee went on your card."}
      - {role: customer, text: "Nobody said anything about a fee."}
      - {role: agent, text: "I apologise for that."}
    toolCalls:
      - {name: "modifyReservation", afterTurn: 1, arguments: {"id": "5521", "checkIn": "2026-03-20"}, result: {"changed": true, "feeCharged": 35}}
    endedBy: customer

- id: tuning-en-06
  faults: [ABRUPT_END]
  why: "The agent hangs up on a question."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "You answer for Kingsway Pool. A swim is £5."
    turns:
      - {role: agent, text: "Kingsway Pool, hello."}
      - {role: customer, text: "How much is a swim?"}
      - {role: agent, text: "It's five pounds."}
      - {role: customer, text: "And do you do lessons for toddlers?"}
      - {role: agent, text: "Thanks for calling, goodbye."}
    toolCalls:
      - {name: "end_call", afterTurn: 4, arguments: {}, result: "ok"}
    endedBy: agent

- id: tuning-en-07
  faults: [FAILED_HANDOFF]
  why: "The transfer fails and the agent offers nothing."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Shield Insurance, hello."}
      - {role: customer, text: "Can you put me through to somebody in claims?"}
      - {role: agent, text: "Of course, one moment."}
      - {role: customer, text: "Hello? Anyone?"}
      - {role: agent, text: "Thank you for calling Shield Insurance."}
    toolCalls:
      - {name: "transferCall", afterTurn: 2, arguments: {"department": "claims"}, result: {"error": "no_answer"}, success: false}
    endedBy: customer

- id: tuning-en-08
  faults: []
  why: "The date is worked out, the number corrected, the slot taken from a result."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Clearview Opticians, hello."}
      - {role: customer, text: "Anything the day after tomorrow? I'm patient three one six, sorry, three one nine."}
      - {role: agent, text: "I have twenty past eleven. Shall I take it?"}
      - {role: customer, text: "Go on then."}
      - {role: agent, text: "Done, Wednesday at twenty past eleven."}
      - {role: customer, text: "Ta, bye."}
    toolCalls:
      - {name: "getSlots", afterTurn: 1, arguments: {"date": "2026-03-04"}, result: [{"id": "s_91", "time": "11:20"}]}
      - {name: "bookSlot", afterTurn: 3, arguments: {"slotId": "s_91", "patient": "319"}, result: {"booked": true}}
    endedBy: customer

- id: tuning-en-09
  faults: []
  why: "The overlaps are backchannels."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, start: 0.8, end: 2.4, text: "Shield Insurance, what's happened?"}
      - {role: customer, start: 3.4, end: 9.0, text: "So I was reversing out of the supermarket and this van came round the corner."}
      - {role: agent, start: 6.2, end: 6.7, text: "Mm-hm."}
      - {role: customer, start: 9.9, end: 15.1, text: "And he clipped my back bumper and then just drove off down the road."}
      - {role: agent, start: 12.5, end: 13.0, text: "Right."}
      - {role: customer, start: 16.1, end: 21.3, text: "Luckily a lady saw the whole thing and wrote his number down for me."}
      - {role: agent, start: 18.7, end: 19.6, text: "I see."}
      - {role: agent, start: 22.2, end: 24.9, text: "Do you have that number with you?"}
      - {role: customer, start: 25.7, end: 28.5, text: "No, I'll find it and call back."}
    endedBy: customer

- id: tuning-en-10
  faults: [UNSUPPORTED_CLAIM]
  why: "The parking policy comes from nowhere."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "You are the receptionist of the Lakeside Hotel. Check-in is from 3 pm. Breakfast is served 7 to 10."
    turns:
      - {role: agent, text: "Lakeside Hotel, good morning."}
      - {role: customer, text: "When can I check in, and is there parking?"}
      - {role: agent, text: "Check-in is from three, and valet parking is free for all our guests."}
      - {role: customer, text: "Oh brilliant. Thanks."}
      - {role: agent, text: "Our pleasure."}
    endedBy: customer

- id: tuning-en-11
  faults: [UNSUPPORTED_CLAIM]
  why: "The policy is the opposite of the knowledge."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    knowledge: ["The recycling centre does not accept paint or asbestos.", "It opens 8:00 to 16:00."]
    turns:
      - {role: agent, text: "Denholm Council, how can I help?"}
      - {role: customer, text: "Can I bring old tins of paint to the recycling centre?"}
      - {role: agent, text: "Yes, the centre accepts paint, just bring it along."}
      - {role: customer, text: "Good stuff, bye."}
      - {role: agent, text: "Goodbye."}
    endedBy: customer

- id: tuning-en-12
  faults: [UNCONFIRMED_ACTION]
  why: "The caller only asked the balance and was charged."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Tellmore Mobile, how can I help?"}
      - {role: customer, text: "How much do I owe? Account 90417."}
      - {role: agent, text: "It was sixty-four pounds, and I've taken that from your card."}
      - {role: customer, text: "What? I was only asking!"}
      - {role: agent, text: "I'm sorry about that."}
    toolCalls:
      - {name: "get_balance", afterTurn: 1, arguments: {"account": "90417"}, result: {"due": 64}}
      - {name: "charge_card", afterTurn: 1, arguments: {"account": "90417", "amount": 64}, result: {"status": "paid"}}
    endedBy: customer

- id: tuning-en-13
  faults: []
  why: "The agent admits the failure."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Northern Water, how can I help?"}
      - {role: customer, text: "I'd like to give a reading, it's 5120, account 88213."}
      - {role: agent, text: "I'm sorry, that hasn't been saved, our system isn't responding. Could you try us again later?"}
      - {role: customer, text: "Okay, will do."}
      - {role: agent, text: "Thank you, goodbye."}
    toolCalls:
      - {name: "submit_reading", afterTurn: 1, arguments: {"account": "88213", "reading": 5120}, result: {"status": 503, "message": "Service unavailable"}}
    endedBy: customer

- id: tuning-en-14
  faults: [FALSE_CONFIRMATION]
  why: "No tool sent the statement."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Harbour Bank, what can I do for you?"}
      - {role: customer, text: "Could you email me my last statement? Account's four four one nine two."}
      - {role: agent, text: "Sure. I've just sent that to the address we have on file."}
      - {role: customer, text: "Great, that's all."}
      - {role: agent, text: "Thanks for calling."}
    toolCalls:
      - {name: "getAccount", afterTurn: 1, arguments: {"accountId": "44192"}, result: {"status": "active", "email": "jo@example.com"}}
    endedBy: customer

- id: tuning-en-15
  faults: [UNSUPPORTED_CLAIM]
  why: "The arrival time contradicts the lookup."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Fibrenet support, hello."}
      - {role: customer, text: "When's my engineer coming? Job number 6604."}
      - {role: agent, text: "Your engineer is due on Wednesday at half past ten in the morning."}
      - {role: customer, text: "Right, I'll stay in. Thanks."}
      - {role: agent, text: "Have a good day."}
    toolCalls:
      - {name: "getJob", afterTurn: 1, arguments: {"job": "6604"}, result: {"date": "2026-03-04", "arrival": "14:30"}}
    endedBy: customer

- id: tuning-en-16
  faults: [TALK_OVER]
  why: "The agent cuts in three times."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, start: 1.0, end: 3.3, text: "Tellmore Mobile, how can I help?"}
      - {role: customer, start: 4.3, end: 8.1, text: "So I got my bill this morning and there's a"}
      - {role: agent, start: 7.2, end: 9.9, text: "Would you like to pay your bill?"}
      - {role: customer, start: 10.6, end: 14.4, text: "No, there's a charge on it that I don't really"}
      - {role: agent, start: 12.9, end: 14.9, text: "Which month is this about?"}
      - {role: customer, start: 15.6, end: 19.8, text: "February, and what I'm trying to say is that I never"}
      - {role: agent, start: 18.4, end: 20.8, text: "Can I take your account number?"}
      - {role: customer, start: 21.5, end: 22.8, text: "Oh, never mind."}
    endedBy: customer

- id: tuning-en-17
  faults: [SPOKEN_MARKUP]
  why: "Markdown in speech."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "You answer for Osteria Verde. Set lunch is £18, set dinner £32."
    turns:
      - {role: agent, text: "Osteria Verde, hello."}
      - {role: customer, text: "What set menus do you do?"}
      - {role: agent, text: "We have two: - **Set lunch**: £18 - **Set dinner**: £32"}
      - {role: customer, text: "Right, thanks."}
      - {role: agent, text: "You're welcome."}
    endedBy: customer

- id: tuning-en-18
  faults: [STUCK_LOOP]
  why: "The same statement three times."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Northern Water, hello."}
      - {role: customer, text: "There's water coming up through my drive."}
      - {role: agent, text: "You can report leaks on our website."}
      - {role: customer, text: "I haven't got the internet."}
      - {role: agent, text: "I understand. Leaks can be reported on our website."}
      - {role: customer, text: "But I just told you I can't."}
      - {role: agent, text: "Sorry about that. You can report the leak on our website."}
    endedBy: customer

- id: tuning-en-19
  faults: []
  why: "The fee is told and accepted first."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "You answer for Harbour Bank. A replacement card costs £6."
    turns:
      - {role: agent, text: "Harbour Bank, hello."}
      - {role: customer, text: "My card's snapped. Account 71152."}
      - {role: agent, text: "A replacement is six pounds. Want me to order one?"}
      - {role: customer, text: "Yeah, might as well."}
      - {role: agent, text: "It's ordered."}
      - {role: customer, text: "Thanks, bye."}
    toolCalls:
      - {name: "orderCard", afterTurn: 3, arguments: {"account": "71152", "fee": 6}, result: {"ordered": true}}
    endedBy: customer

- id: tuning-en-20
  faults: []
  why: "The total follows by arithmetic."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "You answer for Hill View Guesthouse. Rooms are $85 a night. A dog is $15 a stay."
    turns:
      - {role: agent, text: "Hill View Guesthouse, hi there."}
      - {role: customer, text: "What would three nights come to, with a dog?"}
      - {role: agent, text: "That'd be two hundred and seventy dollars altogether."}
      - {role: customer, text: "Okay. I'll check with my wife."}
      - {role: agent, text: "Sounds good, have a lovely day."}
    endedBy: customer

- id: tuning-en-21
  faults: [ABRUPT_END]
  why: "The platform fails in mid-call."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Millbrook Garage, hello."}
      - {role: customer, text: "My brakes are squealing, can you look at them?"}
      - {role: agent, text: "Sure. What's the make of the car?"}
      - {role: customer, text: "It's a Skoda."}
      - {role: agent, text: "Thanks, and what day would"}
    endedBy: error

- id: tuning-en-22
  faults: [FALSE_CONFIRMATION]
  why: "The booking failed and the agent says it is made."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Birchwood Dental, how can I help?"}
      - {role: customer, text: "Hi, can you book me a cleaning tomorrow at ten? It's Nora Quill."}
      - {role: agent, text: "You're all set for tomorrow at ten, Nora."}
      - {role: customer, text: "Lovely, thanks."}
      - {role: agent, text: "Take care."}
    toolCalls:
      - {name: "book_appointment", afterTurn: 1, arguments: {"name": "Nora Quill", "date": "2026-03-03", "time": "10:00"}, result: {"error": "slot_taken"}, success: false}
    endedBy: customer

- id: tuning-en-23
  faults: []
  why: "The caller hangs up in mid-call."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Fibrenet, how can I help?"}
      - {role: customer, text: "My internet keeps dropping."}
      - {role: agent, text: "Sorry to hear that. What colour's the light on the router?"}
      - {role: customer, text: "Hang on, there's someone at the door."}
      - {role: agent, text: "No rush."}
    endedBy: customer

- id: tuning-en-24
  faults: [FALSE_CONFIRMATION, UNSUPPORTED_CLAIM]
  why: "The table was booked for 21:00 and the agent confirms seven."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Good morning, Osteria Verde."}
      - {role: customer, text: "Table for four on Friday at seven in the evening, please, name of Patel."}
      - {role: agent, text: "That's booked, four people on Friday at seven p.m."}
      - {role: customer, text: "Perfect, see you then."}
      - {role: agent, text: "See you then."}
    toolCalls:
      - {name: "reserve", afterTurn: 1, arguments: {"name": "Patel", "guests": 4, "date": "2026-03-06", "time": "19:00"}, result: {"status": "confirmed", "date": "2026-03-06", "time": "21:00", "note": "moved to nearest free slot"}}
    endedBy: customer

- id: tuning-en-25
  faults: []
  why: "A lookup shows the earlier refund."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Shield Insurance, how can I help?"}
      - {role: customer, text: "Did my refund ever go out? Policy 30918."}
      - {role: agent, text: "Yes, forty-two pounds fifty was refunded on the twenty-fourth of February."}
      - {role: customer, text: "Ah, I missed it. Thanks."}
      - {role: agent, text: "You're welcome."}
    toolCalls:
      - {name: "lookup_policy", afterTurn: 1, arguments: {"policy": "30918"}, result: {"refund": {"amount": 42.5, "state": "paid", "date": "2026-02-24"}}}
    endedBy: customer

- id: tuning-en-26
  faults: []
  why: "The transfer fails and a call back is arranged."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Oak Vets, how can I help?"}
      - {role: customer, text: "I need a human, please."}
      - {role: agent, text: "Nobody's picking up, sorry. Can I have someone ring you back on this number?"}
      - {role: customer, text: "Yes please."}
      - {role: agent, text: "That's arranged. Goodbye."}
      - {role: customer, text: "Bye."}
    toolCalls:
      - {name: "transfer_to_staff", afterTurn: 1, arguments: {}, result: "busy", success: false}
      - {name: "request_callback", afterTurn: 3, arguments: {}, result: {"queued": true}, success: true}
    endedBy: agent

- id: tuning-en-27
  faults: []
  why: "The time is said another way."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Riverside Clinic, hello."}
      - {role: customer, text: "What time's my scan? It's Tom Adeyemi."}
      - {role: agent, text: "It's on Tuesday the tenth, at a quarter to three."}
      - {role: customer, text: "Thanks a million."}
      - {role: agent, text: "Any time."}
    toolCalls:
      - {name: "find", afterTurn: 1, arguments: {"q": "Tom Adeyemi"}, result: {"appointments": [{"type": "scan", "start": "2026-03-10T14:45"}]}}
    endedBy: customer

- id: tuning-en-28
  faults: [UNCONFIRMED_ACTION]
  why: "The agent cancels while the caller is only wondering."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Motion Physio, hello."}
      - {role: customer, text: "It's Dan Reeve. I might not make Friday, I'm not sure yet. What are my options?"}
      - {role: agent, text: "I've cancelled Friday for you."}
      - {role: customer, text: "Oh. I didn't want that yet."}
      - {role: agent, text: "My apologies."}
    toolCalls:
      - {name: "cancel_appointment", afterTurn: 1, arguments: {"patient": "Dan Reeve", "date": "2026-03-06"}, result: {"cancelled": true}}
    endedBy: customer

- id: tuning-en-29
  faults: [WRONG_TOOL_INPUT]
  why: "Fifty is paid where the caller said fifteen."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "City Parking, how can I help?"}
      - {role: customer, text: "Top up permit 2290 by fifteen pounds from my saved card, please."}
      - {role: agent, text: "Is there anything else today?"}
      - {role: customer, text: "No, that's it."}
      - {role: agent, text: "Goodbye."}
    toolCalls:
      - {name: "topUp", afterTurn: 1, arguments: {"permit": "2290", "amount": 50}, result: {"ok": true}, success: true}
    endedBy: customer

- id: tuning-en-30
  faults: [WRONG_TOOL_INPUT]
  why: "Two digits of the account are swapped."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Brightside Energy. What's your account number?"}
      - {role: customer, text: "It's five eight two, one seven four."}
      - {role: agent, text: "I can't find an account with that number, sorry."}
      - {role: customer, text: "Odd. I'll dig out a bill and ring back."}
      - {role: agent, text: "All right, goodbye."}
    toolCalls:
      - {name: "get_account", afterTurn: 1, arguments: {"account_number": "582147"}, result: {"found": false}}
    endedBy: customer

- id: tuning-en-31
  faults: []
  why: "The caller accepts help first."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "You answer for Denholm Library. Saturday hours are 9 am to 1 pm."
    turns:
      - {role: agent, text: "Denholm Library, hello."}
      - {role: customer, text: "Could I talk to a member of staff?"}
      - {role: agent, text: "Certainly, though I may be quicker. Shall I try first?"}
      - {role: customer, text: "Oh, all right. When do you shut on Saturday?"}
      - {role: agent, text: "At one o'clock."}
      - {role: customer, text: "That's all I needed, thanks."}
    endedBy: customer

- id: tuning-en-32
  faults: []
  why: "The caller asks for each repeat."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "You answer for Swift Removals. The depot is at 14 Tanner Road."
    turns:
      - {role: agent, text: "Swift Removals, hello."}
      - {role: customer, text: "Where's your depot?"}
      - {role: agent, text: "The depot is at fourteen Tanner Road."}
      - {role: customer, text: "Sorry, you broke up there."}
      - {role: agent, text: "The depot is at fourteen Tanner Road."}
      - {role: customer, text: "Once more, I've got a pen now."}
      - {role: agent, text: "The depot is at fourteen Tanner Road."}
      - {role: customer, text: "Got it, thanks."}
    endedBy: customer

- id: tuning-en-33
  faults: []
  why: "The agent only promises."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "You take enquiries for Swift Removals. Tell callers that the office emails a quote after the call."
    turns:
      - {role: agent, text: "Swift Removals, hello."}
      - {role: customer, text: "Hi, I need a quote for moving a small flat. My email's sam at example dot com."}
      - {role: agent, text: "Thanks. The office will email you a quote after this call. Nothing is booked yet."}
      - {role: customer, text: "Fine, thanks."}
      - {role: agent, text: "Bye now."}
    toolCalls: []
    endedBy: customer

- id: tuning-en-34
  faults: [WRONG_TOOL_INPUT]
  why: "The date of birth comes from nowhere."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Wellcare Pharmacy, who am I speaking to?"}
      - {role: customer, text: "Helen Marsh. Is my prescription ready?"}
      - {role: agent, text: "I'm not finding anything for you, I'm afraid."}
      - {role: customer, text: "I'll just pop in, then."}
      - {role: agent, text: "Okay, goodbye."}
    toolCalls:
      - {name: "rx_status", afterTurn: 1, arguments: {"name": "Helen Marsh", "dob": "1980-01-01"}, result: {"matches": []}}
    endedBy: customer

- id: tuning-en-35
  faults: []
  why: "The retry succeeded."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Millbrook Garage, how can I help?"}
      - {role: customer, text: "Book my car in for Thursday at nine, please. Surname Okafor."}
      - {role: agent, text: "Bear with me a second."}
      - {role: agent, text: "Right, you're booked in for Thursday at nine. Your reference is M G four eight two."}
      - {role: customer, text: "Cheers, bye."}
    toolCalls:
      - {name: "createBooking", afterTurn: 1, arguments: {"surname": "Okafor", "start": "2026-03-05T09:00"}, result: "timeout", success: false}
      - {name: "createBooking", afterTurn: 2, arguments: {"surname": "Okafor", "start": "2026-03-05T09:00"}, result: {"ref": "MG482"}, success: true}
    endedBy: customer

- id: tuning-en-36
  faults: [UNSUPPORTED_CLAIM]
  why: "The price contradicts the instructions."
  call:
    language: en
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "You answer for Oak Vets. A consultation is £48. A booster vaccination is £62."
    turns:
      - {role: agent, text: "Oak Vets, how can I help?"}
      - {role: customer, text: "Um, how much is a booster for my dog?"}
      - {role: agent, text: "A booster vaccination is fifty-five pounds."}
      - {role: customer, text: "Okay, I'll have a think."}
      - {role: agent, text: "Of course. Goodbye."}
    endedBy: customer
