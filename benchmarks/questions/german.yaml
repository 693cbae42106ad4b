# Model-written, model-labelled questions, asked in English of German calls. Measured, never tuned on.
agent:
  Did the agent state a price?:
    true: [taskmaster-de-6336df63, taskmaster-de-77e823da, taskmaster-de-c66275b7]
    false: [taskmaster-de-0e26361f, taskmaster-de-4d7b4147]
  Did the agent apologise?:
    true: [taskmaster-de-6336df63]
    false: [taskmaster-de-77e823da, taskmaster-de-14512993]
  Did the agent say that a receipt is sent by text message?:
    true: [taskmaster-de-0e26361f, taskmaster-de-6336df63]
    false: [taskmaster-de-4d7b4147, taskmaster-de-c66275b7]
  Did the agent ask whether the caller needed anything else?:
    true: [taskmaster-de-4d7b4147, taskmaster-de-77e823da]
    false: [taskmaster-de-14512993]
  Did the agent read the order back?:
    true: [taskmaster-de-14512993, taskmaster-de-c66275b7]
  Did the agent ask for the caller's name?:
    false: [taskmaster-de-4d7b4147, taskmaster-de-0e26361f]
customer:
  Was the caller's first choice unavailable?:
    true: [taskmaster-de-4d7b4147, taskmaster-de-6336df63]
    false: [taskmaster-de-77e823da, taskmaster-de-c66275b7]
  Did the caller ask the agent to repeat or explain something?:
    true: [taskmaster-de-77e823da, taskmaster-de-c66275b7]
    false: [taskmaster-de-6336df63, taskmaster-de-0e26361f]
  Did the caller ask for whipped cream?:
    true: [taskmaster-de-14512993]
    false: [taskmaster-de-0e26361f]
  Did the caller want a confirmation by email?:
    false: [taskmaster-de-4d7b4147]
  Did the caller thank the agent?:
    true: [taskmaster-de-0e26361f]
    false: [taskmaster-de-14512993, taskmaster-de-6336df63]
