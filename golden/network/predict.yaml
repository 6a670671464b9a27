version: 1
goldens:
  - id: network.predict.continuous
    provenance: oracle
    result:
      predictions: [[0.8789859471184058], [-1.9083226123736778], [3.690467907434417]]
      reasons: [null, null, null]
    mistakes:
      dummy-coding: {result: {predictions: [[0.8789859471184058], [-1.9083226123736778], [3.246588087769586]], reasons: [null, null, null]}}
      first-level-reference: {result: {predictions: [[3.5039736766377994], [-1.8356023607010843], [2.526300842109723]], reasons: [null, null, null]}}
      intercept-first: {result: {predictions: [[-1.4626476135674618], [3.366319641394147], [-0.9736241147915451]], reasons: [null, null, null]}}
      logistic-nodes: {result: {predictions: [[0.21124130534564417], [-0.5779758553348753], [1.4082500056469989]], reasons: [null, null, null]}}
      node-intercept-dropped: {result: {predictions: [[0.0473735652121604], [-2.3141469719862324], [3.6037566130231804]], reasons: [null, null, null]}}
      node-intercept-first: {result: {predictions: [[-1.4626476135674618], [3.366319641394147], [-0.9736241147915451]], reasons: [null, null, null]}}
      output-activated: {result: {predictions: [[0.705910944557846], [-0.9569443145756418], [0.9987547406504873]], reasons: [null, null, null]}}
      output-intercept-dropped: {result: {predictions: [[0.5789859471184059], [-2.208322612373678], [3.390467907434417]], reasons: [null, null, null]}}
      tanh-half: {result: {predictions: [[0.6224826106912884], [-0.9559517106697505], [3.016500011293998]], reasons: [null, null, null]}}
  - id: network.predict.two-continuous
    provenance: oracle
    result:
      predictions:
        - [3.902525356897596, 0.6491792123295848]
        - [2.902209888227422, -2.125505541741464]
        - [-0.21216781428298315, -0.40789952533483426]
      reasons: [null, null, null]
    mistakes:
      intercept-first: {result: {predictions: [[1.411537573455415, -3.7613381101419465], [2.0121682891519117, -3.192524605602188], [4.191338755810692, 0.5452895990620037]], reasons: [null, null, null]}}
      logistic-nodes: {result: {predictions: [[0.9339820468236065, -2.2260247503404447], [0.5820582565460869, -3.0933265947554953], [-0.4016043387621473, -2.371893173809924]], reasons: [null, null, null]}}
      node-intercept-dropped: {result: {predictions: [[3.4266030265465637, -0.4413914924215507], [2.2191094201747124, -3.292397782917806], [-0.4085004274050976, -0.7303416187747193]], reasons: [null, null, null]}}
      node-intercept-first: {result: {predictions: [[1.411537573455415, -3.7613381101419465], [2.0121682891519117, -3.192524605602188], [4.191338755810692, 0.5452895990620037]], reasons: [null, null, null]}}
      output-activated: {result: {predictions: [[0.9991849907710335, 0.5711171579373444], [0.9939897099204389, -0.9719007711881898], [-0.209040521611661, -0.3866877364839573]], reasons: [null, null, null]}}
      output-intercept-dropped: {result: {predictions: [[2.302525356897596, 2.249179212329585], [1.3022098882274216, -0.5255055417414641], [-1.8121678142829833, 1.1921004746651658]], reasons: [null, null, null]}}
      tanh-half: {result: {predictions: [[3.067964093647213, -0.1520495006808891], [2.3641165130921737, -1.8866531895109904], [0.3967913224757054, -0.44378634761984714]], reasons: [null, null, null]}}
  - id: network.predict.two-levels
    provenance: oracle
    result:
      predictions: [[[0.3001100439624198, 0.6998899560375802]], [[0.07465445849824572, 0.9253455415017543]]]
      reasons: [null, null]
    mistakes:
      first-response-level-reference: {result: {predictions: [[[0.6998899560375802, 0.3001100439624198]], [[0.9253455415017543, 0.07465445849824572]]], reasons: [null, null]}}
      intercept-first: {result: {predictions: [[[0.33718317334613057, 0.6628168266538694]], [[0.18319117830921483, 0.8168088216907852]]], reasons: [null, null]}}
      logistic-nodes: {result: {predictions: [[[0.3322966028999358, 0.6677033971000642]], [[0.24112208261219614, 0.7588779173878039]]], reasons: [null, null]}}
      node-intercept-dropped: {result: {predictions: [[[0.22458001259725, 0.77541998740275]], [[0.061287025082157616, 0.9387129749178423]]], reasons: [null, null]}}
      node-intercept-first: {result: {predictions: [[[0.33718317334613057, 0.6628168266538694]], [[0.18319117830921483, 0.8168088216907852]]], reasons: [null, null]}}
      output-activated: {result: {predictions: [[[0.33417093851895907, 0.6658290614810409]], [[0.271491887826867, 0.728508112173133]]], reasons: [null, null]}}
      output-intercept-dropped: {result: {predictions: [[[0.6798812442799919, 0.32011875572000814]], [[0.2855089735325886, 0.7144910264674115]]], reasons: [null, null]}}
      predicts-log-odds: {result: {predictions: [[[-0.8467738964199505]], [[-2.517296978573798]]], reasons: [null, null]}}
      tanh-half: {result: {predictions: [[[0.2322531327475123, 0.7677468672524878]], [[0.10977170984487727, 0.8902282901551227]]], reasons: [null, null]}}
  - id: network.predict.three-levels
    provenance: oracle
    result:
      predictions:
        - [[0.11229435026636678, 0.4769056780893541, 0.41079997164427917]]
        - [[0.034341549872833936, 0.9086256334984968, 0.057032816628669276]]
      reasons: [null, null]
    mistakes:
      continuous-inputs-first: {result: {predictions: [[[0.05444855083534603, 0.8300888395371038, 0.11546260962755023]], [[0.12165368589970058, 0.43011489420272114, 0.44823141989757825]]], reasons: [null, null]}}
      dummy-coding: {result: {predictions: [[[0.16300023743517605, 0.4875456272153171, 0.34945413534950687]], [[0.034341549872833936, 0.9086256334984968, 0.057032816628669276]]], reasons: [null, null]}}
      first-level-reference: {result: {predictions: [[[0.20916718562810296, 0.5642782772477015, 0.2265545371241955]], [[0.045102499549755315, 0.7606609238681807, 0.19423657658206395]]], reasons: [null, null]}}
      first-response-level-reference: {result: {predictions: [[[0.41079997164427917, 0.11229435026636678, 0.4769056780893541]], [[0.057032816628669276, 0.034341549872833936, 0.9086256334984968]]], reasons: [null, null]}}
      intercept-first: {result: {predictions: [[[0.05862397507636348, 0.8733802282321166, 0.06799579669151994]], [[0.23026126390321355, 0.6732156999423408, 0.09652303615444573]]], reasons: [null, null]}}
      logistic-nodes: {result: {predictions: [[[0.047481481813794336, 0.8391630714224072, 0.11335544676379848]], [[0.029266145015955515, 0.916379866697683, 0.054353988286361433]]], reasons: [null, null]}}
      node-intercept-dropped: {result: {predictions: [[[0.13208090802096945, 0.5103916726009357, 0.35752741937809496]], [[0.03752290829816022, 0.9143574902955393, 0.048119601406300554]]], reasons: [null, null]}}
      node-intercept-first: {result: {predictions: [[[0.05862397507636348, 0.8733802282321166, 0.06799579669151994]], [[0.23026126390321355, 0.6732156999423408, 0.09652303615444573]]], reasons: [null, null]}}
      output-activated: {result: {predictions: [[[0.16370865300945478, 0.44905595103949647, 0.3872353959510487]], [[0.14487877510458283, 0.6238217249917435, 0.23129949990367368]]], reasons: [null, null]}}
      output-intercept-dropped: {result: {predictions: [[[0.23651640441183977, 0.18349964797219243, 0.5799839476159678]], [[0.1439518691499391, 0.6957957670220198, 0.16025236382804103]]], reasons: [null, null]}}
      predicts-log-odds: {result: {predictions: [[[-1.2969828578432088, 0.14921232245184474]], [[-0.5072708448786207, 2.7683063325172603]]], reasons: [null, null]}}
      tanh-half: {result: {predictions: [[[0.12821970690483403, 0.5434163576522655, 0.3283639354429005]], [[0.06307953853460369, 0.83915516660244, 0.09776529486295625]]], reasons: [null, null]}}
  - id: network.predict.unknown-level
    provenance: oracle
    result: {predictions: [null, [-1.9083226123736778]], reasons: ["unknown_level", null]}
    mistakes:
      first-level-reference: {result: {predictions: [null, [-1.8356023607010843]], reasons: ["unknown_level", null]}}
      intercept-first: {result: {predictions: [null, [3.366319641394147]], reasons: ["unknown_level", null]}}
      logistic-nodes: {result: {predictions: [null, [-0.5779758553348753]], reasons: ["unknown_level", null]}}
      node-intercept-dropped: {result: {predictions: [null, [-2.3141469719862324]], reasons: ["unknown_level", null]}}
      node-intercept-first: {result: {predictions: [null, [3.366319641394147]], reasons: ["unknown_level", null]}}
      output-activated: {result: {predictions: [null, [-0.9569443145756418]], reasons: ["unknown_level", null]}}
      output-intercept-dropped: {result: {predictions: [null, [-2.208322612373678]], reasons: ["unknown_level", null]}}
      tanh-half: {result: {predictions: [null, [-0.9559517106697505]], reasons: ["unknown_level", null]}}
      unknown-level-as-missing: {result: {predictions: [null, [-1.9083226123736778]], reasons: ["missing_input", null]}}
      unknown-level-as-zeros: {result: {predictions: [[2.488705588046438], [-1.9083226123736778]], reasons: [null, null]}}
      unscorable-rows-dropped: {result: {predictions: [[-1.9083226123736778]], reasons: [null]}}
  - id: network.predict.missing-input
    provenance: oracle
    result: {predictions: [null, [3.690467907434417], null], reasons: ["missing_input", null, "missing_input"]}
    mistakes:
      dummy-coding: {result: {predictions: [null, [3.246588087769586], null], reasons: ["missing_input", null, "missing_input"]}}
      first-level-reference: {result: {predictions: [null, [2.526300842109723], null], reasons: ["missing_input", null, "missing_input"]}}
      intercept-first: {result: {predictions: [null, [-0.9736241147915451], null], reasons: ["missing_input", null, "missing_input"]}}
      logistic-nodes: {result: {predictions: [null, [1.4082500056469989], null], reasons: ["missing_input", null, "missing_input"]}}
      missing-input-as-zero: {result: {predictions: [[-0.3796961648487286], [3.690467907434417], null], reasons: [null, null, "missing_input"]}}
      node-intercept-dropped: {result: {predictions: [null, [3.6037566130231804], null], reasons: ["missing_input", null, "missing_input"]}}
      node-intercept-first: {result: {predictions: [null, [-0.9736241147915451], null], reasons: ["missing_input", null, "missing_input"]}}
      output-activated: {result: {predictions: [null, [0.9987547406504873], null], reasons: ["missing_input", null, "missing_input"]}}
      output-intercept-dropped: {result: {predictions: [null, [3.390467907434417], null], reasons: ["missing_input", null, "missing_input"]}}
      tanh-half: {result: {predictions: [null, [3.016500011293998], null], reasons: ["missing_input", null, "missing_input"]}}
      unscorable-rows-dropped: {result: {predictions: [[3.690467907434417]], reasons: [null]}}
  - id: network.predict.first-reason
    provenance: oracle
    result: {predictions: [null, null], reasons: ["unknown_level", "missing_input"]}
    mistakes:
      continuous-inputs-first: {result: {predictions: [null, null], reasons: ["missing_input", "missing_input"]}}
      missing-input-as-zero: {result: {predictions: [null, null], reasons: ["unknown_level", "unknown_level"]}}
      reason-from-last-cell: {result: {predictions: [null, null], reasons: ["missing_input", "unknown_level"]}}
      unknown-level-as-missing: {result: {predictions: [null, null], reasons: ["missing_input", "missing_input"]}}
      unknown-level-as-zeros: {result: {predictions: [null, null], reasons: ["missing_input", "missing_input"]}}
      unscorable-rows-dropped: {result: {predictions: [], reasons: []}}
  - id: network.predict.no-rows
    provenance: oracle
    result: {predictions: [], reasons: []}
  - id: network.predict.input-with-no-level
    provenance: oracle
    result: {predictions: [null, null], reasons: ["missing_input", "unknown_level"]}
    mistakes:
      unknown-level-as-missing: {result: {predictions: [null, null], reasons: ["missing_input", "missing_input"]}}
      unknown-level-as-zeros: {result: {predictions: [null, [1.6925847389699595]], reasons: ["missing_input", null]}}
      unscorable-rows-dropped: {result: {predictions: [], reasons: []}}
  - id: network.predict.components-ignored
    provenance: oracle
    result: {predictions: [[1.3065516656757454]], reasons: [null]}
    mistakes:
      intercept-first: {result: {predictions: [[1.001701427421919]], reasons: [null]}}
      logistic-nodes: {result: {predictions: [[1.4022816582522493]], reasons: [null]}}
      node-intercept-dropped: {result: {predictions: [[1.5423912339336474]], reasons: [null]}}
      node-intercept-first: {result: {predictions: [[1.001701427421919]], reasons: [null]}}
      output-activated: {result: {predictions: [[0.8634002829814806]], reasons: [null]}}
      output-intercept-dropped: {result: {predictions: [[0.9065516656757453]], reasons: [null]}}
      tanh-half: {result: {predictions: [[0.9045633165044984]], reasons: [null]}}
  - id: network.predict.short-row
    provenance: oracle
    error: shape_mismatch
  - id: network.predict.weights-and-inputs
    provenance: oracle
    error: shape_mismatch
  - id: network.predict.weights-and-inputs-no-rows
    provenance: oracle
    error: shape_mismatch
  - id: network.predict.few-outputs
    provenance: oracle
    error: shape_mismatch
  - id: network.predict.many-outputs
    provenance: oracle
    error: shape_mismatch
  - id: network.predict.one-level
    provenance: oracle
    error: invalid_argument
  - id: network.predict.repeated-response-level
    provenance: oracle
    error: invalid_argument
  - id: network.predict.repeated-input-level
    provenance: oracle
    error: invalid_argument
  - id: network.predict.mixed-responses
    provenance: oracle
    result:
      predictions:
        - [[0.4693479849760814, 0.39283146029231475, 0.1378205547316039], -2.30321619827439, [0.31334525833192045, 0.6866547416680795]]
        - [[0.32715646435735574, 0.5206381925008468, 0.15220534314179748], -1.6963204409263135, [0.2517069761941279, 0.748293023805872]]
      reasons: [null, null]
    mistakes:
      continuous-outputs-first: {result: {predictions: [[[0.7215524442929284, 0.025298894786693574, 0.253148660920378], 1.225391954586166, [0.31334525833192045, 0.6866547416680795]], [[0.7429712729111907, 0.0398256882668698, 0.21720303882193953], 0.7652079898655451, [0.2517069761941279, 0.748293023805872]]], reasons: [null, null]}}
      first-response-level-reference: {result: {predictions: [[[0.1378205547316039, 0.4693479849760814, 0.39283146029231475], -2.30321619827439, [0.6866547416680795, 0.31334525833192045]], [[0.15220534314179748, 0.32715646435735574, 0.5206381925008468], -1.6963204409263135, [0.748293023805872, 0.2517069761941279]]], reasons: [null, null]}}
      gaussian-node-half: {result: {predictions: [[[0.43895885432184006, 0.40555411900223515, 0.1554870266759248], -2.2855540829716268, [0.31493494555343626, 0.6850650544465637]], [[0.32435797201076927, 0.5216639732003117, 0.15397805478891913], -1.6945165914229119, [0.251866798270295, 0.748133201729705]]], reasons: [null, null]}}
      intercept-first: {result: {predictions: [[[0.44474562028583514, 0.41251156364232044, 0.14274281607184441], -2.2161515215365433, [0.3044613276986574, 0.6955386723013426]], [[0.23719557319628337, 0.6476161504649441, 0.11518827633877246], -0.9638324090319748, [0.181608779769748, 0.818391220230252]]], reasons: [null, null]}}
      linear-rectified: {result: {predictions: [[[0.34447619810460955, 0.5033199688151572, 0.1522038330802333], -1.7831956326724787, [0.2602756712173574, 0.7397243287826426]], [[0.32715646435735574, 0.5206381925008468, 0.15220534314179748], -1.6963204409263135, [0.2517069761941279, 0.748293023805872]]], reasons: [null, null]}}
      logistic-nodes: {result: {predictions: [[[0.2409292896875626, 0.6905888565722926, 0.06848185374014475], -0.5483223695994369, [0.14261939653820943, 0.8573806034617906]], [[0.18481624231079782, 0.7450199673815654, 0.07016379030763681], -0.2555315150441756, [0.12624693238398327, 0.8737530676160167]]], reasons: [null, null]}}
      node-intercept-dropped: {result: {predictions: [[[0.1796685556993531, 0.5243796370658895, 0.29595180723475734], -1.6612337725428972, [0.2705873003464327, 0.7294126996535674]], [[0.13385057792239738, 0.6152046879904994, 0.25094473408710316], -1.1054690501408664, [0.21446750262380812, 0.7855324973761919]]], reasons: [null, null]}}
      node-intercept-first: {result: {predictions: [[[0.2958163815356239, 0.6578743706418893, 0.04630924782248692], -0.5192988826519832, [0.1340037975351304, 0.8659962024648696]], [[0.184554782833895, 0.7603824831471448, 0.05506273401896012], -0.06868606087694488, [0.11262831082025634, 0.8873716891797436]]], reasons: [null, null]}}
      one-activation-a-layer: {result: {predictions: [[[0.6310686000800712, 0.323250804783868, 0.04568059513606086], -2.0875284721463534, [0.2613649658389806, 0.7386350341610194]], [[0.556239878542455, 0.39016049677689957, 0.0535996246806454], -1.8301393941263482, [0.238711844422628, 0.7612881555773721]]], reasons: [null, null]}}
      output-activated: {result: {predictions: [[[0.4214903786846961, 0.3967728306009614, 0.18173679071434248], -0.9802227513001138, [0.34179690544236374, 0.6582030945576363]], [[0.3643571446238813, 0.4443127540593838, 0.19133010131673495], -0.9349475028154802, [0.3107305391707987, 0.6892694608292013]]], reasons: [null, null]}}
      output-intercept-dropped: {result: {predictions: [[[0.43796570451463157, 0.24571610068446947, 0.31631819480089896], -0.6032161982743904, [0.5782208462466703, 0.4217791537533298]], [[0.3114247149998616, 0.3322123707099265, 0.3563629142902119], 0.0036795590736864526, [0.5026177195184403, 0.49738228048155975]]], reasons: [null, null]}}
      outputs-by-response-index: {result: {predictions: [[[0.4693479849760814, 0.39283146029231475, 0.1378205547316039], 1.0474281547017126, [0.09085694691214367, 0.9091430530878564]], [[0.32715646435735574, 0.5206381925008468, 0.15220534314179748], 1.2298248014697117, [0.15494644788521678, 0.8450535521147833]]], reasons: [null, null]}}
      predicts-log-odds: {result: {predictions: [[[1.225391954586166, 1.0474281547017126], -2.30321619827439, [-0.7845259620840584]], [[0.7652079898655451, 1.2298248014697117], -1.6963204409263135, [-1.0895290262563646]]], reasons: [null, null]}}
      second-layer-no-intercept: {result: {predictions: [[[0.2850948522529523, 0.42482433163218164, 0.290080816114866], -2.29594577345553, [0.3378911323057836, 0.6621088676942164]], [[0.18352512135973614, 0.5194774412302442, 0.2969974374100196], -1.6929003820407476, [0.27385670050545297, 0.726143299494547]]], reasons: [null, null]}}
      second-layer-reads-sums: {result: {predictions: [[[0.77002132814265, 0.1967558969223444, 0.033222774935005625], -2.7318174194050298, [0.32788018096327093, 0.672119819036729]], [[0.5959205562690246, 0.35332686250429035, 0.050752581226685016], -1.9868551149078741, [0.25323551232511743, 0.7467644876748826]]], reasons: [null, null]}}
      tanh-half: {result: {predictions: [[[0.4073709895927927, 0.4615452373901494, 0.13108377301705787], -1.9359942053501409, [0.27159876933793686, 0.7284012306620632]], [[0.30813725686330007, 0.5472345677871256, 0.1446281753495743], -1.5475117785641297, [0.23612876376458022, 0.7638712362354197]]], reasons: [null, null]}}
  - id: network.predict.out-of-bounds
    provenance: oracle
    result: {predictions: [null, [1.3530746693003264], null], reasons: ["out_of_bounds", null, "out_of_bounds"]}
    mistakes:
      gamma-inside-delta: {result: {predictions: [null, [1.4462325212955192], null], reasons: ["out_of_bounds", null, "out_of_bounds"]}}
      intercept-first: {result: {predictions: [null, [0.9777378837485714], null], reasons: ["out_of_bounds", null, "out_of_bounds"]}}
      logistic-nodes: {result: {predictions: [null, [1.418896357710137], null], reasons: ["out_of_bounds", null, "out_of_bounds"]}}
      node-intercept-dropped: {result: {predictions: [null, [1.5729384173053378], null], reasons: ["out_of_bounds", null, "out_of_bounds"]}}
      node-intercept-first: {result: {predictions: [null, [0.9777378837485714], null], reasons: ["out_of_bounds", null, "out_of_bounds"]}}
      output-activated: {result: {predictions: [null, [0.8747770573375139], null], reasons: ["out_of_bounds", null, "out_of_bounds"]}}
      output-intercept-dropped: {result: {predictions: [null, [0.9530746693003264], null], reasons: ["out_of_bounds", null, "out_of_bounds"]}}
      sb-as-lognormal: {result: {predictions: [null, [0.11663949110922543], null], reasons: ["out_of_bounds", null, "out_of_bounds"]}}
      sb-bounds-included: {result: {predictions: [null, [1.3530746693003264], [-1.1]], reasons: ["out_of_bounds", null, null]}}
      sb-clipped: {result: {predictions: [[1.9], [1.3530746693003264], [-1.0999999999999999]], reasons: [null, null, null]}}
      tanh-half: {result: {predictions: [null, [0.937792715420274], null], reasons: ["out_of_bounds", null, "out_of_bounds"]}}
      unscorable-rows-dropped: {result: {predictions: [[1.3530746693003264]], reasons: [null]}}
    constants:
      sb-clipped: [{result: {predictions: [[1.89999689456862], [1.3530746693003264], [-1.0999912140773391]], reasons: [null, null, null]}}, {result: {predictions: [[1.8999999999946138], [1.3530746693003264], [-1.099999999984761]], reasons: [null, null, null]}}, {result: {predictions: [[1.9], [1.3530746693003264], [-1.0999999999999999]], reasons: [null, null, null]}}, {result: {predictions: [[1.9], [1.3530746693003264], [-1.0999999999999999]], reasons: [null, null, null]}}, {result: {predictions: [[1.9], [1.3530746693003264], [-1.0999999999999999]], reasons: [null, null, null]}}]
  - id: network.predict.missing-coded
    provenance: oracle
    result: {predictions: [[1.9797480932549318], [1.9922303835266453], null], reasons: [null, null, "unknown_level"]}
    mistakes:
      clamp-ignored: {result: {predictions: [[1.9797480932549318], null, null], reasons: [null, "out_of_bounds", "unknown_level"]}}
      dummy-coding: {result: {predictions: [[1.9797480932549318], [1.992539109457443], null], reasons: [null, null, "unknown_level"]}}
      first-level-reference: {result: {predictions: [[1.9010159740627262], [1.9975386218740863], null], reasons: [null, null, "unknown_level"]}}
      gamma-inside-delta: {result: {predictions: [[1.9797480932549318], [1.993424143654427], null], reasons: [null, null, "unknown_level"]}}
      indicator-effect-coded: {result: {predictions: [[1.9797480932549318], [1.9748922754837162], null], reasons: [null, null, "unknown_level"]}}
      indicators-at-end: {result: {predictions: [[1.8934533499869124], [1.98973346962989], null], reasons: [null, null, "unknown_level"]}}
      intercept-first: {result: {predictions: [[1.894115030806328], [1.959593872995949], null], reasons: [null, null, "unknown_level"]}}
      logistic-nodes: {result: {predictions: [[1.744620237167124], [1.765092731567747], null], reasons: [null, null, "unknown_level"]}}
      mean-transformed-again: {result: {predictions: [[1.9436372946527767], [1.9922303835266453], null], reasons: [null, null, "unknown_level"]}}
      missing-level-as-zeros: {result: {predictions: [[1.9797480932549318], [1.992539109457443], null], reasons: [null, null, "unknown_level"]}}
      missing-level-first: {result: {predictions: [[1.9163218641777888], [1.9730466365964558], null], reasons: [null, null, "unknown_level"]}}
      node-intercept-dropped: {result: {predictions: [[1.941278305907028], [1.9780919469029912], null], reasons: [null, null, "unknown_level"]}}
      node-intercept-first: {result: {predictions: [[1.894115030806328], [1.959593872995949], null], reasons: [null, null, "unknown_level"]}}
      output-activated: {result: {predictions: [[0.9625684790238174], [0.9634745188948688], null], reasons: [null, null, "unknown_level"]}}
      output-intercept-dropped: {result: {predictions: [[0.37974809325493186], [0.39223038352664513], null], reasons: [null, null, "unknown_level"]}}
      sb-as-lognormal: {result: {predictions: [[1.9797480932549318], [1.8138071066214994], null], reasons: [null, null, "unknown_level"]}}
      tanh-half: {result: {predictions: [[1.889240474334248], [1.9301854631354936], null], reasons: [null, null, "unknown_level"]}}
      unknown-level-as-missing: {result: {predictions: [[1.9797480932549318], [1.9922303835266453], [1.7091185630898589]], reasons: [null, null, null]}}
      unknown-level-as-zeros: {result: {predictions: [[1.9797480932549318], [1.9922303835266453], [1.8172109563084355]], reasons: [null, null, null]}}
      unscorable-rows-dropped: {result: {predictions: [[1.9797480932549318], [1.9922303835266453]], reasons: [null, null]}}
  - id: network.predict.penguins
    provenance: oracle
    result:
      predictions:
        - [[0.8443823212619478, 0.12583351153916408, 0.029784167198888135]]
        - null
        - [[0.10412987504838002, 0.05430736195653784, 0.8415627629950821]]
        - [[0.033263391330122204, 0.8912062102360649, 0.0755303984338128]]
        - [[0.023599143008689333, 0.8906288073562614, 0.08577204963504925]]
      reasons: [null, "missing_input", null, null, null]
    mistakes:
      dummy-coding: {result: {predictions: [[[0.8086466793132153, 0.1528734436219183, 0.03847987706486637]], null, [[0.10412987504838002, 0.05430736195653784, 0.8415627629950821]], [[0.033263391330122204, 0.8912062102360649, 0.0755303984338128]], [[0.023599143008689333, 0.8906288073562614, 0.08577204963504925]]], reasons: [null, "missing_input", null, null, null]}}
      first-level-reference: {result: {predictions: [[[0.5088263546148931, 0.43319617753314865, 0.05797746785195825]], null, [[0.13160552523718042, 0.2521145788293253, 0.6162798959334943]], [[0.1353098464175415, 0.47256678266796304, 0.39212337091449545]], [[0.0432046977971862, 0.5383684701966034, 0.41842683200621045]]], reasons: [null, "missing_input", null, null, null]}}
      first-response-level-reference: {result: {predictions: [[[0.029784167198888135, 0.8443823212619478, 0.12583351153916408]], null, [[0.8415627629950821, 0.10412987504838002, 0.05430736195653784]], [[0.0755303984338128, 0.033263391330122204, 0.8912062102360649]], [[0.08577204963504925, 0.023599143008689333, 0.8906288073562614]]], reasons: [null, "missing_input", null, null, null]}}
      intercept-first: {result: {predictions: [[[0.7098176517516327, 0.0015920270978349517, 0.28859032115053235]], null, [[0.7098176517516327, 0.0015920270978349517, 0.28859032115053235]], [[0.7098176517516327, 0.0015920270978349517, 0.28859032115053235]], [[0.7098176517516327, 0.0015920270978349517, 0.28859032115053235]]], reasons: [null, "missing_input", null, null, null]}}
      logistic-nodes: {result: {predictions: [[[0.19223450554798405, 0.26859875259624033, 0.5391667418557756]], null, [[0.05607903509348533, 0.09350887461266501, 0.8504120902938497]], [[0.05306408689841334, 0.3357322322902911, 0.6112036808112956]], [[0.03767995941018511, 0.35277109948998003, 0.6095489410998348]]], reasons: [null, "missing_input", null, null, null]}}
      missing-input-as-zero: {result: {predictions: [[[0.8443823212619478, 0.12583351153916408, 0.029784167198888135]], [[0.9672870698690954, 0.023915101531412877, 0.008797828599491672]], [[0.10412987504838002, 0.05430736195653784, 0.8415627629950821]], [[0.033263391330122204, 0.8912062102360649, 0.0755303984338128]], [[0.023599143008689333, 0.8906288073562614, 0.08577204963504925]]], reasons: [null, null, null, null, null]}}
      node-intercept-dropped: {result: {predictions: [[[0.012287657655393521, 0.08214914766264476, 0.9055631946819617]], null, [[0.01228725280441217, 0.08215047611820067, 0.9055622710773872]], [[0.012287184154263038, 0.08215070141642107, 0.9055621144293159]], [[0.012287174913009574, 0.08215073173964069, 0.9055620933473497]]], reasons: [null, "missing_input", null, null, null]}}
      node-intercept-first: {result: {predictions: [[[0.7098176517516327, 0.0015920270978349517, 0.28859032115053235]], null, [[0.7098176517516327, 0.0015920270978349517, 0.28859032115053235]], [[0.7098176517516327, 0.0015920270978349517, 0.28859032115053235]], [[0.7098176517516327, 0.0015920270978349517, 0.28859032115053235]]], reasons: [null, "missing_input", null, null, null]}}
      output-activated: {result: {predictions: [[[0.4404581334852124, 0.3971031633130089, 0.16243870320177875]], null, [[0.2166424997420069, 0.21195716198926684, 0.5714003382687263]], [[0.121535735395621, 0.6397372884585741, 0.23872697614580488]], [[0.10348281612304432, 0.6521532854521513, 0.24436389842480435]]], reasons: [null, "missing_input", null, null, null]}}
      output-intercept-dropped: {result: {predictions: [[[0.7094092148049881, 0.2600273580503955, 0.030563427144616462]], null, [[0.08227763390754514, 0.10554318295262989, 0.812179183139825]], [[0.014352949645575512, 0.9458404298818028, 0.039806620472621644]], [[0.010176629382121018, 0.9446468883441397, 0.04517648227373929]]], reasons: [null, "missing_input", null, null, null]}}
      predicts-log-odds: {result: {predictions: [[[3.344628429035705, 1.440982745955566]], null, [[-2.0896216769308027, -2.7406007984540155]], [[-0.8200777706926471, 2.468040634062088]], [[-1.2904827934116485, 2.3402345467814634]]], reasons: [null, "missing_input", null, null, null]}}
      tanh-half: {result: {predictions: [[[0.714929397494175, 0.20876079049844, 0.07630981200738504]], null, [[0.22045256276504918, 0.09167696593926936, 0.6878704712956815]], [[0.11379993856296287, 0.6813451944782785, 0.20485486695875862]], [[0.05662219196006846, 0.7423219574385802, 0.20105585060135137]]], reasons: [null, "missing_input", null, null, null]}}
      unscorable-rows-dropped: {result: {predictions: [[[0.8443823212619478, 0.12583351153916408, 0.029784167198888135]], [[0.10412987504838002, 0.05430736195653784, 0.8415627629950821]], [[0.033263391330122204, 0.8912062102360649, 0.0755303984338128]], [[0.023599143008689333, 0.8906288073562614, 0.08577204963504925]]], reasons: [null, null, null, null]}}
