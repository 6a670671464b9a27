version: 1
goldens:
  - id: likelihood.gaussian.three-rows
    provenance: oracle
    result: {nll: 2.9436124935831685}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 3.551810155745415}}
      gaussian-no-constant: {result: {nll: -1.31320310603085}}
      gaussian-sign: {result: {nll: -2.9436124935831685}}
      gaussian-unit-variance: {result: {nll: 3.381815599614018}}
  - id: likelihood.gaussian.signed
    provenance: oracle
    result: {nll: 9.32058604064249}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 9.878444918928015}}
      gaussian-no-constant: {result: {nll: 2.2258933746191274}}
      gaussian-sign: {result: {nll: -9.32058604064249}}
      gaussian-unit-variance: {result: {nll: 10.684692666023366}}
  - id: likelihood.gaussian.one-row
    provenance: oracle
    result: {nll: 2.3352292650788278}
    mistakes:
      gaussian-n-minus-1: {result: {nll: "inf"}}
      gaussian-no-constant: {result: {nll: 0.9162907318741551}}
      gaussian-sign: {result: {nll: -2.3352292650788278}}
      gaussian-unit-variance: {result: {nll: 4.043938533204673}}
  - id: likelihood.gaussian.biased
    provenance: oracle
    result: {nll: 15.15362598512086}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 15.728990130024421}}
      gaussian-no-constant: {result: {nll: 9.477871852302169}}
      gaussian-sign: {result: {nll: -15.15362598512086}}
      gaussian-unit-variance: {result: {nll: 232.3007541328187}}
  - id: likelihood.gaussian.negative
    provenance: oracle
    result: {nll: -10.251748147745094}
    mistakes:
      gaussian-n-minus-1: {result: {nll: -9.643550485582846}}
      gaussian-no-constant: {result: {nll: -14.508563747359112}}
      gaussian-sign: {result: {nll: 10.251748147745094}}
      gaussian-unit-variance: {result: {nll: 2.7569100996140183}}
    constants:
      sse-floored: [{result: {nll: -7.752735751861352}}, null, null, null, null, null, null, null]
  - id: likelihood.gaussian.large-unit
    provenance: oracle
    result: {nll: 41.647842649906536}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 42.223206794810096}}
      gaussian-no-constant: {result: {nll: 35.97208851708784}}
      gaussian-sign: {result: {nll: -41.647842649906536}}
      gaussian-unit-variance: {result: {nll: 129500003.67575413}}
  - id: likelihood.gaussian.tiny-unit
    provenance: oracle
    result: {nll: -200.66517520842936}
    mistakes:
      gaussian-n-minus-1: {result: {nll: -200.05697754626712}}
      gaussian-no-constant: {result: {nll: -204.92199080804338}}
      gaussian-sign: {result: {nll: 200.66517520842936}}
      gaussian-unit-variance: {result: {nll: 2.756815599614018}}
      sse-floored: {result: {nll: -38.83763450728097}}
    constants:
      sse-floored: [{result: {nll: -7.752735751861352}}, {result: {nll: -18.114368670334557}}, {result: {nll: -28.476001588807762}}, {result: {nll: -38.83763450728097}}, {result: {nll: -49.19926742575417}}, {result: {nll: -59.56090034422738}}, {result: {nll: -135.54620841303088}}, null]
  - id: likelihood.gaussian.huge-unit
    provenance: oracle
    result: {nll: 421.032799899963}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 421.6409975621252}}
      gaussian-no-constant: {result: {nll: 416.77598430034897}}
      gaussian-sign: {result: {nll: -421.032799899963}}
      gaussian-unit-variance: {result: {nll: 6.999999999999999e+120}}
  - id: likelihood.gaussian.missing
    provenance: oracle
    result: {nll: 5.81899641185626}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 6.427194074018506}}
      gaussian-no-constant: {result: {nll: 1.5621808122422416}}
      gaussian-sign: {result: {nll: -5.81899641185626}}
      gaussian-unit-variance: {result: {nll: 7.0068155996140185}}
      missing-actual-as-zero: {result: {nll: 21.60376219008816}}
  - id: likelihood.gaussian.zero-is-a-value
    provenance: oracle
    result: {nll: 4.488041619354906}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 5.096239281517152}}
      gaussian-no-constant: {result: {nll: 0.23122601974088747}}
      gaussian-sign: {result: {nll: -4.488041619354906}}
      gaussian-unit-variance: {result: {nll: 4.5068155996140185}}
  - id: likelihood.gaussian.all-missing
    provenance: oracle
    result: {nll: 0.0}
    mistakes:
      missing-actual-as-zero: {result: {nll: 3.7541677982835004}}
  - id: likelihood.gaussian.no-rows
    provenance: oracle
    result: {nll: 0.0}
  - id: likelihood.gaussian.perfect
    provenance: oracle
    result: {nll: "-inf"}
    mistakes:
      gaussian-sign: {result: {nll: "inf"}}
      gaussian-unit-variance: {result: {nll: 1.8378770664093456}}
      missing-actual-as-zero: {result: {nll: 9.200570898620512}}
      sse-floored: {result: {nll: -25.486291230079146}}
    constants:
      sse-floored: [{result: {nll: -4.763025393132737}}, {result: {nll: -11.670780672114875}}, {result: {nll: -18.57853595109701}}, {result: {nll: -25.486291230079146}}, {result: {nll: -32.39404650906128}}, {result: {nll: -39.30180178804342}}, {result: {nll: -89.95867383391243}}, {result: {nll: -707.0514787563167}}]
  - id: likelihood.gaussian.short-predicted
    provenance: oracle
    error: shape_mismatch
  - id: likelihood.gaussian.long-predicted
    provenance: oracle
    error: shape_mismatch
  - id: likelihood.gaussian.penguins
    provenance: oracle
    result: {nll: 40.553455216895486}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 41.100419887277354}}
      gaussian-no-constant: {result: {nll: 32.03982401766745}}
      gaussian-sign: {result: {nll: -40.553455216895486}}
      gaussian-unit-variance: {result: {nll: 130430.51363119922}}
      missing-actual-as-zero: {result: {nll: 60.70056269770168}}
  - id: likelihood.laplacian.signed
    provenance: oracle
    result: {nll: 9.853894585791124}
    mistakes:
      laplacian-half-n: {result: {nll: 4.926947292895562}}
      laplacian-no-two: {result: {nll: 6.388158682991398}}
      laplacian-sign: {result: {nll: -9.853894585791124}}
      residual-smoothed: {result: {nll: 9.853894607706708}}
      residual-smoothed-shifted: {result: {nll: 9.853890797913094}}
    constants:
      residual-smoothed: [{result: {nll: 9.856083826899564}}, {result: {nll: 9.853896777347243}}, {result: {nll: 9.853894587982683}}, {result: {nll: 9.853894585793316}}, null, null, null, null]
      residual-smoothed-shifted: [{result: {nll: 9.816092394214293}}, {result: {nll: 9.850107464693261}}, {result: {nll: 9.85351580548083}}, {result: {nll: 9.853856707078922}}, {result: {nll: 9.853890797913094}}, {result: {nll: 9.853894207003254}}, {result: {nll: 9.853894547912336}}, {result: {nll: 9.853894582003246}}, {result: {nll: 9.853894585412336}}, {result: {nll: 9.853894585753245}}, {result: {nll: 9.853894585787337}}]
  - id: likelihood.laplacian.three-rows
    provenance: oracle
    result: {nll: 7.3990112063802815}
    mistakes:
      laplacian-half-n: {result: {nll: 3.6995056031901408}}
      laplacian-no-two: {result: {nll: 5.319569664700445}}
      laplacian-sign: {result: {nll: -7.3990112063802815}}
      residual-smoothed: {result: {nll: 7.399057364871332}}
      residual-smoothed-shifted: {result: {nll: 7.399010283303716}}
    constants:
      residual-smoothed: [{result: {nll: 7.414068025233168}}, {result: {nll: 7.3994732092650874}}, {result: {nll: 7.399025801972438}}, {result: {nll: 7.399011667919207}}, {result: {nll: 7.399011220975409}}, {result: {nll: 7.39901120684182}}, null, null]
      residual-smoothed-shifted: [{result: {nll: 7.389816356038501}}, {result: {nll: 7.3980884875696225}}, {result: {nll: 7.3989189022679795}}, {result: {nll: 7.39900197564685}}, {result: {nll: 7.399010283303716}}, {result: {nll: 7.399011114072592}}, {result: {nll: 7.399011197149512}}, {result: {nll: 7.399011205457204}}, {result: {nll: 7.399011206287973}}, {result: {nll: 7.399011206371051}}, {result: {nll: 7.399011206379358}}]
  - id: likelihood.laplacian.one-row
    provenance: oracle
    result: {nll: 2.6094379124341005}
    mistakes:
      laplacian-half-n: {result: {nll: 1.3047189562170503}}
      laplacian-no-two: {result: {nll: 1.916290731874155}}
      laplacian-sign: {result: {nll: -2.6094379124341005}}
      residual-smoothed-shifted: {result: {nll: 2.6094375124341003}}
    constants:
      residual-smoothed: [{result: {nll: 2.609517906034783}}, {result: {nll: 2.609437992434094}}, {result: {nll: 2.6094379125141005}}, {result: {nll: 2.6094379124341804}}, null, null, null, null]
      residual-smoothed-shifted: [{result: {nll: 2.6054379231006903}}, {result: {nll: 2.609037912444767}}, {result: {nll: 2.609397912434111}}, {result: {nll: 2.6094339124341004}}, {result: {nll: 2.6094375124341003}}, {result: {nll: 2.6094378724341003}}, {result: {nll: 2.6094379084341}}, {result: {nll: 2.6094379120341005}}, {result: {nll: 2.6094379123941005}}, {result: {nll: 2.6094379124301006}}, {result: {nll: 2.6094379124337004}}]
  - id: likelihood.laplacian.outlier
    provenance: oracle
    result: {nll: 27.963463322384893}
    mistakes:
      laplacian-half-n: {result: {nll: 13.981731661192446}}
      laplacian-no-two: {result: {nll: 24.497727419585168}}
      laplacian-sign: {result: {nll: -27.963463322384893}}
      residual-smoothed-shifted: {result: {nll: 27.96346322112944}}
    constants:
      residual-smoothed: [{result: {nll: 27.963578814305357}}, {result: {nll: 27.963463438307162}}, {result: {nll: 27.963463322500818}}, {result: {nll: 27.96346332238501}}, null, null, null, null]
      residual-smoothed-shifted: [{result: {nll: 27.96246225442303}}, {result: {nll: 27.96336218171517}}, {result: {nll: 27.963453197976964}}, {result: {nll: 27.963462309840693}}, {result: {nll: 27.96346322112944}}, {result: {nll: 27.96346331225934}}, {result: {nll: 27.963463321372338}}, {result: {nll: 27.963463322283637}}, {result: {nll: 27.963463322374768}}, {result: {nll: 27.96346332238388}}, {result: {nll: 27.963463322384793}}]
  - id: likelihood.laplacian.negative
    provenance: oracle
    result: {nll: -9.533178513483454}
    mistakes:
      laplacian-half-n: {result: {nll: -4.766589256741727}}
      laplacian-no-two: {result: {nll: -11.61262005516329}}
      laplacian-sign: {result: {nll: 9.533178513483454}}
      residual-smoothed: {result: {nll: -9.53290137022762}}
      residual-smoothed-shifted: {result: {nll: -9.533569815632342}}
    constants:
      residual-smoothed: [{result: {nll: -5.190860376549148}}, {result: {nll: -9.50576248864363}}, {result: {nll: -9.533150796398772}}, {result: {nll: -9.533178485766063}}, {result: {nll: -9.533178513455738}}, {result: {nll: -9.533178513483428}}, null, null]
      residual-smoothed-shifted: [{result: {nll: -12.653449281385432}}, {result: {nll: -9.920957436376577}}, {result: {nll: -9.57228558203821}}, {result: {nll: -9.537091335811791}}, {result: {nll: -9.533569815632342}}, {result: {nll: -9.533217643896261}}, {result: {nll: -9.533182426526714}}, {result: {nll: -9.533178904787801}}, {result: {nll: -9.53317855261389}}, {result: {nll: -9.533178517396498}}, {result: {nll: -9.53317851387476}}]
  - id: likelihood.laplacian.tiny-unit
    provenance: oracle
    result: {nll: -200.07377528610445}
    mistakes:
      laplacian-half-n: {result: {nll: -100.03688764305222}}
      laplacian-no-two: {result: {nll: -202.15321682778426}}
      laplacian-sign: {result: {nll: 200.07377528610445}}
      residual-smoothed: {result: {nll: -22.551579574248713}}
      residual-smoothed-shifted: {result: {nll: -365.3977034011499}}
      sad-floored: {result: {nll: -81.10945867211014}}
    constants:
      residual-smoothed: [{result: {nll: -5.28219137679337}}, {result: {nll: -15.643824295266576}}, {result: {nll: -26.00545721373978}}, {result: {nll: -36.36709013221299}}, {result: {nll: -46.72872305068619}}, {result: {nll: -57.0903559691594}}, {result: {nll: -133.0756640379629}}, null]
      residual-smoothed-shifted: [{result: {nll: "-inf"}}, {result: {nll: "-inf"}}, {result: {nll: "-inf"}}, {result: {nll: -372.33399896124564}}, {result: {nll: -365.3977034011499}}, {result: {nll: -358.4896954926011}}, {result: {nll: -351.5819393601767}}, {result: {nll: -344.6741841046643}}, {result: {nll: -337.7664288262622}}, {result: {nll: -330.8586735472833}}, {result: {nll: -323.9509182683011}}]
      sad-floored: [{result: {nll: -18.939661161270905}}, {result: {nll: -39.662926998217316}}, {result: {nll: -60.386192835163726}}, {result: {nll: -81.10945867211014}}, {result: {nll: -101.83272450905655}}, {result: {nll: -122.55599034600296}}, null, null]
  - id: likelihood.laplacian.missing
    provenance: oracle
    result: {nll: 6.611918412977808}
    mistakes:
      laplacian-half-n: {result: {nll: 3.305959206488904}}
      laplacian-no-two: {result: {nll: 4.532476871297972}}
      laplacian-sign: {result: {nll: -6.611918412977808}}
      missing-actual-as-zero: {result: {nll: 20.174764933536363}}
      residual-smoothed-shifted: {result: {nll: 6.611916612977818}}
    constants:
      residual-smoothed: [{result: {nll: 6.612468308768766}}, {result: {nll: 6.611918962977704}}, {result: {nll: 6.611918413527808}}, {result: {nll: 6.611918412978358}}, null, null, null, null]
      residual-smoothed-shifted: [{result: {nll: 6.5939195269413835}}, {result: {nll: 6.610118423091804}}, {result: {nll: 6.611738413077922}}, {result: {nll: 6.611900412978808}}, {result: {nll: 6.611916612977818}}, {result: {nll: 6.611918232977808}}, {result: {nll: 6.611918394977808}}, {result: {nll: 6.6119184111778075}}, {result: {nll: 6.611918412797808}}, {result: {nll: 6.611918412959808}}, {result: {nll: 6.611918412976008}}]
  - id: likelihood.laplacian.all-missing
    provenance: oracle
    result: {nll: 0.0}
    mistakes:
      missing-actual-as-zero: {result: {nll: 2.791759469228055}}
  - id: likelihood.laplacian.perfect
    provenance: oracle
    result: {nll: "-inf"}
    mistakes:
      laplacian-sign: {result: {nll: "inf"}}
      residual-smoothed: {result: {nll: -22.551579574248713}}
      sad-floored: {result: {nll: -81.10945867211014}}
    constants:
      residual-smoothed: [{result: {nll: -5.28219137679337}}, {result: {nll: -15.643824295266576}}, {result: {nll: -26.00545721373978}}, {result: {nll: -36.36709013221299}}, {result: {nll: -46.72872305068619}}, {result: {nll: -57.0903559691594}}, {result: {nll: -133.0756640379629}}, {result: {nll: -1058.7148714215693}}]
      sad-floored: [{result: {nll: -18.939661161270905}}, {result: {nll: -39.662926998217316}}, {result: {nll: -60.386192835163726}}, {result: {nll: -81.10945867211014}}, {result: {nll: -101.83272450905655}}, {result: {nll: -122.55599034600296}}, {result: {nll: -274.52660648360995}}, {result: {nll: -2125.805021250823}}]
  - id: likelihood.laplacian.lengths
    provenance: oracle
    error: shape_mismatch
