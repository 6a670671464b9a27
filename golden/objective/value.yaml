version: 1
goldens:
  - id: objective.value.one-node
    provenance: oracle
    result: {nll: 2.52850150614799, penalty: 0.6400000000000001, objective: 2.8485015061479904}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 3.2216486867079355, penalty: 0.6400000000000001, objective: 3.5416486867079358}}
      gaussian-no-constant: {result: {nll: -0.3093755602613552, penalty: 0.6400000000000001, objective: 0.010624439738644822}}
      gaussian-sign: {result: {nll: -2.52850150614799, penalty: 0.6400000000000001, objective: -2.2085015061479902}}
      gaussian-unit-variance: {result: {nll: 2.571782159083705, penalty: 0.6400000000000001, objective: 2.8917821590837054}}
      logistic-nodes: {result: {nll: 3.954054261984247, penalty: 0.6400000000000001, objective: 4.274054261984247}}
      node-intercept-dropped: {result: {nll: 2.8270736335359916, penalty: 0.6400000000000001, objective: 3.1470736335359915}}
      node-intercept-first: {result: {nll: 4.45277416025081, penalty: 0.6400000000000001, objective: 4.77277416025081}}
      objective-per-row: {result: {nll: 2.52850150614799, penalty: 0.6400000000000001, objective: 1.584250753073995}}
      output-activated: {result: {nll: 3.00272308879197, penalty: 0.6400000000000001, objective: 3.3227230887919696}}
      output-intercept-dropped: {result: {nll: 2.5815710342148037, penalty: 0.6400000000000001, objective: 2.9015710342148036}}
      penalised-intercept: {result: {nll: 2.52850150614799, penalty: 0.7300000000000001, objective: 2.8935015061479903}}
      penalised-output-weights: {result: {nll: 2.52850150614799, penalty: 2.89, objective: 3.9735015061479904}}
      penalty-reported-with-lambda: {result: {nll: 2.52850150614799, penalty: 0.32000000000000006, objective: 2.8485015061479904}}
      penalty-spares-first-weight: {result: {nll: 2.52850150614799, penalty: 0.09, objective: 2.5735015061479904}}
      squared-penalty-as-norm: {result: {nll: 2.52850150614799, penalty: 0.8, objective: 2.9285015061479904}}
      squared-penalty-half: {result: {nll: 2.52850150614799, penalty: 0.32000000000000006, objective: 2.68850150614799}}
      tanh-half: {result: {nll: 3.2912510187536896, penalty: 0.6400000000000001, objective: 3.61125101875369}}
  - id: objective.value.gaussian
    provenance: oracle
    result: {nll: 10.1058376325615, penalty: 2.6700000000000004, objective: 11.0403376325615}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 10.681201777465061, penalty: 2.6700000000000004, objective: 11.61570177746506}}
      gaussian-no-constant: {result: {nll: 4.430083499742808, penalty: 2.6700000000000004, objective: 5.364583499742808}}
      gaussian-sign: {result: {nll: -10.1058376325615, penalty: 2.6700000000000004, objective: -9.1713376325615}}
      gaussian-unit-variance: {result: {nll: 21.999337347309908, penalty: 2.6700000000000004, objective: 22.933837347309908}}
      logistic-nodes: {result: {nll: 10.216680760167437, penalty: 2.6700000000000004, objective: 11.151180760167437}}
      node-intercept-dropped: {result: {nll: 10.25215032532297, penalty: 2.6700000000000004, objective: 11.18665032532297}}
      node-intercept-first: {result: {nll: 10.292287965116747, penalty: 2.6700000000000004, objective: 11.226787965116747}}
      objective-per-row: {result: {nll: 10.1058376325615, penalty: 2.6700000000000004, objective: 3.4609594081403747}}
      output-activated: {result: {nll: 9.470207363773504, penalty: 2.6700000000000004, objective: 10.404707363773504}}
      output-intercept-dropped: {result: {nll: 9.47214095846143, penalty: 2.6700000000000004, objective: 10.40664095846143}}
      penalised-intercept: {result: {nll: 10.1058376325615, penalty: 3.0, objective: 11.155837632561498}}
      penalised-output-weights: {result: {nll: 10.1058376325615, penalty: 5.52, objective: 12.037837632561498}}
      penalty-reported-with-lambda: {result: {nll: 10.1058376325615, penalty: 0.9345, objective: 11.0403376325615}}
      penalty-spares-first-weight: {result: {nll: 10.1058376325615, penalty: 1.9400000000000002, objective: 10.784837632561498}}
      squared-penalty-as-norm: {result: {nll: 10.1058376325615, penalty: 1.6340134638368193, objective: 10.677742344904386}}
      squared-penalty-half: {result: {nll: 10.1058376325615, penalty: 1.3350000000000002, objective: 10.5730876325615}}
      tanh-half: {result: {nll: 9.802379934428409, penalty: 2.6700000000000004, objective: 10.736879934428408}}
  - id: objective.value.multinomial
    provenance: oracle
    result: {nll: 9.251115802242277, penalty: 2.44, objective: 15.351115802242276}
    mistakes:
      first-response-level-reference: {result: {nll: 3.2269545819322474, penalty: 2.44, objective: 9.326954581932247}}
      logistic-nodes: {result: {nll: 11.813479880024925, penalty: 2.44, objective: 17.913479880024923}}
      multinomial-mean: {result: {nll: 1.8502231604484551, penalty: 2.44, objective: 7.950223160448455}}
      multinomial-sign: {result: {nll: -1.9710815212208521, penalty: 2.44, objective: 4.1289184787791475}}
      node-intercept-dropped: {result: {nll: 9.90798422989053, penalty: 2.44, objective: 16.00798422989053}}
      node-intercept-first: {result: {nll: 7.648207486108199, penalty: 2.44, objective: 13.748207486108198}}
      objective-per-row: {result: {nll: 9.251115802242277, penalty: 2.44, objective: 7.950223160448455}}
      output-activated: {result: {nll: 6.68398879219402, penalty: 2.44, objective: 12.78398879219402}}
      output-intercept-dropped: {result: {nll: 7.1148370935017295, penalty: 2.44, objective: 13.214837093501728}}
      penalised-intercept: {result: {nll: 9.251115802242277, penalty: 2.64, objective: 15.851115802242276}}
      penalised-output-weights: {result: {nll: 9.251115802242277, penalty: 8.07, objective: 29.426115802242276}}
      penalty-reported-with-lambda: {result: {nll: 9.251115802242277, penalty: 6.1, objective: 15.351115802242276}}
      penalty-spares-first-weight: {result: {nll: 9.251115802242277, penalty: 1.9, objective: 14.001115802242277}}
      reference-not-summed: {result: {nll: 4.944392739309953, penalty: 2.44, objective: 11.044392739309954}}
      squared-penalty-as-norm: {result: {nll: 9.251115802242277, penalty: 1.5620499351813308, objective: 13.156240640195604}}
      squared-penalty-half: {result: {nll: 9.251115802242277, penalty: 1.22, objective: 12.301115802242276}}
      tanh-half: {result: {nll: 8.766156168321121, penalty: 2.44, objective: 14.866156168321123}}
  - id: objective.value.two-responses
    provenance: oracle
    result: {nll: 18.552905025025254, penalty: 0.74, objective: 19.73690502502525}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 19.73646683209106, penalty: 0.74, objective: 20.920466832091062}}
      gaussian-no-constant: {result: {nll: 8.620335292592543, penalty: 0.74, objective: 9.804335292592542}}
      gaussian-sign: {result: {nll: -18.552905025025254, penalty: 0.74, objective: -17.368905025025253}}
      gaussian-unit-variance: {result: {nll: 162.38653208334995, penalty: 0.74, objective: 163.57053208334995}}
      incomplete-rows-dropped: {result: {nll: 11.404749719871537, penalty: 0.74, objective: 12.588749719871537}}
      logistic-nodes: {result: {nll: 19.891772067557064, penalty: 0.74, objective: 21.075772067557065}}
      missing-actual-as-zero: {result: {nll: 28.093035190062484, penalty: 0.74, objective: 29.27703519006248}}
      node-intercept-dropped: {result: {nll: 16.21777649969043, penalty: 0.74, objective: 17.401776499690428}}
      node-intercept-first: {result: {nll: 20.141564587442407, penalty: 0.74, objective: 21.325564587442404}}
      objective-per-row: {result: {nll: 18.552905025025254, penalty: 0.74, objective: 4.89458100500505}}
      output-activated: {result: {nll: 17.42763752279332, penalty: 0.74, objective: 18.61163752279332}}
      output-intercept-dropped: {result: {nll: 16.56489636233397, penalty: 0.74, objective: 17.74889636233397}}
      penalised-intercept: {result: {nll: 18.552905025025254, penalty: 2.36, objective: 22.328905025025254}}
      penalised-output-weights: {result: {nll: 18.552905025025254, penalty: 4.24, objective: 25.336905025025253}}
      penalty-reported-with-lambda: {result: {nll: 18.552905025025254, penalty: 1.184, objective: 19.73690502502525}}
      penalty-spares-first-weight: {result: {nll: 18.552905025025254, penalty: 1.62, objective: 21.144905025025253}}
      pooled-sse: {result: {nll: 23.221362319658713, penalty: 0.74, objective: 24.405362319658714}}
      squared-penalty-as-norm: {result: {nll: 18.552905025025254, penalty: 0.8602325267042626, objective: 19.92927706775207}}
      squared-penalty-half: {result: {nll: 18.552905025025254, penalty: 0.37, objective: 19.144905025025253}}
      tanh-half: {result: {nll: 18.309779122553042, penalty: 0.74, objective: 19.493779122553043}}
      total-averaged: {result: {nll: 9.276452512512627, penalty: 0.74, objective: 10.460452512512626}}
  - id: objective.value.lambda-zero
    provenance: oracle
    result: {nll: 8.194225094412936, penalty: 0.08000000000000002, objective: 8.194225094412936}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 8.769589239316497, penalty: 0.08000000000000002, objective: 8.769589239316497}}
      gaussian-no-constant: {result: {nll: 2.518470961594245, penalty: 0.08000000000000002, objective: 2.518470961594245}}
      gaussian-sign: {result: {nll: -8.194225094412936, penalty: 0.08000000000000002, objective: -8.194225094412936}}
      gaussian-unit-variance: {result: {nll: 10.72120866274602, penalty: 0.08000000000000002, objective: 10.72120866274602}}
      logistic-nodes: {result: {nll: 8.563941872211014, penalty: 0.08000000000000002, objective: 8.563941872211014}}
      node-intercept-dropped: {result: {nll: 8.52824638971442, penalty: 0.08000000000000002, objective: 8.52824638971442}}
      node-intercept-first: {result: {nll: 9.903488284548894, penalty: 0.08000000000000002, objective: 9.903488284548894}}
      objective-per-row: {result: {nll: 8.194225094412936, penalty: 0.08000000000000002, objective: 2.048556273603234}}
      output-activated: {result: {nll: 8.299775861424852, penalty: 0.08000000000000002, objective: 8.299775861424852}}
      output-intercept-dropped: {result: {nll: 8.85727611387356, penalty: 0.08000000000000002, objective: 8.85727611387356}}
      penalised-intercept: {result: {nll: 8.194225094412936, penalty: 0.57, objective: 8.194225094412936}}
      penalised-output-weights: {result: {nll: 8.194225094412936, penalty: 2.33, objective: 8.194225094412936}}
      penalty-reported-with-lambda: {result: {nll: 8.194225094412936, penalty: 0.0, objective: 8.194225094412936}}
      penalty-spares-first-weight: {result: {nll: 8.194225094412936, penalty: 0.5299999999999999, objective: 8.194225094412936}}
      squared-penalty-as-norm: {result: {nll: 8.194225094412936, penalty: 0.282842712474619, objective: 8.194225094412936}}
      squared-penalty-half: {result: {nll: 8.194225094412936, penalty: 0.04000000000000001, objective: 8.194225094412936}}
      tanh-half: {result: {nll: 8.444546651326636, penalty: 0.08000000000000002, objective: 8.444546651326636}}
  - id: objective.value.no-rows
    provenance: oracle
    result: {nll: 0.0, penalty: 0.6400000000000001, objective: 0.32000000000000006}
    mistakes:
      penalised-intercept: {result: {nll: 0.0, penalty: 0.7300000000000001, objective: 0.36500000000000005}}
      penalised-output-weights: {result: {nll: 0.0, penalty: 2.89, objective: 1.445}}
      penalty-reported-with-lambda: {result: {nll: 0.0, penalty: 0.32000000000000006, objective: 0.32000000000000006}}
      penalty-spares-first-weight: {result: {nll: 0.0, penalty: 0.09, objective: 0.045}}
      squared-penalty-as-norm: {result: {nll: 0.0, penalty: 0.8, objective: 0.4}}
      squared-penalty-half: {result: {nll: 0.0, penalty: 0.32000000000000006, objective: 0.16000000000000003}}
  - id: objective.value.perfect
    provenance: oracle
    result: {nll: "-inf", penalty: 0.6400000000000001, objective: "-inf"}
    mistakes:
      gaussian-sign: {result: {nll: "inf", penalty: 0.6400000000000001, objective: "inf"}}
      gaussian-unit-variance: {result: {nll: 1.8378770664093456, penalty: 0.6400000000000001, objective: 2.1578770664093456}}
      output-activated: {result: {nll: 3.6665757214736803, penalty: 0.6400000000000001, objective: 3.9865757214736806}}
      output-intercept-dropped: {result: {nll: 4.6704585301576556, penalty: 0.6400000000000001, objective: 4.990458530157656}}
      penalised-intercept: {result: {nll: "-inf", penalty: 0.7300000000000001, objective: "-inf"}}
      penalty-reported-with-lambda: {result: {nll: "-inf", penalty: 0.32000000000000006, objective: "-inf"}}
      penalty-spares-first-weight: {result: {nll: "-inf", penalty: 0.09, objective: "-inf"}}
      squared-penalty-as-norm: {result: {nll: "-inf", penalty: 0.8, objective: "-inf"}}
      squared-penalty-half: {result: {nll: "-inf", penalty: 0.32000000000000006, objective: "-inf"}}
      sse-floored: {result: {nll: -25.486291230079146, penalty: 0.6400000000000001, objective: -25.16629123007915}}
    constants:
      sse-floored: [{result: {nll: -4.763025393132737, penalty: 0.6400000000000001, objective: -4.443025393132737}}, {result: {nll: -11.670780672114875, penalty: 0.6400000000000001, objective: -11.350780672114874}}, {result: {nll: -18.57853595109701, penalty: 0.6400000000000001, objective: -18.25853595109701}}, {result: {nll: -25.486291230079146, penalty: 0.6400000000000001, objective: -25.16629123007915}}, {result: {nll: -32.39404650906128, penalty: 0.6400000000000001, objective: -32.07404650906128}}, {result: {nll: -39.30180178804342, penalty: 0.6400000000000001, objective: -38.98180178804342}}, {result: {nll: -89.95867383391243, penalty: 0.6400000000000001, objective: -89.63867383391242}}, {result: {nll: -707.0514787563167, penalty: 0.6400000000000001, objective: -706.7314787563166}}]
  - id: objective.value.penguins
    provenance: oracle
    result: {nll: 2.6446303680616494, penalty: 1.6500000000000001, objective: 2.809630368061649}
    mistakes:
      first-response-level-reference: {result: {nll: 10.806594905705152, penalty: 1.6500000000000001, objective: 10.971594905705153}}
      logistic-nodes: {result: {nll: 5.618299128436387, penalty: 1.6500000000000001, objective: 5.783299128436387}}
      multinomial-mean: {result: {nll: 0.44077172801027487, penalty: 1.6500000000000001, objective: 0.6057717280102749}}
      multinomial-sign: {result: {nll: 16.160186418920436, penalty: 1.6500000000000001, objective: 16.325186418920435}}
      node-intercept-dropped: {result: {nll: 2.7073213133606884, penalty: 1.6500000000000001, objective: 2.8723213133606884}}
      node-intercept-first: {result: {nll: 7.236991420411775, penalty: 1.6500000000000001, objective: 7.401991420411775}}
      objective-per-row: {result: {nll: 2.6446303680616494, penalty: 1.6500000000000001, objective: 0.6057717280102749}}
      output-activated: {result: {nll: 3.9907238051636513, penalty: 1.6500000000000001, objective: 4.155723805163651}}
      output-intercept-dropped: {result: {nll: 3.01546882948703, penalty: 1.6500000000000001, objective: 3.18046882948703}}
      penalised-intercept: {result: {nll: 2.6446303680616494, penalty: 1.9900000000000002, objective: 2.8436303680616493}}
      penalised-output-weights: {result: {nll: 2.6446303680616494, penalty: 9.120000000000001, objective: 3.5566303680616493}}
      penalty-reported-with-lambda: {result: {nll: 2.6446303680616494, penalty: 0.16500000000000004, objective: 2.809630368061649}}
      penalty-spares-first-weight: {result: {nll: 2.6446303680616494, penalty: 1.02, objective: 2.7466303680616493}}
      reference-not-summed: {result: {nll: 0.48137787064398374, penalty: 1.6500000000000001, objective: 0.6463778706439838}}
      squared-penalty-as-norm: {result: {nll: 2.6446303680616494, penalty: 1.284523257866513, objective: 2.7730826938483006}}
      squared-penalty-half: {result: {nll: 2.6446303680616494, penalty: 0.8250000000000001, objective: 2.7271303680616494}}
      tanh-half: {result: {nll: 3.843924941634744, penalty: 1.6500000000000001, objective: 4.008924941634744}}
  - id: objective.value.robust-absolute
    provenance: oracle
    result: {nll: 9.56264305628353, penalty: 1.7, objective: 10.157643056283531}
    mistakes:
      gaussian-node-half: {result: {nll: 9.552992094738201, penalty: 1.7, objective: 10.1479920947382}}
      laplacian-half-n: {result: {nll: 4.781321528141765, penalty: 1.7, objective: 5.376321528141766}}
      laplacian-no-two: {result: {nll: 6.79005433404375, penalty: 1.7, objective: 7.385054334043749}}
      laplacian-sign: {result: {nll: -9.56264305628353, penalty: 1.7, objective: -8.967643056283531}}
      logistic-nodes: {result: {nll: 9.56402548429862, penalty: 1.7, objective: 10.15902548429862}}
      node-intercept-dropped: {result: {nll: 9.745745082244765, penalty: 1.7, objective: 10.340745082244766}}
      node-intercept-first: {result: {nll: 9.582633065024597, penalty: 1.7, objective: 10.177633065024596}}
      objective-per-row: {result: {nll: 9.56264305628353, penalty: 1.7, objective: 2.9856607640708828}}
      one-activation-a-layer: {result: {nll: 9.549271711084057, penalty: 1.7, objective: 10.144271711084055}}
      output-activated: {result: {nll: 9.569537974924174, penalty: 1.7, objective: 10.164537974924173}}
      output-intercept-dropped: {result: {nll: 9.569479442328358, penalty: 1.7, objective: 10.164479442328357}}
      penalised-intercept: {result: {nll: 9.56264305628353, penalty: 3.2, objective: 10.682643056283531}}
      penalised-output-weights: {result: {nll: 9.56264305628353, penalty: 4.0, objective: 10.96264305628353}}
      penalty-reported-with-lambda: {result: {nll: 9.56264305628353, penalty: 0.595, objective: 10.157643056283531}}
      penalty-spares-first-weight: {result: {nll: 9.56264305628353, penalty: 2.6, objective: 10.47264305628353}}
      residual-smoothed-shifted: {result: {nll: 9.562641064997432, penalty: 1.7, objective: 10.157641064997433}}
      robust-ignored: {result: {nll: 8.921090883732386, penalty: 1.7, objective: 9.516090883732385}}
      tanh-half: {result: {nll: 9.594162199850972, penalty: 1.7, objective: 10.189162199850971}}
    constants:
      residual-smoothed: [{result: {nll: 9.56327216964689, penalty: 1.7, objective: 10.15827216964689}}, {result: {nll: 9.562643685546997, penalty: 1.7, objective: 10.157643685546997}}, {result: {nll: 9.562643056912794, penalty: 1.7, objective: 10.157643056912795}}, {result: {nll: 9.562643056284161, penalty: 1.7, objective: 10.15764305628416}}, null, null, null, null]
      residual-smoothed-shifted: [{result: {nll: 9.542743703266702, penalty: 1.7, objective: 10.137743703266702}}, {result: {nll: 9.560651903811394, penalty: 1.7, objective: 10.155651903811393}}, {result: {nll: 9.562443928996604, penalty: 1.7, objective: 10.157443928996605}}, {result: {nll: 9.562623143434573, penalty: 1.7, objective: 10.157623143434574}}, {result: {nll: 9.562641064997432, penalty: 1.7, objective: 10.157641064997433}}, {result: {nll: 9.56264285715491, penalty: 1.7, objective: 10.15764285715491}}, {result: {nll: 9.562643036370668, penalty: 1.7, objective: 10.157643036370668}}, {result: {nll: 9.562643054292245, penalty: 1.7, objective: 10.157643054292244}}, {result: {nll: 9.562643056084402, penalty: 1.7, objective: 10.157643056084403}}, {result: {nll: 9.562643056263617, penalty: 1.7, objective: 10.157643056263618}}, {result: {nll: 9.562643056281539, penalty: 1.7, objective: 10.15764305628154}}]
  - id: objective.value.mixed-decay
    provenance: oracle
    result: {nll: 22.633475438656884, penalty: 1.5123606665930913, objective: 24.448308238568593}
    mistakes:
      activations-grouped: {result: {nll: 18.663080639343697, penalty: 1.5123606665930913, objective: 20.477913439255406}}
      continuous-outputs-first: {result: {nll: 24.57159058453889, penalty: 1.5123606665930913, objective: 26.386423384450598}}
      decay-as-squared: {result: {nll: 22.633475438656884, penalty: 2.3600000000000003, objective: 25.465475438656885}}
      decay-of-sum: {result: {nll: 22.633475438656884, penalty: 0.7023809523809524, objective: 23.476332581514026}}
      first-response-level-reference: {result: {nll: 22.638179450139496, penalty: 1.5123606665930913, objective: 24.453012250051206}}
      gaussian-n-minus-1: {result: {nll: 23.24167310081913, penalty: 1.5123606665930913, objective: 25.05650590073084}}
      gaussian-no-constant: {result: {nll: 18.376659839042865, penalty: 1.5123606665930913, objective: 20.191492638954575}}
      gaussian-node-half: {result: {nll: 23.230759580488517, penalty: 1.5123606665930913, objective: 25.045592380400226}}
      gaussian-sign: {result: {nll: 5.898602046238783, penalty: 1.5123606665930913, objective: 7.713434846150492}}
      gaussian-unit-variance: {result: {nll: 40.262952891982145, penalty: 1.5123606665930913, objective: 42.07778569189386}}
      incomplete-rows-dropped: {result: {nll: 5.6136439187276475, penalty: 1.5123606665930913, objective: 7.428476718639357}}
      laplacian-half-n: {result: {nll: 17.88963465769675, penalty: 1.5123606665930913, objective: 19.70446745760846}}
      laplacian-no-two: {result: {nll: 20.55403389697705, penalty: 1.5123606665930913, objective: 22.36886669688876}}
      laplacian-sign: {result: {nll: 3.6581123148163512, penalty: 1.5123606665930913, objective: 5.472945114728061}}
      linear-rectified: {result: {nll: 22.93648632128916, penalty: 1.5123606665930913, objective: 24.75131912120087}}
      logistic-nodes: {result: {nll: 20.257615780182533, penalty: 1.5123606665930913, objective: 22.072448580094242}}
      missing-actual-as-zero: {result: {nll: 30.4568409644756, penalty: 1.5123606665930913, objective: 32.27167376438731}}
      multinomial-mean: {result: {nll: 19.447903984971838, penalty: 1.5123606665930913, objective: 21.26273678488355}}
      multinomial-sign: {result: {nll: 26.456400732388385, penalty: 1.5123606665930913, objective: 28.271233532300094}}
      node-intercept-dropped: {result: {nll: 22.79157709555146, penalty: 1.5123606665930913, objective: 24.60640989546317}}
      node-intercept-first: {result: {nll: 19.120412219715494, penalty: 1.5123606665930913, objective: 20.935245019627203}}
      objective-per-row: {result: {nll: 22.633475438656884, penalty: 1.5123606665930913, objective: 7.47320165957593}}
      one-activation-a-layer: {result: {nll: 20.11391746041452, penalty: 1.5123606665930913, objective: 21.92875026032623}}
      output-activated: {result: {nll: 18.771400330637984, penalty: 1.5123606665930913, objective: 20.586233130549694}}
      output-intercept-dropped: {result: {nll: 19.156273880807703, penalty: 1.5123606665930913, objective: 20.971106680719412}}
      outputs-by-response-index: {result: {nll: 19.45430310727454, penalty: 1.5123606665930913, objective: 21.26913590718625}}
      penalised-intercept: {result: {nll: 22.633475438656884, penalty: 2.7575543538240814, objective: 25.942540663245783}}
      penalised-output-weights: {result: {nll: 22.633475438656884, penalty: 4.596446483198673, objective: 28.149211218495292}}
      penalty-first-layer-only: {result: {nll: 22.633475438656884, penalty: 0.07692307692307693, objective: 22.725783130964576}}
      penalty-reported-with-lambda: {result: {nll: 22.633475438656884, penalty: 1.8148327999117095, objective: 24.448308238568593}}
      penalty-spares-first-weight: {result: {nll: 22.633475438656884, penalty: 1.9001434720229555, objective: 24.91364760508443}}
      reference-not-summed: {result: {nll: 22.292171277852454, penalty: 1.5123606665930913, objective: 24.107004077764163}}
      residual-smoothed-shifted: {result: {nll: 22.63347474847566, penalty: 1.5123606665930913, objective: 24.44830754838737}}
      robust-ignored: {result: {nll: 21.971104809757932, penalty: 1.5123606665930913, objective: 23.78593760966964}}
      second-layer-no-intercept: {result: {nll: 23.382265619953365, penalty: 1.5123606665930913, objective: 25.197098419865075}}
      second-layer-reads-sums: {result: {nll: 22.623478222188524, penalty: 1.5123606665930913, objective: 24.438311022100233}}
      tanh-half: {result: {nll: 21.954332978219078, penalty: 1.5123606665930913, objective: 23.769165778130787}}
      total-averaged: {result: {nll: 7.544491812885628, penalty: 1.5123606665930913, objective: 9.359324612797337}}
    constants:
      residual-smoothed: [{result: {nll: 22.633567362131295, penalty: 1.5123606665930913, objective: 24.448400162043004}}, {result: {nll: 22.633475530584295, penalty: 1.5123606665930913, objective: 24.448308330496005}}, {result: {nll: 22.63347543874881, penalty: 1.5123606665930913, objective: 24.44830823866052}}, {result: {nll: 22.633475438656976, penalty: 1.5123606665930913, objective: 24.448308238568686}}, null, null, null, null]
      residual-smoothed-shifted: [{result: {nll: 22.62657488880504, penalty: 1.5123606665930913, objective: 24.44140768871675}}, {result: {nll: 22.632785269963097, penalty: 1.5123606665930913, objective: 24.447618069874807}}, {result: {nll: 22.633406420658403, penalty: 1.5123606665930913, objective: 24.448239220570112}}, {result: {nll: 22.633468536845754, penalty: 1.5123606665930913, objective: 24.448301336757464}}, {result: {nll: 22.63347474847566, penalty: 1.5123606665930913, objective: 24.44830754838737}}, {result: {nll: 22.63347536963876, penalty: 1.5123606665930913, objective: 24.44830816955047}}, {result: {nll: 22.633475431755073, penalty: 1.5123606665930913, objective: 24.448308231666783}}, {result: {nll: 22.633475437966702, penalty: 1.5123606665930913, objective: 24.44830823787841}}, {result: {nll: 22.633475438587865, penalty: 1.5123606665930913, objective: 24.448308238499575}}, {result: {nll: 22.63347543864998, penalty: 1.5123606665930913, objective: 24.44830823856169}}, {result: {nll: 22.633475438656195, penalty: 1.5123606665930913, objective: 24.448308238567904}}]
  - id: objective.value.none
    provenance: oracle
    result: {nll: 9.094545555325807, penalty: 0.0, objective: 9.094545555325807}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 9.669909700229368, penalty: 0.0, objective: 9.669909700229368}}
      gaussian-no-constant: {result: {nll: 3.4187914225071165, penalty: 0.0, objective: 3.4187914225071165}}
      gaussian-sign: {result: {nll: -9.094545555325807, penalty: 0.0, objective: -9.094545555325807}}
      gaussian-unit-variance: {result: {nll: 14.726996928241805, penalty: 0.0, objective: 14.726996928241805}}
      logistic-nodes: {result: {nll: 9.128457466285731, penalty: 0.0, objective: 9.128457466285731}}
      no-penalty-as-squared: {result: {nll: 9.094545555325807, penalty: 0.8500000000000001, objective: 11.644545555325807}}
      node-intercept-dropped: {result: {nll: 9.984642400306283, penalty: 0.0, objective: 9.984642400306283}}
      node-intercept-first: {result: {nll: 9.903698284405833, penalty: 0.0, objective: 9.903698284405833}}
      objective-per-row: {result: {nll: 9.094545555325807, penalty: 0.0, objective: 2.2736363888314517}}
      output-activated: {result: {nll: 9.062795954543246, penalty: 0.0, objective: 9.062795954543246}}
      output-intercept-dropped: {result: {nll: 8.822400924665695, penalty: 0.0, objective: 8.822400924665695}}
      tanh-half: {result: {nll: 9.42853997298767, penalty: 0.0, objective: 9.42853997298767}}
  - id: objective.value.frequencies
    provenance: oracle
    result: {nll: 13.647630978025665, penalty: 1.26, objective: 14.088630978025666}
    mistakes:
      frequencies-as-weights: {result: {nll: 8.353366057005836, penalty: 1.26, objective: 8.794366057005837}}
      frequencies-ignored: {result: {nll: 9.193930974869838, penalty: 1.26, objective: 9.634930974869839}}
      frequencies-truncated: {result: {nll: 12.52153980600284, penalty: 1.26, objective: 12.962539806002841}}
      gaussian-n-minus-1: {result: {nll: 14.199475390546581, penalty: 1.26, objective: 14.64047539054658}}
      gaussian-no-constant: {result: {nll: 5.843469045399965, penalty: 1.26, objective: 6.284469045399965}}
      gaussian-sign: {result: {nll: -13.647630978025665, penalty: 1.26, objective: -13.206630978025666}}
      gaussian-unit-variance: {result: {nll: 28.077277741073722, penalty: 1.26, objective: 28.51827774107372}}
      logistic-nodes: {result: {nll: 13.420842694131627, penalty: 1.26, objective: 13.861842694131628}}
      node-intercept-dropped: {result: {nll: 13.476578959737093, penalty: 1.26, objective: 13.917578959737094}}
      node-intercept-first: {result: {nll: 12.649998661625782, penalty: 1.26, objective: 13.090998661625783}}
      objective-per-row: {result: {nll: 13.647630978025665, penalty: 1.26, objective: 3.852907744506416}}
      output-activated: {result: {nll: 13.280964345496113, penalty: 1.26, objective: 13.721964345496112}}
      output-intercept-dropped: {result: {nll: 13.883313084989934, penalty: 1.26, objective: 14.324313084989935}}
      penalised-intercept: {result: {nll: 13.647630978025665, penalty: 2.43, objective: 14.498130978025666}}
      penalised-output-weights: {result: {nll: 13.647630978025665, penalty: 4.43, objective: 15.198130978025665}}
      penalty-reported-with-lambda: {result: {nll: 13.647630978025665, penalty: 0.44099999999999995, objective: 14.088630978025666}}
      penalty-spares-first-weight: {result: {nll: 13.647630978025665, penalty: 1.75, objective: 14.260130978025666}}
      squared-penalty-as-norm: {result: {nll: 13.647630978025665, penalty: 1.1224972160321824, objective: 14.040505003636929}}
      squared-penalty-half: {result: {nll: 13.647630978025665, penalty: 0.63, objective: 13.868130978025665}}
      tanh-half: {result: {nll: 12.852181836794417, penalty: 1.26, objective: 13.293181836794417}}
  - id: objective.value.negative-lambda
    provenance: oracle
    error: invalid_argument
  - id: objective.value.unknown-penalty
    provenance: oracle
    error: invalid_argument
  - id: objective.value.row-count
    provenance: oracle
    error: shape_mismatch
  - id: objective.value.output-count
    provenance: oracle
    error: shape_mismatch
  - id: objective.value.output-count-no-rows
    provenance: oracle
    error: shape_mismatch
  - id: objective.value.extra-output
    provenance: oracle
    error: shape_mismatch
  - id: objective.value.design-length
    provenance: oracle
    error: shape_mismatch
  - id: objective.offset.gaussian
    provenance: oracle
    result: {nll: 9.050152009747956, penalty: 0.8499999999999999, objective: 9.347652009747955}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 9.625516154651518, penalty: 0.8499999999999999, objective: 9.923016154651517}}
      gaussian-no-constant: {result: {nll: 3.3743978769292644, penalty: 0.8499999999999999, objective: 3.6718978769292643}}
      gaussian-sign: {result: {nll: -9.050152009747956, penalty: 0.8499999999999999, objective: -8.752652009747955}}
      gaussian-unit-variance: {result: {nll: 14.484397426469469, penalty: 0.8499999999999999, objective: 14.78189742646947}}
      logistic-nodes: {result: {nll: 9.594091324996057, penalty: 0.8499999999999999, objective: 9.891591324996057}}
      node-intercept-dropped: {result: {nll: 8.775720112232428, penalty: 0.8499999999999999, objective: 9.073220112232427}}
      node-intercept-first: {result: {nll: 9.156282679704457, penalty: 0.8499999999999999, objective: 9.453782679704457}}
      objective-per-row: {result: {nll: 9.050152009747956, penalty: 0.8499999999999999, objective: 2.560038002436989}}
      offsets-ignored: {result: {nll: 10.572671999255551, penalty: 0.8499999999999999, objective: 10.87017199925555}}
      offsets-subtracted: {result: {nll: 11.76543533237408, penalty: 0.8499999999999999, objective: 12.062935332374082}}
      output-activated: {result: {nll: 7.479485642109651, penalty: 0.8499999999999999, objective: 7.7769856421096515}}
      output-intercept-dropped: {result: {nll: 8.377097441251966, penalty: 0.8499999999999999, objective: 8.674597441251967}}
      penalised-intercept: {result: {nll: 9.050152009747956, penalty: 1.65, objective: 9.627652009747955}}
      penalised-output-weights: {result: {nll: 9.050152009747956, penalty: 4.220000000000001, objective: 10.527152009747955}}
      penalty-reported-with-lambda: {result: {nll: 9.050152009747956, penalty: 0.29749999999999993, objective: 9.347652009747955}}
      penalty-spares-first-weight: {result: {nll: 9.050152009747956, penalty: 0.8, objective: 9.330152009747955}}
      squared-penalty-as-norm: {result: {nll: 9.050152009747956, penalty: 0.9219544457292886, objective: 9.372836065753207}}
      squared-penalty-half: {result: {nll: 9.050152009747956, penalty: 0.42499999999999993, objective: 9.198902009747956}}
      tanh-half: {result: {nll: 8.47739804036336, penalty: 0.8499999999999999, objective: 8.77489804036336}}
  - id: objective.offset.multinomial
    provenance: oracle
    result: {nll: 3.7864494749640776, penalty: 0.2, objective: 3.8564494749640774}
    mistakes:
      first-response-level-reference: {result: {nll: 1.820211566498114, penalty: 0.2, objective: 1.890211566498114}}
      logistic-nodes: {result: {nll: 3.7016265190599817, penalty: 0.2, objective: 3.7716265190599816}}
      multinomial-mean: {result: {nll: 1.2621498249880259, penalty: 0.2, objective: 1.332149824988026}}
      multinomial-sign: {result: {nll: 4.4526808202261146, penalty: 0.2, objective: 4.522680820226115}}
      node-intercept-dropped: {result: {nll: 3.86952469441322, penalty: 0.2, objective: 3.9395246944132203}}
      node-intercept-first: {result: {nll: 4.233963564982584, penalty: 0.2, objective: 4.303963564982585}}
      objective-per-row: {result: {nll: 3.7864494749640776, penalty: 0.2, objective: 1.332149824988026}}
      offsets-ignored: {result: {nll: 3.6046080936470446, penalty: 0.2, objective: 3.6746080936470444}}
      offsets-subtracted: {result: {nll: 4.946291714973411, penalty: 0.2, objective: 5.016291714973411}}
      output-activated: {result: {nll: 3.7811086096078537, penalty: 0.2, objective: 3.851108609607854}}
      output-intercept-dropped: {result: {nll: 4.640015866730296, penalty: 0.2, objective: 4.710015866730296}}
      penalised-intercept: {result: {nll: 3.7864494749640776, penalty: 0.54, objective: 3.9754494749640776}}
      penalised-output-weights: {result: {nll: 3.7864494749640776, penalty: 1.9000000000000001, objective: 4.451449474964077}}
      penalty-reported-with-lambda: {result: {nll: 3.7864494749640776, penalty: 0.07, objective: 3.8564494749640774}}
      penalty-spares-first-weight: {result: {nll: 3.7864494749640776, penalty: 0.33999999999999997, objective: 3.9054494749640773}}
      reference-not-summed: {result: {nll: 2.8314752494354463, penalty: 0.2, objective: 2.901475249435446}}
      squared-penalty-as-norm: {result: {nll: 3.7864494749640776, penalty: 0.447213595499958, objective: 3.9429742333890627}}
      squared-penalty-half: {result: {nll: 3.7864494749640776, penalty: 0.1, objective: 3.8214494749640773}}
      tanh-half: {result: {nll: 3.700043733723123, penalty: 0.2, objective: 3.7700437337231234}}
  - id: objective.offset.mixed
    provenance: oracle
    result: {nll: 18.057748158880045, penalty: 0.36, objective: 18.183748158880046}
    mistakes:
      continuous-outputs-first: {result: {nll: 20.64368919906974, penalty: 0.36, objective: 20.769689199069738}}
      first-response-level-reference: {result: {nll: 19.194394831960988, penalty: 0.36, objective: 19.32039483196099}}
      gaussian-n-minus-1: {result: {nll: 18.665945821042293, penalty: 0.36, objective: 18.791945821042294}}
      gaussian-no-constant: {result: {nll: 13.800932559266029, penalty: 0.36, objective: 13.926932559266028}}
      gaussian-sign: {result: {nll: 4.751961442824532, penalty: 0.36, objective: 4.877961442824532}}
      gaussian-unit-variance: {result: {nll: 21.57181742429798, penalty: 0.36, objective: 21.69781742429798}}
      incomplete-rows-dropped: {result: {nll: 3.0813116062643138, penalty: 0.36, objective: 3.207311606264314}}
      laplacian-half-n: {result: {nll: 14.034525107994607, penalty: 0.36, objective: 14.160525107994607}}
      laplacian-no-two: {result: {nll: 15.97830661720021, penalty: 0.36, objective: 16.104306617200212}}
      laplacian-sign: {result: {nll: 1.9648559553382885, penalty: 0.36, objective: 2.0908559553382884}}
      logistic-nodes: {result: {nll: 17.840426524935207, penalty: 0.36, objective: 17.966426524935205}}
      missing-actual-as-zero: {result: {nll: 22.970527672929695, penalty: 0.36, objective: 23.096527672929692}}
      multinomial-mean: {result: {nll: 15.818809026159107, penalty: 0.36, objective: 15.944809026159106}}
      multinomial-sign: {result: {nll: 25.76998990993137, penalty: 0.36, objective: 25.895989909931366}}
      node-intercept-dropped: {result: {nll: 18.414307219477692, penalty: 0.36, objective: 18.54030721947769}}
      node-intercept-first: {result: {nll: 18.276292008678297, penalty: 0.36, objective: 18.402292008678298}}
      objective-per-row: {result: {nll: 18.057748158880045, penalty: 0.36, objective: 4.640437039720012}}
      offsets-ignored: {result: {nll: 20.772146340660882, penalty: 0.36, objective: 20.898146340660883}}
      offsets-subtracted: {result: {nll: 24.466371814357807, penalty: 0.36, objective: 24.592371814357808}}
      output-activated: {result: {nll: 17.09165059759486, penalty: 0.36, objective: 17.21765059759486}}
      output-intercept-dropped: {result: {nll: 17.234383128696482, penalty: 0.36, objective: 17.36038312869648}}
      outputs-by-response-index: {result: {nll: 15.612637482315895, penalty: 0.36, objective: 15.738637482315895}}
      penalised-intercept: {result: {nll: 18.057748158880045, penalty: 1.17, objective: 18.467248158880047}}
      penalised-output-weights: {result: {nll: 18.057748158880045, penalty: 6.06, objective: 20.178748158880047}}
      penalty-reported-with-lambda: {result: {nll: 18.057748158880045, penalty: 0.12599999999999997, objective: 18.183748158880046}}
      penalty-spares-first-weight: {result: {nll: 18.057748158880045, penalty: 0.81, objective: 18.341248158880045}}
      reference-not-summed: {result: {nll: 17.75385449646229, penalty: 0.36, objective: 17.879854496462286}}
      residual-smoothed-shifted: {result: {nll: 18.05774704303689, penalty: 0.36, objective: 18.18374704303689}}
      robust-ignored: {result: {nll: 18.13210575067916, penalty: 0.36, objective: 18.25810575067916}}
      squared-penalty-as-norm: {result: {nll: 18.057748158880045, penalty: 0.6, objective: 18.267748158880046}}
      squared-penalty-half: {result: {nll: 18.057748158880045, penalty: 0.18, objective: 18.120748158880048}}
      tanh-half: {result: {nll: 17.792928597911754, penalty: 0.36, objective: 17.91892859791175}}
      total-averaged: {result: {nll: 6.019249386293349, penalty: 0.36, objective: 6.145249386293349}}
    constants:
      residual-smoothed: [{result: {nll: 18.058463501937204, penalty: 0.36, objective: 18.184463501937206}}, {result: {nll: 18.05774887569994, penalty: 0.36, objective: 18.18374887569994}}, {result: {nll: 18.05774815959687, penalty: 0.36, objective: 18.183748159596867}}, {result: {nll: 18.057748158880763, penalty: 0.36, objective: 18.183748158880764}}, null, null, null, null]
      residual-smoothed-shifted: [{result: {nll: 18.046640853697077, penalty: 0.36, objective: 18.172640853697075}}, {result: {nll: 18.056632824732766, penalty: 0.36, objective: 18.182632824732767}}, {result: {nll: 18.05763657960684, penalty: 0.36, objective: 18.18363657960684}}, {result: {nll: 18.05773700049433, penalty: 0.36, objective: 18.183737000494332}}, {result: {nll: 18.05774704303689, penalty: 0.36, objective: 18.18374704303689}}, {result: {nll: 18.057748047295686, penalty: 0.36, objective: 18.183748047295683}}, {result: {nll: 18.05774814772161, penalty: 0.36, objective: 18.18374814772161}}, {result: {nll: 18.057748157764202, penalty: 0.36, objective: 18.183748157764203}}, {result: {nll: 18.05774815876846, penalty: 0.36, objective: 18.183748158768463}}, {result: {nll: 18.057748158868886, penalty: 0.36, objective: 18.183748158868887}}, {result: {nll: 18.05774815887893, penalty: 0.36, objective: 18.18374815887893}}]
  - id: objective.offset.row-count
    provenance: oracle
    error: shape_mismatch
  - id: objective.offset.extra-row
    provenance: oracle
    error: shape_mismatch
  - id: objective.offset.row-length
    provenance: oracle
    error: shape_mismatch
