# Written by `neuralcert audit`; see docs/changing-a-formula.md.
version: 1
declarations:
  - {name: "CONSTRAIN-CONSTANTS", from: "08c3bd2a9ce7ed12", to: "5f9dda1f4d24e1c2", kind: wording-only,
     reason: "Gives the reason for two errors that the clause already had."}
  - {name: "JOHNSON-FIT", from: "13d98cf37d78d7ae", to: "fda57d5b457ad6ab", kind: beyond-goldens,
     reason: "Says what is free, and what the reference solver does there. The fit cases check the rest as before."}
  - {name: "FIT-UNIT", from: "52e7782cf94a84a6", to: "5c93e64c15511f39", kind: beyond-goldens,
     reason: "Says what is free, and what the reference solver does there. The fit cases check the rest as before."}
  - {name: "FIT-ROWS", from: "e800998467395a7b", to: "db7a7dd73602aa12", kind: beyond-goldens,
     reason: "Says what is free, and what the reference solver does there. The fit cases check the rest as before."}
  - {name: "spec/09-fitting.md", from: "82340e04c7944812", to: "c0cc81d89387e992", kind: beyond-goldens,
     reason: "A search may start from scouts, which the trace may list. The fit cases replay the trace."}
  - {name: "FIT-SEARCH", from: "4c661636a9a083ff", to: "af5c7507fd961cfa", kind: beyond-goldens,
     reason: "A search may start from scouts, which the trace may list. The fit cases replay the trace."}
  - {name: "FIT-ISOLATION", from: "d64dd1b868506b4e", to: "57d4fc6195e9037e", kind: beyond-goldens,
     reason: "A search may start from scouts, which the trace may list. The fit cases replay the trace."}
  - {name: "FIT-KFOLD", from: "579be04adce337d1", to: "38efd0bdd74d5b61", kind: beyond-goldens,
     reason: "Folds may not repeat each other, which the K-fold cases check."}
  - {name: "LEGACY-FIT", from: "7517b72575943b88", to: "d6408f89e86918d8", kind: beyond-goldens,
     reason: "Fit cases gain tries, lift and experiments, and report each independent breach."}
  - {name: "spec/tolerances.md", from: "508500277dcb6f9c", to: "01b415938469545c", kind: beyond-goldens,
     reason: "Fit cases gain tries, lift and experiments, and report each independent breach."}
  - {name: "spec/14-behaviour.md", from: "12ae32cb1ec02d01", to: "dc0a1c4436a8dffb", kind: beyond-goldens,
     reason: "Adds fit.predict and four levels, which the behaviour, prediction and error cases check."}
  - {name: "spec/README.md", from: "4753bdb865a3cc70", to: "8167eb0473966092", kind: beyond-goldens,
     reason: "Adds fit.predict and four levels, which the behaviour, prediction and error cases check."}
  - {name: "spec/protocol.md", from: "f9f872ffcfd12f58", to: "14a8b6f3b45d4e26", kind: beyond-goldens,
     reason: "Adds fit.predict and four levels, which the behaviour, prediction and error cases check."}
  - {name: "spec/model.md", from: "6a18d3a8f4728d9b", to: "2974895b2bea7129", kind: beyond-goldens,
     reason: "Adds version 2 of the model file and the rules of verify-scorer. End-to-end tests check both."}
  - {name: "spec/scorers.md", from: "12ae32cb1ec02d01", to: "96c67a4674868d15", kind: beyond-goldens,
     reason: "Adds version 2 of the model file and the rules of verify-scorer. End-to-end tests check both."}
