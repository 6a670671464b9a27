version: 1
goldens:
  - id: measures.null.gaussian
    provenance: oracle
    result: {nll: 13.72314536428359}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 14.281004242569114}}
      gaussian-no-constant: {result: {nll: 6.628452698260227}}
      gaussian-sign: {result: {nll: -13.72314536428359}}
      gaussian-unit-variance: {result: {nll: 40.02869266602337}}
      null-n-minus-1: {result: {nll: 13.781004242569114}}
  - id: measures.null.gaussian-missing
    provenance: oracle
    result: {nll: 10.589749129836138}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 11.197946791998385}}
      gaussian-no-constant: {result: {nll: 6.33293353022212}}
      gaussian-sign: {result: {nll: -10.589749129836138}}
      gaussian-unit-variance: {result: {nll: 105.00681559961401}}
      missing-actual-as-zero: {result: {nll: 19.304725940455032}}
      null-n-minus-1: {result: {nll: 10.697946791998385}}
  - id: measures.null.gaussian-negative
    provenance: oracle
    result: {nll: -17.07464789949464}
    mistakes:
      gaussian-n-minus-1: {result: {nll: -16.466450237332392}}
      gaussian-no-constant: {result: {nll: -21.331463499108658}}
      gaussian-sign: {result: {nll: 17.07464789949464}}
      gaussian-unit-variance: {result: {nll: 2.756816599614018}}
      null-n-minus-1: {result: {nll: -16.966450237332392}}
    constants:
      sse-floored: [{result: {nll: -7.752735751861352}}, null, null, null, null, null, null, null]
  - id: measures.null.gaussian-large-offset
    provenance: oracle
    result: {nll: 6.892452610011039}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 7.500650272173285}}
      gaussian-no-constant: {result: {nll: 2.63563701039702}}
      gaussian-sign: {result: {nll: -6.892452610011039}}
      gaussian-unit-variance: {result: {nll: 11.450148932795235}}
      null-n-minus-1: {result: {nll: 7.000650272173285}}
  - id: measures.null.gaussian-tiny
    provenance: oracle
    result: {nll: -131.0034252684654}
    mistakes:
      gaussian-n-minus-1: {result: {nll: -130.39522760630317}}
      gaussian-no-constant: {result: {nll: -135.26024086807942}}
      gaussian-sign: {result: {nll: 131.0034252684654}}
      gaussian-unit-variance: {result: {nll: 2.756815599614018}}
      null-n-minus-1: {result: {nll: -130.89522760630317}}
      sse-floored: {result: {nll: -38.83763450728097}}
    constants:
      sse-floored: [{result: {nll: -7.752735751861352}}, {result: {nll: -18.114368670334557}}, {result: {nll: -28.476001588807762}}, {result: {nll: -38.83763450728097}}, {result: {nll: -49.19926742575417}}, {result: {nll: -59.56090034422738}}, null, null]
  - id: measures.null.constant
    provenance: oracle
    result: {nll: "-inf"}
    mistakes:
      constant-null-finite: {result: {nll: -112.1919107344568}}
      gaussian-sign: {result: {nll: "inf"}}
      gaussian-unit-variance: {result: {nll: 2.756815599614018}}
      missing-actual-as-zero: {result: {nll: -6.882539106300834}}
      sse-floored: {result: {nll: -38.83763450728097}}
    constants:
      sse-floored: [{result: {nll: -7.752735751861352}}, {result: {nll: -18.114368670334557}}, {result: {nll: -28.476001588807762}}, {result: {nll: -38.83763450728097}}, {result: {nll: -49.19926742575417}}, {result: {nll: -59.56090034422738}}, {result: {nll: -135.54620841303088}}, {result: {nll: -1061.1854157966372}}]
  - id: measures.null.one-row
    provenance: oracle
    result: {nll: "-inf"}
    mistakes:
      gaussian-n-minus-1: {result: {nll: "nan"}}
      gaussian-sign: {result: {nll: "inf"}}
      gaussian-unit-variance: {result: {nll: 0.9189385332046728}}
      null-n-minus-1: {result: {nll: "nan"}}
      sse-floored: {result: {nll: -12.396572024759601}}
    constants:
      sse-floored: [{result: {nll: -2.0349391062863957}}, {result: {nll: -5.488816745777465}}, {result: {nll: -8.942694385268533}}, {result: {nll: -12.396572024759601}}, {result: {nll: -15.85044966425067}}, {result: {nll: -19.30432730374174}}, {result: {nll: -44.63276332667624}}, {result: {nll: -353.1791657878784}}]
  - id: measures.null.no-rows
    provenance: oracle
    result: {nll: 0.0}
    mistakes:
      missing-actual-as-zero: {result: {nll: "-inf"}}
  - id: measures.null.categorical
    provenance: oracle
    result: {nll: 6.68989923778774}
    mistakes:
      null-uniform: {result: {nll: 7.690286020676768}}
  - id: measures.null.unseen-level
    provenance: oracle
    result: {nll: 2.2493405784752336}
    mistakes:
      missing-actual-as-zero: {result: {nll: 3.365058335046282}}
      null-empty-level-nan: {result: {nll: "nan"}}
      null-uniform: {result: {nll: 5.545177444479562}}
  - id: measures.null.one-level-seen
    provenance: oracle
    result: {nll: 0.0}
    mistakes:
      null-empty-level-nan: {result: {nll: "nan"}}
      null-uniform: {result: {nll: 2.0794415416798357}}
  - id: measures.null.categorical-no-rows
    provenance: oracle
    result: {nll: 0.0}
  - id: measures.null.unknown-label
    provenance: oracle
    error: unknown_level
  - id: measures.null.repeated-level
    provenance: oracle
    error: invalid_argument
  - id: measures.null.gaussian-frequencies
    provenance: oracle
    result: {nll: 18.080719143264968}
    mistakes:
      frequencies-as-weights: {result: {nll: 12.097612027418768}}
      frequencies-ignored: {result: {nll: 13.72314536428359}}
      frequencies-truncated: {result: {nll: 16.83540510442695}}
      gaussian-n-minus-1: {result: {nll: 18.62364491842026}}
      gaussian-no-constant: {result: {nll: 8.857618677434598}}
      gaussian-sign: {result: {nll: -18.080719143264968}}
      gaussian-unit-variance: {result: {nll: 55.577331235061145}}
      mean-unweighted: {result: {nll: 18.236395752529397}}
      null-n-minus-1: {result: {nll: 18.12364491842026}}
  - id: measures.null.categorical-frequencies
    provenance: oracle
    result: {nll: 1.4725292521033206}
    mistakes:
      frequencies-ignored: {result: {nll: 4.1588830833596715}}
      frequencies-truncated: {result: {nll: 0.0}}
      null-empty-level-nan: {result: {nll: "nan"}}
      null-uniform: {result: {nll: 4.119796082505411}}
  - id: measures.null.constant-but-for-absent-row
    provenance: oracle
    result: {nll: "-inf"}
    mistakes:
      constant-null-finite: {result: {nll: -112.1919107344568}}
      frequencies-ignored: {result: {nll: 7.795263739259248}}
      gaussian-sign: {result: {nll: "inf"}}
      gaussian-unit-variance: {result: {nll: 2.756815599614018}}
      sse-floored: {result: {nll: -38.83763450728097}}
    constants:
      sse-floored: [{result: {nll: -7.752735751861352}}, {result: {nll: -18.114368670334557}}, {result: {nll: -28.476001588807762}}, {result: {nll: -38.83763450728097}}, {result: {nll: -49.19926742575417}}, {result: {nll: -59.56090034422738}}, {result: {nll: -135.54620841303088}}, {result: {nll: -1061.1854157966372}}]
  - id: measures.null.constant-uneven-frequencies
    provenance: oracle
    result: {nll: "-inf"}
    mistakes:
      gaussian-sign: {result: {nll: "inf"}}
      gaussian-unit-variance: {result: {nll: 1.2865139464865418}}
      sse-floored: {result: {nll: -17.590731400298292}}
    constants:
      sse-floored: [{result: {nll: -3.0844453144358033}}, {result: {nll: -7.9198740097233}}, {result: {nll: -12.755302705010795}}, {result: {nll: -17.590731400298292}}, {result: {nll: -22.42616009558579}}, {result: {nll: -27.261588790873283}}, {result: {nll: -62.72139922298159}}, {result: {nll: -494.6863626686646}}]
  - id: measures.null.penguins
    provenance: oracle
    result: {nll: 3.365058335046282}
    mistakes:
      missing-actual-as-zero: {result: {nll: 4.187887120096801}}
      null-uniform: {result: {nll: 3.4657359027997265}}
  - id: measures.null-robust.odd
    provenance: oracle
    result: {nll: 19.5617533230747}
    mistakes:
      laplacian-half-n: {result: {nll: 9.78087666153735}}
      laplacian-no-two: {result: {nll: 16.096017420274972}}
      laplacian-sign: {result: {nll: -19.5617533230747}}
      median-as-scale: {result: {nll: 22.872407888133708}}
      residual-smoothed: {result: {nll: 19.561764193281363}}
      residual-smoothed-shifted: {result: {nll: 19.561752888292137}}
      robust-null-gaussian: {result: {nll: 20.658829203546443}}
      robust-null-mean: {result: {nll: 20.84001747247222}}
    constants:
      residual-smoothed: [{result: {nll: 19.56525467678643}}, {result: {nll: 19.561862082870103}}, {result: {nll: 19.56175676039717}}, {result: {nll: 19.561753431770416}}, {result: {nll: 19.56175332651196}}, {result: {nll: 19.561753323183396}}, null, null]
      residual-smoothed-shifted: [{result: {nll: 19.5574101437793}}, {result: {nll: 19.561318586893105}}, {result: {nll: 19.56170984527806}}, {result: {nll: 19.561748975253256}}, {result: {nll: 19.561752888292137}}, {result: {nll: 19.561753279596438}}, {result: {nll: 19.561753318726872}}, {result: {nll: 19.561753322639916}}, {result: {nll: 19.561753323031223}}, {result: {nll: 19.561753323070352}}, {result: {nll: 19.561753323074264}}]
  - id: measures.null-robust.even
    provenance: oracle
    result: {nll: 23.057817114009485}
    mistakes:
      laplacian-half-n: {result: {nll: 11.528908557004742}}
      laplacian-no-two: {result: {nll: 18.898934030649812}}
      laplacian-sign: {result: {nll: -23.057817114009485}}
      median-as-scale: {result: {nll: 30.256627474604603}}
      residual-smoothed: {result: {nll: 23.057828765429168}}
      residual-smoothed-shifted: {result: {nll: 23.05781653148528}}
      robust-null-gaussian: {result: {nll: 24.27535584934493}}
      robust-null-mean: {result: {nll: 23.924184143300845}}
    constants:
      residual-smoothed: [{result: {nll: 23.061594678909312}}, {result: {nll: 23.05793371228694}}, {result: {nll: 23.05782079830989}}, {result: {nll: 23.05781723051443}}, {result: {nll: 23.05781711769369}}, {result: {nll: 23.05781711412599}}, null, null]
      residual-smoothed-shifted: [{result: {nll: 23.051998506369422}}, {result: {nll: 23.057234656023134}}, {result: {nll: 23.057758862245088}}, {result: {nll: 23.057811288773394}}, {result: {nll: 23.05781653148528}}, {result: {nll: 23.05781705575706}}, {result: {nll: 23.057817108184242}}, {result: {nll: 23.05781711342696}}, {result: {nll: 23.05781711395123}}, {result: {nll: 23.057817114003658}}, {result: {nll: 23.057817114008902}}]
  - id: measures.null-robust.tied-median
    provenance: oracle
    result: {nll: 22.26856965192845}
    mistakes:
      laplacian-half-n: {result: {nll: 11.134284825964224}}
      laplacian-no-two: {result: {nll: 17.41653938800883}}
      laplacian-sign: {result: {nll: -22.26856965192845}}
      median-as-scale: {result: {nll: 35.852030263919616}}
      residual-smoothed: {result: {nll: 22.268659974409175}}
      residual-smoothed-shifted: {result: {nll: 22.268568974509108}}
      robust-null-gaussian: {result: {nll: 23.128190145202144}}
      robust-null-mean: {result: {nll: 23.370628046274987}}
    constants:
      residual-smoothed: [{result: {nll: 22.297122129344235}}, {result: {nll: 22.269472867742035}}, {result: {nll: 22.268598214426355}}, {result: {nll: 22.268570555154245}}, {result: {nll: 22.268569680490955}}, {result: {nll: 22.268569652831673}}, null, null]
      residual-smoothed-shifted: [{result: {nll: 22.26179701119688}}, {result: {nll: 22.267892248078795}}, {result: {nll: 22.268501910147993}}, {result: {nll: 22.26856287773645}}, {result: {nll: 22.268568974509108}}, {result: {nll: 22.268569584186512}}, {result: {nll: 22.268569645154255}}, {result: {nll: 22.268569651251028}}, {result: {nll: 22.268569651860705}}, {result: {nll: 22.268569651921673}}, {result: {nll: 22.26856965192777}}]
  - id: measures.null-robust.missing
    provenance: oracle
    result: {nll: 8.977290494070619}
    mistakes:
      laplacian-half-n: {result: {nll: 4.4886452470353095}}
      laplacian-no-two: {result: {nll: 6.897848952390783}}
      laplacian-sign: {result: {nll: -8.977290494070619}}
      median-as-scale: {result: {nll: 13.079441541679836}}
      missing-actual-as-zero: {result: {nll: 14.317766166719343}}
      residual-smoothed: {result: {nll: 8.977317767209634}}
      residual-smoothed-shifted: {result: {nll: 8.977289948616077}}
      robust-null-gaussian: {result: {nll: 8.799598744179491}}
      robust-null-mean: {result: {nll: 9.238324625039509}}
    constants:
      residual-smoothed: [{result: {nll: 8.985955931459817}}, {result: {nll: 8.97756326251396}}, {result: {nll: 8.977299118505412}}, {result: {nll: 8.977290766797932}}, {result: {nll: 8.977290502695013}}, {result: {nll: 8.977290494343345}}, null, null]
      residual-smoothed-shifted: [{result: {nll: 8.971836350809387}}, {result: {nll: 8.976745043513546}}, {result: {nll: 8.977235948655924}}, {result: {nll: 8.977285039525562}}, {result: {nll: 8.977289948616077}}, {result: {nll: 8.977290439525165}}, {result: {nll: 8.977290488616074}}, {result: {nll: 8.977290493525164}}, {result: {nll: 8.977290494016072}}, {result: {nll: 8.977290494065164}}, {result: {nll: 8.977290494070074}}]
  - id: measures.null-robust.constant
    provenance: oracle
    result: {nll: "-inf"}
    mistakes:
      laplacian-sign: {result: {nll: "inf"}}
      median-as-scale: {result: {nll: "nan"}}
      residual-smoothed: {result: {nll: -15.034386382832475}}
      sad-floored: {result: {nll: -53.262042231857095}}
    constants:
      residual-smoothed: [{result: {nll: -3.5214609178622465}}, {result: {nll: -10.429216196844383}}, {result: {nll: -17.33697147582652}}, {result: {nll: -24.244726754808656}}, {result: {nll: -31.152482033790793}}, {result: {nll: -38.060237312772934}}, {result: {nll: -88.71710935864193}}, {result: {nll: -705.8099142810462}}]
      sad-floored: [{result: {nll: -11.815510557964274}}, {result: {nll: -25.631021115928547}}, {result: {nll: -39.44653167389282}}, {result: {nll: -53.262042231857095}}, {result: {nll: -67.07755278982137}}, {result: {nll: -80.89306334778564}}, {result: {nll: -182.20680743952366}}, {result: {nll: -1416.3924172843322}}]
  - id: measures.null-robust.no-rows
    provenance: oracle
    result: {nll: 0.0}
  - id: measures.null-robust.heavy-last
    provenance: oracle
    result: {nll: 21.103037819601226}
    mistakes:
      frequencies-as-weights: {result: {nll: 13.769388141476817}}
      frequencies-ignored: {result: {nll: 10.818992368953701}}
      frequencies-truncated: {result: {nll: 20.17911873203647}}
      laplacian-half-n: {result: {nll: 10.551518909800613}}
      laplacian-no-two: {result: {nll: 15.904433965401637}}
      laplacian-sign: {result: {nll: -21.103037819601226}}
      median-as-scale: {result: {nll: 24.767992051654932}}
      median-unweighted: {result: {nll: 24.35832642374288}}
      residual-smoothed: {result: {nll: 21.10318455795288}}
      residual-smoothed-shifted: {result: {nll: 21.10303684134036}}
      robust-null-gaussian: {result: {nll: 20.728829483217876}}
      robust-null-mean: {result: {nll: 22.470449495555886}}
    constants:
      residual-smoothed: [{result: {nll: 21.149363113096836}}, {result: {nll: 21.10450513303259}}, {result: {nll: 21.103084222510752}}, {result: {nll: 21.103039286992452}}, {result: {nll: 21.103037866004215}}, {result: {nll: 21.103037821068618}}, null, null]
      residual-smoothed-shifted: [{result: {nll: 21.09325540098989}}, {result: {nll: 21.102059560605348}}, {result: {nll: 21.10293999353298}}, {result: {nll: 21.10302803699272}}, {result: {nll: 21.10303684134036}}, {result: {nll: 21.10303772177514}}, {result: {nll: 21.10303780981862}}, {result: {nll: 21.103037818622965}}, {result: {nll: 21.1030378195034}}, {result: {nll: 21.103037819591446}}, {result: {nll: 21.10303781960025}}]
  - id: measures.null-robust.heavy-first
    provenance: oracle
    result: {nll: 6.480375729376579}
    mistakes:
      frequencies-as-weights: {result: {nll: 9.668264079146578}}
      frequencies-ignored: {result: {nll: 12.788898309344878}}
      frequencies-truncated: {result: {nll: "-inf"}}
      laplacian-half-n: {result: {nll: 3.2401878646882896}}
      laplacian-no-two: {result: {nll: 5.007437970686695}}
      laplacian-sign: {result: {nll: -6.480375729376579}}
      median-as-scale: {result: {nll: "nan"}}
      median-unweighted: {result: {nll: 7.1157116882512215}}
      residual-smoothed: {result: {nll: 6.480404706639293}}
      residual-smoothed-shifted: {result: {nll: 6.480375471800825}}
      robust-null-gaussian: {result: {nll: 6.364932134162541}}
      robust-null-mean: {result: {nll: 6.60183735878647}}
    constants:
      residual-smoothed: [{result: {nll: 6.489538122235915}}, {result: {nll: 6.480665501101871}}, {result: {nll: 6.480384892793797}}, {result: {nll: 6.480376019149305}}, {result: {nll: 6.480375738539997}}, {result: {nll: 6.480375729666352}}, null, null]
      residual-smoothed-shifted: [{result: {nll: 6.477800287348216}}, {result: {nll: 6.480118156765376}}, {result: {nll: 6.480349971832276}}, {result: {nll: 6.480373153619317}}, {result: {nll: 6.480375471800825}}, {result: {nll: 6.4803757036190035}}, {result: {nll: 6.480375726800822}}, {result: {nll: 6.480375729119003}}, {result: {nll: 6.480375729350821}}, {result: {nll: 6.480375729374003}}, {result: {nll: 6.480375729376322}}]
  - id: measures.null-robust.just-past-half
    provenance: oracle
    result: {nll: 12.695039941582488}
    mistakes:
      frequencies-as-weights: {result: {nll: 10.006124747451109}}
      frequencies-ignored: {result: {nll: 8.375278407684165}}
      frequencies-truncated: {result: {nll: 8.375278407684165}}
      laplacian-half-n: {result: {nll: 6.347519970791244}}
      laplacian-no-two: {result: {nll: 9.749164424202721}}
      laplacian-sign: {result: {nll: -12.695039941582488}}
      median-as-scale: {result: {nll: 13.144186594932334}}
      median-unweighted: {result: {nll: 12.960751458753158}}
      residual-smoothed: {result: {nll: 12.695101635082963}}
      residual-smoothed-shifted: {result: {nll: 12.695039393195396}}
      robust-null-gaussian: {result: {nll: 12.072155902915902}}
      robust-null-mean: {result: {nll: 12.93796320040227}}
    constants:
      residual-smoothed: [{result: {nll: 12.714544316872846}}, {result: {nll: 12.695656872273872}}, {result: {nll: 12.695059450790682}}, {result: {nll: 12.695040558517967}}, {result: {nll: 12.695039961091702}}, {result: {nll: 12.695039942199424}}, null, null]
      residual-smoothed-shifted: [{result: {nll: 12.689556533403966}}, {result: {nll: 12.694491559094576}}, {result: {nll: 12.694985102918881}}, {result: {nll: 12.695034457711982}}, {result: {nll: 12.695039393195396}}, {result: {nll: 12.695039886743778}}, {result: {nll: 12.695039936098617}}, {result: {nll: 12.695039941034102}}, {result: {nll: 12.69503994152765}}, {result: {nll: 12.695039941577004}}, {result: {nll: 12.69503994158194}}]
  - id: measures.null-robust.exactly-half
    provenance: oracle
    result: {nll: 19.815510557964274}
    mistakes:
      frequencies-as-weights: {result: {nll: 14.83220080440884}}
      frequencies-ignored: {result: {nll: 16.89773067065087}}
      frequencies-truncated: {result: {nll: 14.584613060910305}}
      laplacian-half-n: {result: {nll: 9.907755278982137}}
      laplacian-no-two: {result: {nll: 15.656627474604603}}
      laplacian-sign: {result: {nll: -19.815510557964274}}
      median-as-scale: {result: {nll: 23.317766166719345}}
      residual-smoothed: {result: {nll: 19.81555055917121}}
      residual-smoothed-shifted: {result: {nll: 19.815509757964353}}
      robust-null-gaussian: {result: {nll: 18.916042725063843}}
    constants:
      residual-smoothed: [{result: {nll: 19.828280073249324}}, {result: {nll: 19.81591067865035}}, {result: {nll: 19.81552320719561}}, {result: {nll: 19.815510957964396}}, {result: {nll: 19.815510570613384}}, {result: {nll: 19.815510558364274}}, null, null]
      residual-smoothed-shifted: [{result: {nll: 19.807518640290887}}, {result: {nll: 19.814710638671823}}, {result: {nll: 19.815430558771233}}, {result: {nll: 19.815502557972344}}, {result: {nll: 19.815509757964353}}, {result: {nll: 19.815510477964274}}, {result: {nll: 19.815510549964273}}, {result: {nll: 19.815510557164274}}, {result: {nll: 19.815510557884274}}, {result: {nll: 19.815510557956273}}, {result: {nll: 19.815510557963474}}]
  - id: measures.null-robust.not-robust
    provenance: oracle
    result: {nll: 20.658829203546443}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 21.21668808183197}}
      gaussian-no-constant: {result: {nll: 13.56413653752308}}
      gaussian-sign: {result: {nll: -20.658829203546443}}
      gaussian-unit-variance: {result: {nll: 572.4946926660234}}
      null-n-minus-1: {result: {nll: 20.71668808183197}}
