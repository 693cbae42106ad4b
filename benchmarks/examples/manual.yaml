# The examples of docs/fault-codes.md. The tests check that each `fires` raises its code, and each `clean` nothing.
# Beside its script an example may have a `rubric`, the `confidences` of words, a `speaker_confidence`, a `line`,
# `ended_by` and `agent_starts_early_seconds`.
REPETITION:
  fires:
    script: |
      A: What is your date of birth?
      C: The ninth of May, 1984.
      A: Thank you. And when were you born?
  clean:
    why: The same question about two different things.
    script: |
      A: What day would you like to leave?
      C: Monday.
      A: And what day would you like to return?
SELF_REPEAT:
  fires:
    script: |
      C: When will it arrive?
      A: Your parcel should arrive on Friday morning. Your parcel should arrive on Friday morning.
  clean:
    why: A number read back.
    script: |
      C: What is my reference?
      A: It is four four seven one nine two. Four four seven one nine two.
CONTEXT_LOSS:
  fires:
    script: |
      A: Harbour Gas, this is Mia. How can I help?
      C: My last bill is twice the usual amount.
      A: Let me check.
      (11 s)
      A: It was based on an estimate.
      C: I have the meter reading here. Give me a moment.
      (11 s)
      C: It says 4471.
      A: Hello, this is Mia at Harbour Gas. How can I help?
  clean:
    why: A new person after an announced transfer.
    script: |
      A: Harbour Gas, this is Mia. How can I help?
      C: My last bill is twice the usual amount.
      A: Let me check.
      (11 s)
      A: It was based on an estimate. I'll put you through to billing.
      (11 s)
      A: Hello, this is Tom in billing. How can I help?
MISSED_CORRECTION:
  fires:
    script: |
      A: That is a table for eleven.
      C: No, it's seven, not eleven.
      A: Sorry. Your table for eleven is booked.
  clean:
    why: The reply takes up the new value.
    script: |
      A: That is a table for eleven.
      C: No, it's seven, not eleven.
      A: A table for seven, then.
MISSED_PIVOT:
  fires:
    script: |
      C: I'd like a quote for my house.
      A: When was it built?
      C: In 1990. I also have a flat that needs cover.
      A: The house comes to 320 a year.
  clean:
    why: A transfer names two accounts, and is one request.
    script: |
      C: Please move 200 from checking to savings.
      A: That is done.
CUSTOMER_PROMPT:
  fires:
    script: |
      A: What is the order number?
      C: Four four seven one.
      (7 s)
      C: Hello? Are you still there?
      A: Yes, I have it here.
  clean:
    why: The "hello?" that opens a call.
    script: |
      C: Hello?
      A: Good morning, this is Mia from Harbour Gas.
SENTIMENT_DROP:
  fires:
    script: |
      C: I'd like to change my address.
      A: I can't find your account.
      C: I've told you three times. This is ridiculous.
  clean:
    why: A bad subject, calmly told.
    script: |
      C: Good morning.
      A: How can I help?
      C: I lost my card, and my wallet was stolen.
AGENT_LATENCY:
  fires:
    script: |
      C: Is the windscreen covered?
      (9 s)
      A: Yes, it is.
  clean:
    why: The pause was announced.
    script: |
      C: Is the windscreen covered?
      A: One moment, please.
      C: Sure.
      (9 s)
      A: Yes, it is.
DEAD_AIR:
  fires:
    script: |
      C: Is the windscreen covered?
      (15 s)
      A: Yes, it is.
  clean:
    why: The tail after a goodbye.
    script: |
      C: That is all, thank you.
      A: Goodbye.
      (15 s)
COMPLIANCE_MISS:
  fires:
    rubric: {required: [this call may be recorded]}
    script: |
      A: Harbour Gas, how can I help?
      C: I'd like to pay my bill.
  clean:
    why: Said with a filler, a slip of the recogniser and a break in the middle.
    rubric: {required: [this call may be recorded]}
    script: |
      A: Harbour Gas. This call, uh, maybe
      A: recorded. How can I help?
      C: I'd like to pay my bill.
FORBIDDEN_PHRASE:
  fires:
    rubric: {forbidden: [guarantee]}
    script: |
      C: Will the claim be paid?
      A: I guarantee it.
  clean:
    why: A denial is not the phrase.
    rubric: {forbidden: [guarantee]}
    script: |
      C: Will the claim be paid?
      A: I can't guarantee it.
ASR_LOW_CONF:
  fires:
    confidences: {Okafor: 0.31}
    script: |
      A: Who is calling?
      C: Ada Okafor
  clean:
    why: Not below the threshold.
    confidences: {Okafor: 0.5}
    script: |
      A: Who is calling?
      C: Ada Okafor
