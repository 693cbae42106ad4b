"""The model that reads feeling: fitting it, and measuring SENTIMENT_DROP against people's ratings."""
