version: 1
goldens:
  - id: measures.undefined.constant-response
    provenance: oracle
    result: {generalized_r2: null, entropy_r2: null}
    mistakes:
      undefined-r2-zero: {result: {generalized_r2: 0.0, entropy_r2: 0.0}}
  - id: measures.undefined.constant-and-perfect
    provenance: oracle
    result: {generalized_r2: null, entropy_r2: null}
    mistakes:
      undefined-r2-zero: {result: {generalized_r2: 0.0, entropy_r2: 0.0}}
  - id: measures.undefined.infinite-null
    provenance: oracle
    result: {generalized_r2: null, entropy_r2: null}
    mistakes:
      undefined-r2-zero: {result: {generalized_r2: 0.0, entropy_r2: 0.0}}
  - id: measures.undefined.infinite-categorical-null
    provenance: oracle
    result: {generalized_r2: null, entropy_r2: null}
    mistakes:
      undefined-r2-zero: {result: {generalized_r2: 0.0, entropy_r2: 0.0}}
  - id: measures.undefined.one-level
    provenance: oracle
    result: {generalized_r2: null, entropy_r2: null}
    mistakes:
      undefined-r2-zero: {result: {generalized_r2: 0.0, entropy_r2: 0.0}}
  - id: measures.undefined.one-level-and-perfect
    provenance: oracle
    result: {generalized_r2: null, entropy_r2: null}
    mistakes:
      undefined-r2-zero: {result: {generalized_r2: 0.0, entropy_r2: 0.0}}
  - id: measures.undefined.one-level-and-impossible
    provenance: oracle
    result: {generalized_r2: null, entropy_r2: null}
    mistakes:
      undefined-r2-zero: {result: {generalized_r2: 0.0, entropy_r2: 0.0}}
  - id: measures.undefined.perfect
    provenance: oracle
    result: {generalized_r2: 1.0, entropy_r2: null}
    mistakes:
      infinite-nll-undefined: {result: {generalized_r2: null, entropy_r2: null}}
      undefined-r2-zero: {result: {generalized_r2: 1.0, entropy_r2: 0.0}}
  - id: measures.undefined.perfect-and-zero-null
    provenance: oracle
    result: {generalized_r2: 1.0, entropy_r2: null}
    mistakes:
      infinite-nll-undefined: {result: {generalized_r2: null, entropy_r2: null}}
      undefined-r2-zero: {result: {generalized_r2: 1.0, entropy_r2: 0.0}}
  - id: measures.undefined.continuous-infinite
    provenance: oracle
    result: {generalized_r2: "-inf", entropy_r2: null}
    mistakes:
      infinite-nll-undefined: {result: {generalized_r2: null, entropy_r2: null}}
      undefined-r2-zero: {result: {generalized_r2: "-inf", entropy_r2: 0.0}}
  - id: measures.undefined.categorical-infinite
    provenance: oracle
    result: {generalized_r2: "-inf", entropy_r2: "-inf"}
    mistakes:
      infinite-nll-undefined: {result: {generalized_r2: null, entropy_r2: null}}
  - id: measures.undefined.continuous-zero-null
    provenance: oracle
    result: {generalized_r2: 0.5276334472589853, entropy_r2: null}
    mistakes:
      r2-no-two: {result: {generalized_r2: 0.3127107212090278, entropy_r2: null}}
      r2-rescaled-continuous: {result: {generalized_r2: "inf", entropy_r2: null}}
      undefined-r2-zero: {result: {generalized_r2: 0.5276334472589853, entropy_r2: 0.0}}
  - id: measures.undefined.two-equal-rows
    provenance: oracle
    result: {generalized_r2: null}
    mistakes:
      gaussian-unit-variance: {result: {generalized_r2: -0.8682459574322224}}
      sse-floored: {result: {generalized_r2: -1249999999999.0}}
      undefined-r2-zero: {result: {generalized_r2: 0.0}}
    constants:
      sse-floored: [{result: {generalized_r2: -1249.0}}, {result: {generalized_r2: -1249999.0}}, {result: {generalized_r2: -1249999999.0}}, {result: {generalized_r2: -1249999999999.0}}, {result: {generalized_r2: -1249999999999999.0}}, {result: {generalized_r2: -1.25e+18}}, {result: {generalized_r2: -1.25e+40}}, {result: {generalized_r2: -1.25e+308}}]
  - id: measures.undefined.constant-predicted-exactly
    provenance: oracle
    result: {generalized_r2: null}
    mistakes:
      constant-null-finite: {result: {generalized_r2: 1.0}}
      gaussian-unit-variance: {result: {generalized_r2: 0.0}}
      sse-floored: {result: {generalized_r2: 0.0}}
      undefined-r2-zero: {result: {generalized_r2: 0.0}}
    constants:
      sse-floored: [{result: {generalized_r2: 0.0}}, {result: {generalized_r2: 0.0}}, {result: {generalized_r2: 0.0}}, {result: {generalized_r2: 0.0}}, {result: {generalized_r2: 0.0}}, {result: {generalized_r2: 0.0}}, {result: {generalized_r2: 0.0}}, {result: {generalized_r2: 0.0}}]
  - id: measures.undefined.perfect-predictions
    provenance: oracle
    result: {generalized_r2: 1.0}
    mistakes:
      gaussian-sign: {result: {generalized_r2: "-inf"}}
      gaussian-unit-variance: {result: {generalized_r2: 0.9975212478233336}}
      infinite-nll-undefined: {result: {generalized_r2: null}}
    constants:
      sse-floored: [{result: {generalized_r2: 0.9999444444444444}}, {result: {generalized_r2: 0.9999999444444444}}, {result: {generalized_r2: 0.9999999999444444}}, {result: {generalized_r2: 0.9999999999999445}}, null, null, null, null]
  - id: measures.undefined.report-constant
    provenance: oracle
    result:
      n: 3.0
      nll: -0.4228617837219365
      null_nll: "-inf"
      generalized_r2: null
      entropy_r2: null
      rmse: 0.2101586702153082
      mad: 0.18333333333333332
      sse: 0.1325
    mistakes:
      constant-null-finite: {result: {n: 3.0, nll: -0.4228617837219365, null_nll: -112.1919107344568, generalized_r2: -2.2932644458528822e+32, entropy_r2: 0.9962309066584775, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}
      gaussian-n-minus-1: {result: {n: 3.0, nll: 0.18533587844031005, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}
      gaussian-no-constant: {result: {n: 3.0, nll: -4.679677383335955, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}
      gaussian-sign: {result: {n: 3.0, nll: 0.4228617837219365, null_nll: "inf", generalized_r2: null, entropy_r2: null, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}
      gaussian-unit-variance: {result: {n: 3.0, nll: 2.823065599614018, null_nll: 2.756815599614018, generalized_r2: -0.04515653312870869, entropy_r2: -0.02403134979694531, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}
      mad-as-median: {result: {n: 3.0, nll: -0.4228617837219365, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 0.2101586702153082, mad: 0.19999999999999998, sse: 0.1325}}
      rmse-n-minus-1: {result: {n: 3.0, nll: -0.4228617837219365, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 0.257390753524675, mad: 0.18333333333333332, sse: 0.1325}}
      sse-floored: {result: {n: 3.0, nll: -0.4228617837219365, null_nll: -38.83763450728097, generalized_r2: -132499999999.0, entropy_r2: 0.9891120613011932, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}
      undefined-r2-zero: {result: {n: 3.0, nll: -0.4228617837219365, null_nll: "-inf", generalized_r2: 0.0, entropy_r2: 0.0, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}
    constants:
      sse-floored: [{result: {n: 3.0, nll: -0.4228617837219365, null_nll: -7.752735751861352, generalized_r2: -131.5, entropy_r2: 0.9454564430858602, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}, {result: {n: 3.0, nll: -0.4228617837219365, null_nll: -18.114368670334557, generalized_r2: -132499.0, entropy_r2: 0.9766560021263978, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}, {result: {n: 3.0, nll: -0.4228617837219365, null_nll: -28.476001588807762, generalized_r2: -132499999.0, entropy_r2: 0.9851502401977622, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}, {result: {n: 3.0, nll: -0.4228617837219365, null_nll: -38.83763450728097, generalized_r2: -132499999999.0, entropy_r2: 0.9891120613011932, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}, {result: {n: 3.0, nll: -0.4228617837219365, null_nll: -49.19926742575417, generalized_r2: -132499999999998.98, entropy_r2: 0.991405120322979, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}, {result: {n: 3.0, nll: -0.4228617837219365, null_nll: -59.56090034422738, generalized_r2: -1.3249999999999998e+17, entropy_r2: 0.9929003460109226, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}, {result: {n: 3.0, nll: -0.4228617837219365, null_nll: -135.54620841303088, generalized_r2: -1.3250000000000001e+39, entropy_r2: 0.9968803127090549, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}, {result: {n: 3.0, nll: -0.4228617837219365, null_nll: -1061.1854157966372, generalized_r2: -1.325e+307, entropy_r2: 0.9996015194164684, rmse: 0.2101586702153082, mad: 0.18333333333333332, sse: 0.1325}}]
  - id: measures.undefined.report-perfect
    provenance: oracle
    result:
      n: 3.0
      nll: "-inf"
      null_nll: 6.944454803456101
      generalized_r2: 1.0
      entropy_r2: null
      rmse: 0.0
      mad: 0.0
      sse: 0.0
    mistakes:
      gaussian-n-minus-1: {result: {n: 3.0, nll: "-inf", null_nll: 7.552652465618348, generalized_r2: 1.0, entropy_r2: null, rmse: 0.0, mad: 0.0, sse: 0.0}}
      gaussian-no-constant: {result: {n: 3.0, nll: "-inf", null_nll: 2.6876392038420827, generalized_r2: 1.0, entropy_r2: null, rmse: 0.0, mad: 0.0, sse: 0.0}}
      gaussian-sign: {result: {n: 3.0, nll: "inf", null_nll: -6.944454803456101, generalized_r2: "-inf", entropy_r2: null, rmse: 0.0, mad: 0.0, sse: 0.0}}
      gaussian-unit-variance: {result: {n: 3.0, nll: 2.756815599614018, null_nll: 11.756815599614018, generalized_r2: 0.9975212478233336, entropy_r2: 0.7655134099658307, rmse: 0.0, mad: 0.0, sse: 0.0}}
      infinite-nll-undefined: {result: {n: 3.0, nll: "-inf", null_nll: 6.944454803456101, generalized_r2: null, entropy_r2: null, rmse: 0.0, mad: 0.0, sse: 0.0}}
      null-n-minus-1: {result: {n: 3.0, nll: "-inf", null_nll: 7.052652465618348, generalized_r2: 1.0, entropy_r2: null, rmse: 0.0, mad: 0.0, sse: 0.0}}
      sse-floored: {result: {n: 3.0, nll: -38.83763450728097, null_nll: 6.944454803456101, generalized_r2: 0.9999999999999445, entropy_r2: 6.592611026563574, rmse: 0.0, mad: 0.0, sse: 0.0}}
      undefined-r2-zero: {result: {n: 3.0, nll: "-inf", null_nll: 6.944454803456101, generalized_r2: 1.0, entropy_r2: 0.0, rmse: 0.0, mad: 0.0, sse: 0.0}}
    constants:
      sse-floored: [{result: {n: 3.0, nll: -7.752735751861352, null_nll: 6.944454803456101, generalized_r2: 0.9999444444444444, entropy_r2: 2.116392282948258, rmse: 0.0, mad: 0.0, sse: 0.0}}, {result: {n: 3.0, nll: -18.114368670334557, null_nll: 6.944454803456101, generalized_r2: 0.9999999444444444, entropy_r2: 3.6084651974866966, rmse: 0.0, mad: 0.0, sse: 0.0}}, {result: {n: 3.0, nll: -28.476001588807762, null_nll: 6.944454803456101, generalized_r2: 0.9999999999444444, entropy_r2: 5.100538112025135, rmse: 0.0, mad: 0.0, sse: 0.0}}, {result: {n: 3.0, nll: -38.83763450728097, null_nll: 6.944454803456101, generalized_r2: 0.9999999999999445, entropy_r2: 6.592611026563574, rmse: 0.0, mad: 0.0, sse: 0.0}}, {result: {n: 3.0, nll: -49.19926742575417, null_nll: 6.944454803456101, generalized_r2: 0.9999999999999999, entropy_r2: 8.084683941102012, rmse: 0.0, mad: 0.0, sse: 0.0}}, {result: {n: 3.0, nll: -59.56090034422738, null_nll: 6.944454803456101, generalized_r2: 1.0, entropy_r2: 9.576756855640452, rmse: 0.0, mad: 0.0, sse: 0.0}}, {result: {n: 3.0, nll: -135.54620841303088, null_nll: 6.944454803456101, generalized_r2: 1.0, entropy_r2: 20.518624895589003, rmse: 0.0, mad: 0.0, sse: 0.0}}, {result: {n: 3.0, nll: -1061.1854157966372, null_nll: 6.944454803456101, generalized_r2: 1.0, entropy_r2: 153.81047192768955, rmse: 0.0, mad: 0.0, sse: 0.0}}]
  - id: measures.undefined.report-robust-constant
    provenance: oracle
    result:
      n: 2.0
      nll: 4.505525936990736
      null_nll: "-inf"
      generalized_r2: null
      entropy_r2: null
      rmse: 1.7677669529663689
      mad: 1.75
      sse: 6.25
    mistakes:
      laplacian-half-n: {result: {n: 2.0, nll: 2.252762968495368, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}
      laplacian-no-two: {result: {n: 2.0, nll: 3.1192315758708453, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}
      laplacian-sign: {result: {n: 2.0, nll: -4.505525936990736, null_nll: "inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}
      median-as-scale: {result: {n: 2.0, nll: 4.505525936990736, null_nll: 3.58351893845611, generalized_r2: -1.5143315892194573, entropy_r2: -0.2572909518183975, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}
      residual-smoothed: {result: {n: 2.0, nll: 4.50552594032407, null_nll: -15.034386382832475, generalized_r2: -306250000.0208333, entropy_r2: 1.2996813987346272, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}
      residual-smoothed-shifted: {result: {n: 2.0, nll: 4.5055247941336, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}
      rmse-n-minus-1: {result: {n: 2.0, nll: 4.505525936990736, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 2.5, mad: 1.75, sse: 6.25}}
      robust-ignored: {result: {n: 2.0, nll: 3.97731134959771, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}
      sad-floored: {result: {n: 2.0, nll: 4.505525936990736, null_nll: -53.262042231857095, generalized_r2: -1.225e+25, entropy_r2: 1.0845916857145197, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}
      undefined-r2-zero: {result: {n: 2.0, nll: 4.505525936990736, null_nll: "-inf", generalized_r2: 0.0, entropy_r2: 0.0, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}
    constants:
      residual-smoothed: [{result: {n: 2.0, nll: 4.505859212467616, null_nll: -3.5214609178622465, generalized_r2: -3062.5208262466736, entropy_r2: 2.2795425868883314, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505526270324012, null_nll: -10.429216196844383, generalized_r2: -3062500.0208333265, entropy_r2: 1.432010055720896, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.5055259373240695, null_nll: -17.33697147582652, generalized_r2: -3062500000.020833, entropy_r2: 1.2598796418166958, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936991069, null_nll: -24.244726754808656, generalized_r2: -3062500000000.021, entropy_r2: 1.185835294518114, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936990736, null_nll: -31.152482033790793, generalized_r2: -3062500000000000.0, entropy_r2: 1.1446281529704, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936990736, null_nll: -38.060237312772934, generalized_r2: -3.0625e+18, entropy_r2: 1.1183788188172619, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936990736, null_nll: -88.71710935864193, generalized_r2: -3.0625000000000004e+40, entropy_r2: 1.0507853104047495, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936990736, null_nll: -705.8099142810462, generalized_r2: "-inf", entropy_r2: 1.0063834834929744, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}]
      residual-smoothed-shifted: [{result: {n: 2.0, nll: 4.49409811189336, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.504383086716681, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505411651344543, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505514508419988, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.5055247941336, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525822705022, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525925562164, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525935847879, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936876451, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936979307, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936989593, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}]
      sad-floored: [{result: {n: 2.0, nll: 4.505525936990736, null_nll: -11.815510557964274, generalized_r2: -12249999.0, entropy_r2: 1.3813230003805275, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936990736, null_nll: -25.631021115928547, generalized_r2: -12249999999999.002, entropy_r2: 1.1757840983631647, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936990736, null_nll: -39.44653167389282, generalized_r2: -1.2249999999999998e+19, entropy_r2: 1.114218557267296, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936990736, null_nll: -53.262042231857095, generalized_r2: -1.225e+25, entropy_r2: 1.0845916857145197, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936990736, null_nll: -67.07755278982137, generalized_r2: -1.2249999999999998e+31, entropy_r2: 1.0671689074750268, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936990736, null_nll: -80.89306334778564, generalized_r2: -1.2249999999999999e+37, entropy_r2: 1.055697308898045, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936990736, null_nll: -182.20680743952366, generalized_r2: -1.2250000000000003e+81, entropy_r2: 1.0247275389998047, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}, {result: {n: 2.0, nll: 4.505525936990736, null_nll: -1416.3924172843322, generalized_r2: "-inf", entropy_r2: 1.003180987049923, rmse: 1.7677669529663689, mad: 1.75, sse: 6.25}}]
  - id: measures.undefined.report-one-level
    provenance: oracle
    result:
      n: 3.0
      nll: 1.244794798846191
      null_nll: 0.0
      generalized_r2: null
      entropy_r2: null
      rmse: 0.3696845502136472
      mad: 0.3
      misclassification: 0.3333333333333333
      confusion: [[0.0, 0.0], [1.0, 2.0]]
      confusion_rates: [[null, null], [0.3333333333333333, 0.6666666666666666]]
    mistakes:
      categorical-mad-root: {result: {n: 3.0, nll: 1.244794798846191, null_nll: 0.0, generalized_r2: null, entropy_r2: null, rmse: 0.3696845502136472, mad: 0.5477225575051661, misclassification: 0.3333333333333333, confusion: [[0.0, 0.0], [1.0, 2.0]], confusion_rates: [[null, null], [0.3333333333333333, 0.6666666666666666]]}}
      confusion-transposed: {result: {n: 3.0, nll: 1.244794798846191, null_nll: 0.0, generalized_r2: null, entropy_r2: null, rmse: 0.3696845502136472, mad: 0.3, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
      empty-rates-zero: {result: {n: 3.0, nll: 1.244794798846191, null_nll: 0.0, generalized_r2: null, entropy_r2: null, rmse: 0.3696845502136472, mad: 0.3, misclassification: 0.3333333333333333, confusion: [[0.0, 0.0], [1.0, 2.0]], confusion_rates: [[0.0, 0.0], [0.3333333333333333, 0.6666666666666666]]}}
      errors-of-predicted-level: {result: {n: 3.0, nll: 1.244794798846191, null_nll: 0.0, generalized_r2: null, entropy_r2: null, rmse: 0.2645751311064591, mad: 0.2333333333333333, misclassification: 0.3333333333333333, confusion: [[0.0, 0.0], [1.0, 2.0]], confusion_rates: [[null, null], [0.3333333333333333, 0.6666666666666666]]}}
      errors-over-all-levels: {result: {n: 3.0, nll: 1.244794798846191, null_nll: 0.0, generalized_r2: null, entropy_r2: null, rmse: 0.5228129047119374, mad: 0.6, misclassification: 0.3333333333333333, confusion: [[0.0, 0.0], [1.0, 2.0]], confusion_rates: [[null, null], [0.3333333333333333, 0.6666666666666666]]}}
      mad-as-median: {result: {n: 3.0, nll: 1.244794798846191, null_nll: 0.0, generalized_r2: null, entropy_r2: null, rmse: 0.3696845502136472, mad: 0.19999999999999996, misclassification: 0.3333333333333333, confusion: [[0.0, 0.0], [1.0, 2.0]], confusion_rates: [[null, null], [0.3333333333333333, 0.6666666666666666]]}}
      misclassification-as-accuracy: {result: {n: 3.0, nll: 1.244794798846191, null_nll: 0.0, generalized_r2: null, entropy_r2: null, rmse: 0.3696845502136472, mad: 0.3, misclassification: 0.6666666666666666, confusion: [[0.0, 0.0], [1.0, 2.0]], confusion_rates: [[null, null], [0.3333333333333333, 0.6666666666666666]]}}
      null-empty-level-nan: {result: {n: 3.0, nll: 1.244794798846191, null_nll: "nan", generalized_r2: "nan", entropy_r2: "nan", rmse: 0.3696845502136472, mad: 0.3, misclassification: 0.3333333333333333, confusion: [[0.0, 0.0], [1.0, 2.0]], confusion_rates: [[null, null], [0.3333333333333333, 0.6666666666666666]]}}
      null-uniform: {result: {n: 3.0, nll: 1.244794798846191, null_nll: 2.0794415416798357, generalized_r2: 0.5689983220151328, entropy_r2: 0.40138023892674185, rmse: 0.3696845502136472, mad: 0.3, misclassification: 0.3333333333333333, confusion: [[0.0, 0.0], [1.0, 2.0]], confusion_rates: [[null, null], [0.3333333333333333, 0.6666666666666666]]}}
      rates-by-column: {result: {n: 3.0, nll: 1.244794798846191, null_nll: 0.0, generalized_r2: null, entropy_r2: null, rmse: 0.3696845502136472, mad: 0.3, misclassification: 0.3333333333333333, confusion: [[0.0, 0.0], [1.0, 2.0]], confusion_rates: [[0.0, 0.0], [1.0, 1.0]]}}
      rmse-n-minus-1: {result: {n: 3.0, nll: 1.244794798846191, null_nll: 0.0, generalized_r2: null, entropy_r2: null, rmse: 0.4527692569068708, mad: 0.3, misclassification: 0.3333333333333333, confusion: [[0.0, 0.0], [1.0, 2.0]], confusion_rates: [[null, null], [0.3333333333333333, 0.6666666666666666]]}}
      undefined-r2-zero: {result: {n: 3.0, nll: 1.244794798846191, null_nll: 0.0, generalized_r2: 0.0, entropy_r2: 0.0, rmse: 0.3696845502136472, mad: 0.3, misclassification: 0.3333333333333333, confusion: [[0.0, 0.0], [1.0, 2.0]], confusion_rates: [[null, null], [0.3333333333333333, 0.6666666666666666]]}}
  - id: measures.undefined.report-impossible-level
    provenance: oracle
    result:
      n: 3.0
      nll: "inf"
      null_nll: 1.9095425048844386
      generalized_r2: "-inf"
      entropy_r2: "-inf"
      rmse: 0.6055300708194984
      mad: 0.4666666666666667
      misclassification: 0.3333333333333333
      confusion: [[1.0, 0.0], [1.0, 1.0]]
      confusion_rates: [[1.0, 0.0], [0.5, 0.5]]
    mistakes:
      categorical-mad-root: {result: {n: 3.0, nll: "inf", null_nll: 1.9095425048844386, generalized_r2: "-inf", entropy_r2: "-inf", rmse: 0.6055300708194984, mad: 0.6831300510639732, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      clipped-given-probabilities: {result: {n: 3.0, nll: 35.00081185450724, null_nll: 1.9095425048844386, generalized_r2: -5291279540.985703, entropy_r2: -17.329422762247138, rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      confusion-transposed: {result: {n: 3.0, nll: "inf", null_nll: 1.9095425048844386, generalized_r2: "-inf", entropy_r2: "-inf", rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 1.0], [0.0, 1.0]], confusion_rates: [[0.5, 0.5], [0.0, 1.0]]}}
      errors-of-predicted-level: {result: {n: 3.0, nll: "inf", null_nll: 1.9095425048844386, generalized_r2: "-inf", entropy_r2: "-inf", rmse: 0.18257418583505539, mad: 0.13333333333333333, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      errors-over-all-levels: {result: {n: 3.0, nll: "inf", null_nll: 1.9095425048844386, generalized_r2: "-inf", entropy_r2: "-inf", rmse: 0.8563488385776753, mad: 0.9333333333333333, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      infinite-nll-undefined: {result: {n: 3.0, nll: "inf", null_nll: 1.9095425048844386, generalized_r2: null, entropy_r2: null, rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      mad-as-median: {result: {n: 3.0, nll: "inf", null_nll: 1.9095425048844386, generalized_r2: "-inf", entropy_r2: "-inf", rmse: 0.6055300708194984, mad: 0.30000000000000004, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      misclassification-as-accuracy: {result: {n: 3.0, nll: "inf", null_nll: 1.9095425048844386, generalized_r2: "-inf", entropy_r2: "-inf", rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.6666666666666666, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      misclassification-balanced: {result: {n: 3.0, nll: "inf", null_nll: 1.9095425048844386, generalized_r2: "-inf", entropy_r2: "-inf", rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.25, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      null-uniform: {result: {n: 3.0, nll: "inf", null_nll: 2.0794415416798357, generalized_r2: "-inf", entropy_r2: "-inf", rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      rates-by-column: {result: {n: 3.0, nll: "inf", null_nll: 1.9095425048844386, generalized_r2: "-inf", entropy_r2: "-inf", rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[0.5, 0.0], [0.5, 1.0]]}}
      rmse-n-minus-1: {result: {n: 3.0, nll: "inf", null_nll: 1.9095425048844386, generalized_r2: "-inf", entropy_r2: "-inf", rmse: 0.7416198487095663, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
    constants:
      clipped-given-probabilities: [{result: {n: 3.0, nll: 7.369790738578696, null_nll: 1.9095425048844386, generalized_r2: -51.52394037752703, entropy_r2: -2.8594536229109497, rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}, {result: {n: 3.0, nll: 14.277546017560834, null_nll: 1.9095425048844386, generalized_r2: -5289.89068732834, entropy_r2: -6.476945907744997, rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}, {result: {n: 3.0, nll: 21.18530129654297, null_nll: 1.9095425048844386, generalized_r2: -529126.5653824096, entropy_r2: -10.094438192579045, rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}, {result: {n: 3.0, nll: 28.093056575525107, null_nll: 1.9095425048844386, generalized_r2: -52912794.03489054, entropy_r2: -13.711930477413091, rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}, {result: {n: 3.0, nll: 35.00081185450724, null_nll: 1.9095425048844386, generalized_r2: -5291279540.985703, entropy_r2: -17.329422762247138, rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}, {result: {n: 3.0, nll: 41.90856713348938, null_nll: 1.9095425048844386, generalized_r2: -529127954236.06696, entropy_r2: -20.946915047081184, rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}, {result: {n: 3.0, nll: 92.56543917935839, null_nll: 1.9095425048844386, generalized_r2: -2.4559944039409487e+26, entropy_r2: -47.475191802530865, rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}, {result: {n: 3.0, nll: 709.6582441017626, null_nll: 1.9095425048844386, generalized_r2: -1.139971620074778e+205, entropy_r2: -370.63783591437243, rmse: 0.6055300708194984, mad: 0.4666666666666667, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}]
  - id: measures.undefined.empty-confusion-row
    provenance: oracle
    result:
      n: 20.0
      null_nll: 0.0
      generalized_r2: null
      entropy_r2: null
      misclassification: 0.3
      confusion_rates: [[0.7, 0.3], [null, null]]
    mistakes:
      empty-rates-zero: {result: {n: 20.0, null_nll: 0.0, generalized_r2: null, entropy_r2: null, misclassification: 0.3, confusion_rates: [[0.7, 0.3], [0.0, 0.0]]}}
      misclassification-as-accuracy: {result: {n: 20.0, null_nll: 0.0, generalized_r2: null, entropy_r2: null, misclassification: 0.7, confusion_rates: [[0.7, 0.3], [null, null]]}}
      null-empty-level-nan: {result: {n: 20.0, null_nll: "nan", generalized_r2: "nan", entropy_r2: "nan", misclassification: 0.3, confusion_rates: [[0.7, 0.3], [null, null]]}}
      null-uniform: {result: {n: 20.0, null_nll: 13.862943611198906, generalized_r2: 0.4714301135613846, entropy_r2: 0.3147198555777424, misclassification: 0.3, confusion_rates: [[0.7, 0.3], [null, null]]}}
      rates-by-column: {result: {n: 20.0, null_nll: 0.0, generalized_r2: null, entropy_r2: null, misclassification: 0.3, confusion_rates: [[1.0, 1.0], [0.0, 0.0]]}}
      undefined-r2-zero: {result: {n: 20.0, null_nll: 0.0, generalized_r2: 0.0, entropy_r2: 0.0, misclassification: 0.3, confusion_rates: [[0.7, 0.3], [null, null]]}}