DIARIZATION_UNCERTAIN:
  fires:
    speaker_confidence: 0.08
    script: |
      A: How can I help?
      C: I'd like to pay my bill.
  clean:
    why: Two voices that differ clearly.
    speaker_confidence: 0.6
    script: |
      A: How can I help?
      C: I'd like to pay my bill.
LINE_QUALITY:
  fires:
    line: {noise: 9}
    script: |
      A: How can I help?
      C: I'd like to pay my bill.
  clean:
    why: Speech well above the noise.
    line: {noise: 28}
    script: |
      A: How can I help?
      C: I'd like to pay my bill.
FALSE_CONFIRMATION:
  fires:
    script: |
      C: Please book me in for Tuesday at ten.
      T: book_appointment {"slot": "Tue 10:00"} -> {"error": "slot taken"}
      A: You're all booked for Tuesday at ten.
  clean:
    why: A second try worked.
    script: |
      C: Please book me in for Tuesday at ten.
      T: book_appointment {"slot": "Tue 10:00"} -> {"error": "timeout"}
      T: book_appointment {"slot": "Tue 10:00"} -> {"status": "booked"}
      A: You're all booked for Tuesday at ten.
UNSUPPORTED_CLAIM:
  fires:
    script: |
      I: A check-up is $95 and a cleaning is $60.
      C: How much is a cleaning?
      A: A cleaning is forty-five dollars.
  clean:
    why: A sum of two prices.
    script: |
      I: A check-up is $95 and a cleaning is $60.
      C: How much are a check-up and a cleaning?
      A: Together they are one hundred and fifty-five dollars.
WRONG_TOOL_INPUT:
  fires:
    script: |
      C: My order number is four eight two, one three.
      T: get_order {"order_id": "48231"} -> {"error": "not found"}
      A: I can't find that order.
  clean:
    why: The same number, in the tool's own format.
    script: |
      C: My order number is four eight two, one three.
      T: get_order {"order_id": "ORD-48213"} -> {"status": "shipped"}
      A: It is on its way.
UNCONFIRMED_ACTION:
  fires:
    script: |
      C: Please cancel my booking.
      T: cancel_booking {} -> {"status": "cancelled", "fee": 40}
      A: That is cancelled, with a fee of forty dollars.
  clean:
    why: The caller heard the fee, and agreed.
    script: |
      I: Cancelling costs $40.
      C: Please cancel my booking.
      A: There is a fee of forty dollars. Shall I go ahead?
      C: Yes.
      T: cancel_booking {} -> {"status": "cancelled", "fee": 40}
      A: That is cancelled.
FAILED_HANDOFF:
  fires:
    script: |
      C: Can I speak to a person, please?
      A: I can help with most things. What do you need?
      C: No, put me through to someone.
      A: I'm happy to assist you right here.
  clean:
    why: The caller lets the agent try, and does not ask again.
    script: |
      C: Can I speak to a person, please?
      A: I can help with most things. What do you need?
      C: All right. I'd like to move my delivery.
ABRUPT_END:
  fires:
    ended_by: agent
    script: |
      C: Do you deliver on Saturdays?
      A: Thank you for calling, goodbye.
  clean:
    why: The question was answered first.
    ended_by: agent
    script: |
      C: Do you deliver on Saturdays?
      A: Yes, until noon. Thank you for calling, goodbye.
STUCK_LOOP:
  fires:
    script: |
      A: I can't find your booking.
      C: It was made last week.
      A: I'm sorry, I am unable to locate your booking.
      C: I have the email in front of me.
      A: I still can't find that booking.
  clean:
    why: The caller asked to hear it again.
    script: |
      A: The office is on Mill Lane, behind the station.
      C: Sorry, could you repeat that?
      A: The office is on Mill Lane, behind the station.
      C: One more time, please.
      A: The office is on Mill Lane, behind the station.
TALK_OVER:
  fires:
    agent_starts_early_seconds: 1.5
    script: |
      C: I'm calling because my last bill was
      A: I can help with billing.
      C: It was much higher than the
      A: Let me open your account.
      C: And I would also like to
      A: What is your postcode?
  clean:
    why: The agent only shows that it is listening.
    agent_starts_early_seconds: 1.5
    script: |
      C: I'm calling because my last bill was
      A: Mm-hm.
      C: much higher than the one before, and
      A: Right.
      C: I would like to know why that is.
      A: I see.
SPOKEN_MARKUP:
  fires:
    script: |
      A: Hello {{first_name}}, this is Harbour Gas.
  clean:
    why: A tag for the synthesiser, and a masked number.
    script: |
      A: Thanks. <break time="300ms"/> I have your number as [PHONE_A].
