version: 1
goldens:
  - id: network.probabilities.two-levels
    provenance: oracle
    result:
      probabilities:
        - [0.7858349830425586, 0.2141650169574414]
        - [0.401312339887548, 0.598687660112452]
        - [0.9002495108803149, 0.09975048911968513]
    mistakes:
      first-response-level-reference: {result: {probabilities: [[0.2141650169574414, 0.7858349830425586], [0.598687660112452, 0.401312339887548], [0.09975048911968513, 0.9002495108803149]]}}
  - id: network.probabilities.three-levels
    provenance: oracle
    result:
      probabilities:
        - [0.6254309284220384, 0.09354484038321496, 0.2810242311947467]
        - [0.09382628126328146, 0.7662013550603188, 0.13997236367639965]
        - [0.06572108321389689, 0.3975893844234235, 0.5366895323626796]
        - [0.27311214018385876, 0.6717474696909519, 0.05514039012518929]
    mistakes:
      first-response-level-reference: {result: {probabilities: [[0.2810242311947467, 0.6254309284220384, 0.09354484038321496], [0.13997236367639965, 0.09382628126328146, 0.7662013550603188], [0.5366895323626796, 0.06572108321389689, 0.3975893844234235], [0.05514039012518929, 0.27311214018385876, 0.6717474696909519]]}}
  - id: network.probabilities.five-levels
    provenance: oracle
    result:
      probabilities:
        - [0.14426128773321042, 0.043450664868243734, 0.4789643426987982, 0.2152125519539369, 0.11811115274581079]
    mistakes:
      first-response-level-reference: {result: {probabilities: [[0.11811115274581079, 0.14426128773321042, 0.043450664868243734, 0.4789643426987982, 0.2152125519539369]]}}
  - id: network.probabilities.zeros
    provenance: oracle
    result: {probabilities: [[0.3333333333333333, 0.3333333333333333, 0.3333333333333333]]}
  - id: network.probabilities.extreme
    provenance: oracle
    result: {probabilities: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]}
    mistakes:
      first-response-level-reference: {result: {probabilities: [[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
      softmax-overflow: {result: {probabilities: [["nan", 0.0, 0.0], [0.0, "nan", 0.0]]}}
  - id: network.probabilities.large-and-close
    provenance: oracle
    result: {probabilities: [[0.8175744761936437, 0.18242552380635635, 0.0]]}
    mistakes:
      first-response-level-reference: {result: {probabilities: [[0.0, 0.8175744761936437, 0.18242552380635635]]}}
      softmax-overflow: {result: {probabilities: [["nan", "nan", 0.0]]}}
  - id: network.probabilities.very-negative
    provenance: oracle
    result: {probabilities: [[0.0, 0.0, 1.0]]}
    mistakes:
      first-response-level-reference: {result: {probabilities: [[1.0, 0.0, 0.0]]}}
      softmax-shift-without-reference: {result: {probabilities: [[0.0, 0.0, "nan"]]}}
  - id: network.probabilities.rows-far-apart
    provenance: oracle
    result: {probabilities: [[1.0, 0.0], [0.18242552380635635, 0.8175744761936437]]}
    mistakes:
      first-response-level-reference: {result: {probabilities: [[0.0, 1.0], [0.8175744761936437, 0.18242552380635635]]}}
      softmax-overflow: {result: {probabilities: [["nan", 0.0], [0.18242552380635635, 0.8175744761936437]]}}
  - id: network.probabilities.small-last
    provenance: oracle
    result: {probabilities: [[0.8175744761935811, 0.1824255238063424, 7.650553697166529e-14]]}
    mistakes:
      first-response-level-reference: {result: {probabilities: [[7.650553697166529e-14, 0.8175744761935811, 0.1824255238063424]]}}
      last-probability-by-subtraction: {result: {probabilities: [[0.8175744761935811, 0.1824255238063424, 7.649436639667329e-14]]}}
  - id: network.probabilities.tiny
    provenance: oracle
    result:
      probabilities:
        - [2.524580487837466e-88, 0.8175744761936437, 0.18242552380635635]
        - [1.0, 1.9151695967140057e-174, 5.148200222412013e-131]
    mistakes:
      first-response-level-reference: {result: {probabilities: [[0.18242552380635635, 2.524580487837466e-88, 0.8175744761936437], [5.148200222412013e-131, 1.0, 1.9151695967140057e-174]]}}
      last-probability-by-subtraction: {result: {probabilities: [[2.524580487837466e-88, 0.8175744761936437, 0.18242552380635635], [1.0, 1.9151695967140057e-174, 0.0]]}}
  - id: network.probabilities.no-rows
    provenance: oracle
    result: {probabilities: []}
  - id: network.probabilities.ragged
    provenance: oracle
    error: shape_mismatch
  - id: network.log-odds.two-levels
    provenance: oracle
    result: {log_odds: [[1.3862943611198906], [-2.9444389791664403], [-0.6190392084062235]]}
  - id: network.log-odds.four-levels
    provenance: oracle
    result:
      log_odds:
        - [-0.6931471805599453, 0.8109302162163288, 0.2231435513142097]
        - [0.6931471805599453, -2.70805020110221, -1.3217558399823195]
    mistakes:
      log-odds-as-logit: {result: {log_odds: [[-2.197224577336219, -0.2006706954621511, -1.0986122886681098], [0.4054651081081643, -3.8918202981106265, -2.4423470353692043]]}}
  - id: network.log-odds.tiny
    provenance: oracle
    result: {log_odds: [[-460.2293365263574, -1.0986122886681098], [91.18711298788767, 91.59257809599583]]}
    mistakes:
      log-odds-as-logit: {result: {log_odds: [[-460.51701859880916, -1.0986122886681098], [-0.4054651081081643, 0.4054651081081643]]}}
      log-odds-clipped: {result: {log_odds: [[-34.251094322458904, -1.0986122886681098], [33.62248566303653, 34.027950771144695]]}}
    constants:
      log-odds-clipped: [{result: {log_odds: [[-6.620073206530356, -1.0986122886681098], [5.991464547107982, 6.396929655216146]]}}, {result: {log_odds: [[-13.527828485512494, -1.0986122886681098], [12.89921982609012, 13.304684934198283]]}}, {result: {log_odds: [[-20.43558376449463, -1.0986122886681098], [19.806975105072254, 20.21244021318042]]}}, {result: {log_odds: [[-27.343339043476767, -1.0986122886681098], [26.714730384054395, 27.12019549216256]]}}, {result: {log_odds: [[-34.251094322458904, -1.0986122886681098], [33.62248566303653, 34.027950771144695]]}}, {result: {log_odds: [[-41.15884960144104, -1.0986122886681098], [40.530240942018665, 40.93570605012683]]}}, {result: {log_odds: [[-91.81572164731004, -1.0986122886681098], [91.18711298788767, 91.59257809599583]]}}, null]
  - id: network.log-odds.zero-level
    provenance: oracle
    result: {log_odds: [["-inf", 0.8472978603872036]]}
    mistakes:
      log-odds-clipped: {result: {log_odds: [[-33.33480359058475, 0.8472978603872036]]}}
    constants:
      log-odds-clipped: [{result: {log_odds: [[-5.703782474656201, 0.8472978603872036]]}}, {result: {log_odds: [[-12.611537753638338, 0.8472978603872036]]}}, {result: {log_odds: [[-19.519293032620475, 0.8472978603872036]]}}, {result: {log_odds: [[-26.42704831160261, 0.8472978603872036]]}}, {result: {log_odds: [[-33.33480359058475, 0.8472978603872036]]}}, {result: {log_odds: [[-40.242558869566885, 0.8472978603872036]]}}, {result: {log_odds: [[-90.89943091543589, 0.8472978603872036]]}}, {result: {log_odds: [[-707.9922358378401, 0.8472978603872036]]}}]
  - id: network.log-odds.zero-reference
    provenance: oracle
    result: {log_odds: [["inf", "inf"]]}
    mistakes:
      log-odds-as-logit: {result: {log_odds: [[-0.4054651081081643, 0.4054651081081643]]}}
      log-odds-clipped: {result: {log_odds: [[33.62248566303653, 34.027950771144695]]}}
    constants:
      log-odds-clipped: [{result: {log_odds: [[5.991464547107982, 6.396929655216146]]}}, {result: {log_odds: [[12.89921982609012, 13.304684934198283]]}}, {result: {log_odds: [[19.806975105072254, 20.21244021318042]]}}, {result: {log_odds: [[26.714730384054395, 27.12019549216256]]}}, {result: {log_odds: [[33.62248566303653, 34.027950771144695]]}}, {result: {log_odds: [[40.530240942018665, 40.93570605012683]]}}, {result: {log_odds: [[91.18711298788767, 91.59257809599583]]}}, {result: {log_odds: [[708.2799179102919, 708.6853830184001]]}}]
  - id: network.log-odds.both-zero
    provenance: oracle
    result: {log_odds: [[null, "inf"]]}
    mistakes:
      log-odds-as-logit: {result: {log_odds: [["-inf", "inf"]]}}
      log-odds-clipped: {result: {log_odds: [[0.0, 34.538776394910684]]}}
    constants:
      log-odds-clipped: [{result: {log_odds: [[0.0, 6.907755278982137]]}}, {result: {log_odds: [[0.0, 13.815510557964274]]}}, {result: {log_odds: [[0.0, 20.72326583694641]]}}, {result: {log_odds: [[0.0, 27.631021115928547]]}}, {result: {log_odds: [[0.0, 34.538776394910684]]}}, {result: {log_odds: [[0.0, 41.44653167389282]]}}, {result: {log_odds: [[0.0, 92.10340371976183]]}}, {result: {log_odds: [[0.0, 709.1962086421661]]}}]
  - id: network.log-odds.rounded-row
    provenance: oracle
    result: {log_odds: [[1.8008002138802042, 1.1076530333202588], [0.6841874391884735, 1.9369504076838413]]}
    mistakes:
      log-odds-as-logit: {result: {log_odds: [[0.4054651081081643, -0.8472978603872037], [-1.3862943611198906, 0.8472978603872034]]}}
  - id: network.log-odds.no-rows
    provenance: oracle
    result: {log_odds: []}
  - id: network.log-odds.sum-too-low
    provenance: oracle
    error: invalid_argument
    mistakes:
      probability-sum-unchecked: {result: {log_odds: [[0.0], [0.4082188963047855]]}}
  - id: network.log-odds.sum-too-high
    provenance: oracle
    error: invalid_argument
    mistakes:
      probability-sum-unchecked: {result: {log_odds: [[0.4027188824401391]]}}
  - id: network.log-odds.negative
    provenance: oracle
    error: invalid_argument
  - id: network.log-odds.above-one
    provenance: oracle
    error: invalid_argument
  - id: network.log-odds.ragged
    provenance: oracle
    error: shape_mismatch
  - id: network.probabilities.small-last-within-single
    provenance: oracle
    result: {probabilities: [[0.6224593312018546, 0.37754066879814546, 1.7818014012016575e-20]]}
    mistakes:
      first-response-level-reference: {result: {probabilities: [[1.7818014012016575e-20, 0.6224593312018546, 0.37754066879814546]]}}
      last-probability-by-subtraction: {result: {probabilities: [[0.6224593312018546, 0.37754066879814546, 0.0]]}}
