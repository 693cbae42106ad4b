# Model-written, model-labelled questions with a condition. Under null are the calls on which it does not hold.
conditions:
  If the caller asked for a person, did the agent transfer them?:
    null: [harper-valley-22bbed2fb6f14a78, star-plane-book-0804, taskmaster-de-0e26361f, dentist-es]
    true: [Axionis47-CA2a362972a3728ef3dd8a6a]
    false: [gym-es, gym-it]
  If the booking failed, did the agent apologise?:
    null: [multiwoz-sng0468, star-doctor-schedule-1239]
    true: [star-plane-book-0804, sgd-services-30-00005]
  If the customer reported fraud, did the agent ask security questions?:
    null: [harper-valley-3715af35862a4e14, star-ride-change-4098]
    true: [star-bank-fraud-report-4433]
  If the caller wanted a checkbook did the agent ask for a date of birth?:
    null: [harper-valley-240368ab6cb14c33]
    false: [harper-valley-22bbed2fb6f14a78, harper-valley-2f6459fac11c4ad2]
