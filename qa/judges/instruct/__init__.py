"""The built-in judge as a small instruction-tuned model, which reads a call once and answers from that reading."""
