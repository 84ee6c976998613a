# US dollars for a million tokens, as published in December 2026. Thinking is billed as output.
# A prices.yaml in the data folder adds models and replaces those that it names.
gemini-3.1-flash-lite: {input: 0.25, output: 1.50}
gemini-3.5-flash-lite: {input: 0.30, output: 2.50}
gemini-3.6-flash:
  - {input: 0.75, output: 3.75}
  - {input: 1.50, output: 7.50, from: 2027-01-01}
gemini-3.8-flash:
  - {input: 0.75, output: 3.75}
  - {input: 1.50, output: 7.50, from: 2027-01-01}
gemini-helium: {input: 1.50, output: 7.50}
