version: 1
goldens:
  - id: likelihood.total.one-continuous
    provenance: oracle
    result: {nll: 5.557466331139093, by_response: [5.557466331139093]}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 6.16566399330134, by_response: [6.16566399330134]}}
      gaussian-no-constant: {result: {nll: 1.300650731525075, by_response: [1.300650731525075]}}
      gaussian-sign: {result: {nll: -5.557466331139093, by_response: [-5.557466331139093]}}
      gaussian-unit-variance: {result: {nll: 6.326815599614018, by_response: [6.326815599614018]}}
  - id: likelihood.total.one-categorical
    provenance: oracle
    result: {nll: 5.239032652969605, by_response: [5.239032652969605]}
    mistakes:
      first-response-level-reference: {result: {nll: 3.0390326529696057, by_response: [3.0390326529696057]}}
      missing-actual-as-zero: {result: {nll: 5.491933290923626, by_response: [5.491933290923626]}}
      multinomial-mean: {result: {nll: 1.7463442176565351, by_response: [1.7463442176565351]}}
      multinomial-sign: {result: {nll: 2.6390326529696053, by_response: [2.6390326529696053]}}
      reference-not-summed: {result: {nll: 4.075323691381167, by_response: [4.075323691381167]}}
  - id: likelihood.total.two-scales
    provenance: oracle
    result: {nll: 23.531650780733703, by_response: [5.557466331139093, 17.97418444959461]}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 24.748046105058197, by_response: [6.16566399330134, 18.582382111756857]}}
      gaussian-no-constant: {result: {nll: 15.018019581505666, by_response: [1.300650731525075, 13.717368849980591]}}
      gaussian-sign: {result: {nll: -23.531650780733703, by_response: [-5.557466331139093, -17.97418444959461]}}
      gaussian-unit-variance: {result: {nll: 14059.083631199228, by_response: [6.326815599614018, 14052.756815599614]}}
      pooled-sse: {result: {nll: 33.86968953826134, by_response: [16.93484476913067, 16.93484476913067]}}
      total-averaged: {result: {nll: 11.765825390366851, by_response: [5.557466331139093, 17.97418444959461]}}
  - id: likelihood.total.partly-missing
    provenance: oracle
    result: {nll: 13.783341893864552, by_response: [6.8345909632818955, 6.948750930582657]}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 15.05185321932806, by_response: [7.409955108185458, 7.641898111142602]}}
      gaussian-no-constant: {result: {nll: 5.269710694636516, by_response: [1.1588368304632048, 4.110873864173311]}}
      gaussian-sign: {result: {nll: -13.783341893864552, by_response: [-6.8345909632818955, -6.948750930582657]}}
      gaussian-unit-variance: {result: {nll: 70.08363119922804, by_response: [7.245754132818691, 62.83787706640935]}}
      incomplete-rows-dropped: {result: {nll: 4.542625158647771, by_response: [0.7257913526447274, 3.8168338060030433]}}
      missing-actual-as-zero: {result: {nll: 28.526735327700333, by_response: [8.670211117988542, 19.856524209711793]}}
      pooled-sse: {result: {nll: 17.721044053138833, by_response: [11.814029368759224, 5.907014684379612]}}
      total-averaged: {result: {nll: 6.891670946932276, by_response: [6.8345909632818955, 6.948750930582657]}}
  - id: likelihood.total.three-responses
    provenance: oracle
    result: {nll: 15.995086191841189, by_response: [3.205986387973741, 4.977943229905616, 7.811156573961832]}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 18.074527733521027, by_response: [3.8991335685336863, 5.6710904104655615, 8.504303754521777]}}
      gaussian-no-constant: {result: {nll: 7.481454992613153, by_response: [0.36810932156439546, 2.1400661634962708, 4.973279507552487]}}
      gaussian-sign: {result: {nll: -15.995086191841189, by_response: [-3.205986387973741, -4.977943229905616, -7.811156573961832]}}
      gaussian-unit-variance: {result: {nll: 159.95863119922802, by_response: [3.2828770664093456, 10.337877066409346, 146.33787706640933]}}
      pooled-sse: {result: {nll: 20.337308470936758, by_response: [6.779102823645586, 6.779102823645586, 6.779102823645586]}}
      total-averaged: {result: {nll: 5.331695397280397, by_response: [3.205986387973741, 4.977943229905616, 7.811156573961832]}}
  - id: likelihood.total.empty-response
    provenance: oracle
    result: {nll: 3.3233848821910463, by_response: [0.0, 3.3233848821910463]}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 4.016532062750992, by_response: [0.0, 4.016532062750992]}}
      gaussian-no-constant: {result: {nll: 0.4855078157817008, by_response: [0.0, 0.4855078157817008]}}
      gaussian-sign: {result: {nll: -3.3233848821910463, by_response: [0.0, -3.3233848821910463]}}
      gaussian-unit-variance: {result: {nll: 3.4628770664093453, by_response: [0.0, 3.4628770664093453]}}
      incomplete-rows-dropped: {result: {nll: 0.0, by_response: [0.0, 0.0]}}
      missing-actual-as-zero: {result: {nll: 7.077552680474547, by_response: [3.7541677982835004, 3.3233848821910463]}}
      total-averaged: {result: {nll: 1.6616924410955232, by_response: [0.0, 3.3233848821910463]}}
  - id: likelihood.total.one-perfect
    provenance: oracle
    result: {nll: "-inf", by_response: ["-inf", 3.3233848821910463]}
    mistakes:
      gaussian-n-minus-1: {result: {nll: "-inf", by_response: ["-inf", 4.016532062750992]}}
      gaussian-no-constant: {result: {nll: "-inf", by_response: ["-inf", 0.4855078157817008]}}
      gaussian-sign: {result: {nll: "inf", by_response: ["inf", -3.3233848821910463]}}
      gaussian-unit-variance: {result: {nll: 5.300754132818691, by_response: [1.8378770664093456, 3.4628770664093453]}}
      pooled-sse: {result: {nll: 5.260475403262202, by_response: [2.630237701631101, 2.630237701631101]}}
      sse-floored: {result: {nll: -22.1629063478881, by_response: [-25.486291230079146, 3.3233848821910463]}}
    constants:
      sse-floored: [{result: {nll: -1.4396405109416905, by_response: [-4.763025393132737, 3.3233848821910463]}}, {result: {nll: -8.347395789923828, by_response: [-11.670780672114875, 3.3233848821910463]}}, {result: {nll: -15.255151068905965, by_response: [-18.57853595109701, 3.3233848821910463]}}, {result: {nll: -22.1629063478881, by_response: [-25.486291230079146, 3.3233848821910463]}}, {result: {nll: -29.07066162687024, by_response: [-32.39404650906128, 3.3233848821910463]}}, {result: {nll: -35.97841690585238, by_response: [-39.30180178804342, 3.3233848821910463]}}, {result: {nll: -86.63528895172138, by_response: [-89.95867383391243, 3.3233848821910463]}}, {result: {nll: -703.7280938741256, by_response: [-707.0514787563167, 3.3233848821910463]}}]
  - id: likelihood.total.no-rows
    provenance: oracle
    result: {nll: 0.0, by_response: [0.0, 0.0]}
  - id: likelihood.total.output-count
    provenance: oracle
    error: shape_mismatch
  - id: likelihood.total.few-outputs
    provenance: oracle
    error: shape_mismatch
  - id: likelihood.total.cell-count
    provenance: oracle
    error: shape_mismatch
  - id: likelihood.total.row-count
    provenance: oracle
    error: shape_mismatch
  - id: likelihood.total.unknown-label
    provenance: oracle
    error: unknown_level
  - id: likelihood.total.one-level
    provenance: oracle
    error: invalid_argument
  - id: likelihood.mixed.categorical-first
    provenance: oracle
    result: {nll: 9.930297944888315, by_response: [4.488525297481068, 5.441772647407246]}
    mistakes:
      continuous-outputs-first: {result: {nll: 10.034664358345765, by_response: [4.581587964905466, 5.4530763934403]}}
      first-response-level-reference: {result: {nll: 7.2302979448883145, by_response: [1.7885252974810681, 5.441772647407246]}}
      gaussian-n-minus-1: {result: {nll: 10.53849560705056, by_response: [4.488525297481068, 6.049970309569493]}}
      gaussian-no-constant: {result: {nll: 5.673482345274296, by_response: [4.488525297481068, 1.1849570477932279]}}
      gaussian-sign: {result: {nll: -0.953247349926178, by_response: [4.488525297481068, -5.441772647407246]}}
      gaussian-unit-variance: {result: {nll: 10.550340897095086, by_response: [4.488525297481068, 6.061815599614018]}}
      multinomial-mean: {result: {nll: 6.937947746567602, by_response: [1.496175099160356, 5.441772647407246]}}
      multinomial-sign: {result: {nll: 12.130297944888314, by_response: [6.6885252974810685, 5.441772647407246]}}
      outputs-by-response-index: {result: {nll: 12.393127040142364, by_response: [4.488525297481068, 7.904601742661296]}}
      reference-not-summed: {result: {nll: 9.349656539396035, by_response: [3.9078838919887895, 5.441772647407246]}}
      total-averaged: {result: {nll: 4.965148972444157, by_response: [4.488525297481068, 5.441772647407246]}}
  - id: likelihood.mixed.two-categorical
    provenance: oracle
    result: {nll: 6.8104550199861364, by_response: [2.1996354415274855, 4.610819578458651]}
    mistakes:
      first-response-level-reference: {result: {nll: 9.810455019986136, by_response: [3.0996354415274854, 6.710819578458651]}}
      multinomial-mean: {result: {nll: 2.270151673328712, by_response: [0.7332118138424951, 1.536939859486217]}}
      multinomial-sign: {result: {nll: 12.010455019986136, by_response: [5.599635441527486, 6.410819578458651]}}
      reference-not-summed: {result: {nll: 4.834667373591669, by_response: [0.8, 4.0346673735916685]}}
      total-averaged: {result: {nll: 3.4052275099930682, by_response: [2.1996354415274855, 4.610819578458651]}}
  - id: likelihood.mixed.robust-beside-gaussian
    provenance: oracle
    result: {nll: 14.894160424647573, by_response: [5.557466331139093, 9.33669409350848]}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 15.50235808680982, by_response: [6.16566399330134, 9.33669409350848]}}
      gaussian-no-constant: {result: {nll: 10.637344825033555, by_response: [1.300650731525075, 9.33669409350848]}}
      gaussian-sign: {result: {nll: 3.7792277623693873, by_response: [-5.557466331139093, 9.33669409350848]}}
      gaussian-unit-variance: {result: {nll: 15.6635096931225, by_response: [6.326815599614018, 9.33669409350848]}}
      laplacian-half-n: {result: {nll: 10.225813377893333, by_response: [5.557466331139093, 4.66834704675424]}}
      laplacian-no-two: {result: {nll: 12.814718882967737, by_response: [5.557466331139093, 7.257252551828644]}}
      laplacian-sign: {result: {nll: -3.7792277623693873, by_response: [5.557466331139093, -9.33669409350848]}}
      residual-smoothed-shifted: {result: {nll: 14.894159698841468, by_response: [5.557466331139093, 9.336693367702376]}}
      robust-ignored: {result: {nll: 15.374360989116512, by_response: [5.557466331139093, 9.81689465797742]}}
      total-averaged: {result: {nll: 7.447080212323787, by_response: [5.557466331139093, 9.33669409350848]}}
    constants:
      residual-smoothed: [{result: {nll: 14.894594276130226, by_response: [5.557466331139093, 9.337127944991133]}}, {result: {nll: 14.894160859031203, by_response: [5.557466331139093, 9.33669452789211]}}, {result: {nll: 14.894160425081958, by_response: [5.557466331139093, 9.336694093942864]}}, {result: {nll: 14.894160424648009, by_response: [5.557466331139093, 9.336694093508914]}}, null, null, null, null]
      residual-smoothed-shifted: [{result: {nll: 14.886937104437447, by_response: [5.557466331139093, 9.329470773298354]}}, {result: {nll: 14.893434964871378, by_response: [5.557466331139093, 9.335968633732284]}}, {result: {nll: 14.894087847468354, by_response: [5.557466331139093, 9.33662151632926]}}, {result: {nll: 14.894153166617716, by_response: [5.557466331139093, 9.336686835478623]}}, {result: {nll: 14.894159698841468, by_response: [5.557466331139093, 9.336693367702376]}}, {result: {nll: 14.894160352066931, by_response: [5.557466331139093, 9.336694020927839]}}, {result: {nll: 14.894160417389509, by_response: [5.557466331139093, 9.336694086250416]}}, {result: {nll: 14.894160423921766, by_response: [5.557466331139093, 9.336694092782674]}}, {result: {nll: 14.894160424574993, by_response: [5.557466331139093, 9.3366940934359]}}, {result: {nll: 14.894160424640315, by_response: [5.557466331139093, 9.336694093501222]}}, {result: {nll: 14.894160424646849, by_response: [5.557466331139093, 9.336694093507754]}}]
  - id: likelihood.mixed.all-kinds
    provenance: oracle
    result:
      nll: 21.43423595779996
      by_response: [7.3990112063802815, 5.239032652969605, 6.367186072097958, 2.4290060263521145]
    mistakes:
      continuous-outputs-first: {result: {nll: 21.55165827679898, by_response: [7.3990112063802815, 3.245809639204562, 8.477831404862025, 2.4290060263521145]}}
      first-response-level-reference: {result: {nll: 19.23423595779996, by_response: [7.3990112063802815, 3.0390326529696057, 6.367186072097958, 2.429006026352114]}}
      gaussian-n-minus-1: {result: {nll: 22.042433619962207, by_response: [7.3990112063802815, 5.239032652969605, 6.9753837342602045, 2.4290060263521145]}}
      gaussian-no-constant: {result: {nll: 17.17742035818594, by_response: [7.3990112063802815, 5.239032652969605, 2.1103704724839396, 2.4290060263521145]}}
      gaussian-sign: {result: {nll: 8.699863813604043, by_response: [7.3990112063802815, 5.239032652969605, -6.367186072097958, 2.4290060263521145]}}
      gaussian-unit-variance: {result: {nll: 23.94886548531602, by_response: [7.3990112063802815, 5.239032652969605, 8.881815599614018, 2.4290060263521145]}}
      incomplete-rows-dropped: {result: {nll: 0.0, by_response: [0.0, 0.0, 0.0, 0.0]}}
      laplacian-half-n: {result: {nll: 17.73473035460982, by_response: [3.6995056031901408, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}
      laplacian-no-two: {result: {nll: 19.35479441612012, by_response: [5.319569664700445, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}
      laplacian-sign: {result: {nll: 6.636213545039396, by_response: [-7.3990112063802815, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}
      missing-actual-as-zero: {result: {nll: 24.987776649833577, by_response: [9.011051873981472, 5.491933290923626, 7.928857447533393, 2.5559340373950867]}}
      multinomial-mean: {result: {nll: 16.32221017158548, by_response: [7.3990112063802815, 1.7463442176565351, 6.367186072097958, 0.8096686754507048]}}
      multinomial-sign: {result: {nll: 20.034235957799957, by_response: [7.3990112063802815, 2.6390326529696053, 6.367186072097958, 3.6290060263521142]}}
      outputs-by-response-index: {result: {nll: 22.89264382667254, by_response: [7.3990112063802815, 5.239032652969605, 7.0737213478176795, 3.180878619504973]}}
      reference-not-summed: {result: {nll: 18.441520969859404, by_response: [7.3990112063802815, 4.075323691381167, 6.367186072097958, 0.6]}}
      residual-smoothed-shifted: {result: {nll: 21.434234573184696, by_response: [7.399009821765019, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}
      robust-ignored: {result: {nll: 21.08038850913222, by_response: [7.045163757712544, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}
      total-averaged: {result: {nll: 5.35855898944999, by_response: [7.3990112063802815, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}
    constants:
      residual-smoothed: [{result: {nll: 21.434678157245493, by_response: [7.399453405825816, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.434236400107544, by_response: [7.399011648687865, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.434235958242265, by_response: [7.399011206822589, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.4342359578004, by_response: [7.399011206380724, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, null, null, null, null]
      residual-smoothed-shifted: [{result: {nll: 21.420402187401987, by_response: [7.385177435982309, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.432851465302186, by_response: [7.3976267138825085, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.434097497489415, by_response: [7.398872746069736, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.43422211165839, by_response: [7.398997360238713, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.434234573184696, by_response: [7.399009821765019, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.434235819338422, by_response: [7.399011067918744, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.434235943953805, by_response: [7.399011192534127, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.434235956415343, by_response: [7.399011204995666, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.434235957661496, by_response: [7.39901120624182, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.43423595778611, by_response: [7.399011206366435, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}, {result: {nll: 21.434235957798574, by_response: [7.399011206378897, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}]
  - id: likelihood.mixed.penguins
    provenance: oracle
    result: {nll: 26.945769187534324, by_response: [0.9282406645058845, 26.017528523028442]}
    mistakes:
      continuous-outputs-first: {result: {nll: 3938.676281949671, by_response: [3900.0, 38.67628194967113]}}
      first-response-level-reference: {result: {nll: 30.145769187534327, by_response: [4.128240664505885, 26.017528523028442]}}
      gaussian-n-minus-1: {result: {nll: 27.521133332437888, by_response: [0.9282406645058845, 26.592892667932002]}}
      gaussian-no-constant: {result: {nll: 21.270015054715635, by_response: [0.9282406645058845, 20.34177439020975]}}
      gaussian-sign: {result: {nll: -25.089287858522557, by_response: [0.9282406645058845, -26.017528523028442]}}
      gaussian-unit-variance: {result: {nll: 52267.103994797326, by_response: [0.9282406645058845, 52266.17575413282]}}
      incomplete-rows-dropped: {result: {nll: 20.42031168298101, by_response: [0.9282406645058845, 19.492071018475123]}}
      missing-actual-as-zero: {result: {nll: 45.98419949403858, by_response: [1.8136457784124476, 44.170553715626134]}}
      multinomial-mean: {result: {nll: 26.326942077863738, by_response: [0.30941355483529487, 26.017528523028442]}}
      multinomial-sign: {result: {nll: 31.545769187534326, by_response: [5.528240664505884, 26.017528523028442]}}
      reference-not-summed: {result: {nll: 25.11752852302844, by_response: [-0.9, 26.017528523028442]}}
      total-averaged: {result: {nll: 13.472884593767162, by_response: [0.9282406645058845, 26.017528523028442]}}
