# Model-written, model-labelled questions about translated_calls.yaml, asked in English of each language's version.
# The margins for calls that are not in English were chosen on the Spanish and Italian ones.
agent:
  Did the agent apologise?:
    true: [bill, table]
    false: [dentist, parcel]
  Did the agent check the caller's date of birth?:
    true: [dentist, card]
    false: [bill]
  Did the agent give their own name?:
    true: [parcel]
    false: [table]
  Did the agent ask for the caller's PIN?:
    false: [card]
  Did the agent offer a discount?:
    true: [gym]
    false: [card]
  Did the agent say that the call is recorded?:
    true: [bill]
    false: [gym]
  Did the agent offer a different day or time?:
    true: [table]
  Did the agent transfer the call?:
    false: [gym, parcel]
customer:
  Did the caller ask to speak to somebody else?:
    true: [parcel, gym]
    false: [dentist]
  Was the caller annoyed?:
    true: [parcel]
    false: [table]
  Did the caller ask about a fee?:
    true: [card]
    false: [gym]
  Did the caller accept the extra that was offered?:
    false: [bill]
  Did the caller turn down the first time offered?:
    true: [dentist]
