# Whether the caller got what they called for, model-labelled. Calls whose outcome is arguable are left out.
# All but `unseen` and `translated` were read while changing the judge.
unseen:
  true: [sara-kaz-low_english_proficiency_, sara-kaz-reschedule_CA70dfcca5e62, sara-kaz-refill_no_recent_visit_C,
    sara-kaz-sunday_request_edge_case]
  false: [8kevinxu-transcript-03, 8kevinxu-transcript-08, 8kevinxu-transcript-13, sara-kaz-office_hours_location_CA]
short calls to an AI agent:
  true: [8kevinxu-transcript-01, 8kevinxu-transcript-05, 8kevinxu-transcript-07, 8kevinxu-transcript-12]
  false: [8kevinxu-transcript-02, 8kevinxu-transcript-04, 8kevinxu-transcript-09, sara-kaz-cancel_CAd6e5eec358b9e58,
    sara-kaz-insurance_question_CA656, sara-kaz-frustrated_patient_CA9db]
spoken calls to an AI agent:
  true: [Axionis47-CA9f77edbbb5dc608fbb3404, Axionis47-CAa1ee03c5b2a4a6973129cc, Axionis47-CA9159cdb6a9e16813825d75,
    shishirreddyyk-call-10-unknown-provider]
  false: [Axionis47-CA2a362972a3728ef3dd8a6a, Axionis47-CA435adf29f7132e4c1adfea, Axionis47-CAe1aff2de4385b253fbeffb,
    Axionis47-CAf08431328145cde7331835]
real support chats:
  true: [tweetsumm-34, tweetsumm-47, tweetsumm-76, tweetsumm-83, tweetsumm-84, tweetsumm-89, tweetsumm-97]
  false: [tweetsumm-11, tweetsumm-45, tweetsumm-51, tweetsumm-59, tweetsumm-70, tweetsumm-74, tweetsumm-94]
role-played calls and chats:
  true: [harper-valley-22bbed2fb6f14a78, harper-valley-240368ab6cb14c33, multiwoz-sng0468, sgd-restaurants-1-00009,
    star-doctor-schedule-1239, star-ride-change-4098, taskmaster-en-6d889c03]
  false: [sgd-services-29-00014, sgd-services-30-00005, star-plane-book-0804, star-plane-book-3388]
translated:
  true: [dentist, bill, card]
  false: [parcel, table, gym]
