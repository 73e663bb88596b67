# Each file has its source (a number in `sources`, and a path) and its SHA-256.
geo880:
  what: "880 geography questions with lambda terms, and a list of names"
  credit: "Zelle and Mooney; the terms by Zettlemoyer and Collins"
  licence: "the repository is under LGPL-3"
  sources:
    - jimwhite/UBL/46ccf7d44d43312e7cb9341ebfecf6c509cf26c9/experiments/geo880-lambda/
  files:
    "train.ccg": [[0, "data/geosents600-typed.ccg.dev"], "33580b3977c1978f729cdc6fe718c5552683ee4e9274a1ed569aed2f9bebbf80"]
    "test.ccg": [[0, "data/geosents280-typed.ccg.test"], "4f1b798402e0314926305503a353635cbc93accdca0c1dae11ce1b362376239b"]
    "names.lex": [[0, "np-fixedlex.geo"], "bc2bf0293c5372623cdfa737f5f9e5d5b0735e8e594991272e1671f204c1df84"]
geo250:
  what: "250 of those questions in English and Turkish, in ten folds"
  credit: "Zelle and Mooney; the terms by Zettlemoyer and Collins; as in the UBL repository"
  licence: "the repository is under LGPL-3"
  sources:
    - jimwhite/UBL/46ccf7d44d43312e7cb9341ebfecf6c509cf26c9/experiments/geo250-lambda/
  files:
    "en/names.lex": [[0, "en-np-fixedlex.geo"], "ac4b1a76dbd9fd0e71750542f455d9c5b8247fb10607dd3b0f887e5f1c821443"]
    "en/train-0.ccg": [[0, "data/en/run-0/fold-0/train"], "a77d19673a62645b2674c1b01a0dff87b85915e24f1462466ed282c4c370d781"]
    "en/test-0.ccg": [[0, "data/en/run-0/fold-0/test"], "c753ce53dd7bc9ea29fe3b7a898054067ea7fbcc8184f722f9e34554e1b475f6"]
    "en/train-1.ccg": [[0, "data/en/run-0/fold-1/train"], "4e4c8d7658649ce924c590dcfcd9f3e12daea53dc39985e60afb0c5cf5515d68"]
    "en/test-1.ccg": [[0, "data/en/run-0/fold-1/test"], "73da628f884c320b992f35feca7435dc8d6a0779a38cdb35ab74c17ecdee5947"]
    "en/train-2.ccg": [[0, "data/en/run-0/fold-2/train"], "2f25b79f03cfa594b2f53888a450b4d2c82bfbe233d103a9c86cccb8d0ff9288"]
    "en/test-2.ccg": [[0, "data/en/run-0/fold-2/test"], "58633fefdefb27cfc8f19f10b440164bf261e23c3f8dc611e183ae559c7fd919"]
    "en/train-3.ccg": [[0, "data/en/run-0/fold-3/train"], "be4283919559cc0db1cf23d489925460728ef6cce578727c320b50cec18eb9ff"]
    "en/test-3.ccg": [[0, "data/en/run-0/fold-3/test"], "409830d41694156fed0f87fd343a95e7b9cd7cb3c519532b395a61232fdb829f"]
    "en/train-4.ccg": [[0, "data/en/run-0/fold-4/train"], "f1fe5221c546f310179a4bc282474da777851b0d54d347703c3d6728add77f2c"]
    "en/test-4.ccg": [[0, "data/en/run-0/fold-4/test"], "03a70f6b05efe54e6996d9813b5f11dbe3a2d3c49ff962928313798ccbe4d1fd"]
    "en/train-5.ccg": [[0, "data/en/run-0/fold-5/train"], "4dafbfb001a85483e283ac8189004d9a557cab238a265afd603c4a45796e652d"]
    "en/test-5.ccg": [[0, "data/en/run-0/fold-5/test"], "b56aed3c8055eba1bafabdfba7a7f8843f9a382c19252ee63a0d1c83d1703af0"]
    "en/train-6.ccg": [[0, "data/en/run-0/fold-6/train"], "d3d59a8cee1e7b87275a52dc62e81b1870d10b57fd4f141006f1a26ffa757177"]
    "en/test-6.ccg": [[0, "data/en/run-0/fold-6/test"], "040f5e049c77adc753b148d93fe7378c1c8214fa8112cf3f4c7cf6257db2f73e"]
    "en/train-7.ccg": [[0, "data/en/run-0/fold-7/train"], "678a82170170cbf8bcf548d60f487a4dfbefe7bbb8e3af853f55cc7066c4635f"]
    "en/test-7.ccg": [[0, "data/en/run-0/fold-7/test"], "43abd162e4a0aa7007044bcb45eac52ca0f4f82d4f9edb8d8636bbb1f83a30ad"]
    "en/train-8.ccg": [[0, "data/en/run-0/fold-8/train"], "d91414d89d0d624a4f57b530fff78282316e31d110c3531073831c6937f2dab9"]
    "en/test-8.ccg": [[0, "data/en/run-0/fold-8/test"], "620b8a879e00fefa130d5435589c7194d4066b830a9ea7c1d719e65093290fc0"]
    "en/train-9.ccg": [[0, "data/en/run-0/fold-9/train"], "e3b1669070b7b3afd97e5eb9628804737596212a30d8a631569a616d8b449ef3"]
    "en/test-9.ccg": [[0, "data/en/run-0/fold-9/test"], "42d63c7005a5d349cbbe79b148819f288e08966e431173ef1459faa52d0a4004"]
    "tr/names.lex": [[0, "tr-np-fixedlex.geo"], "0ad8259346cdb7d5336689b5fc53fd0d4111a69ab7a61005f6d7baf8fe6235ed"]
    "tr/train-0.ccg": [[0, "data/tr/run-0/fold-0/train"], "d0204bb4a11945ce881f70a7997255b96613199df791f57867fb3e87d29535b6"]
    "tr/test-0.ccg": [[0, "data/tr/run-0/fold-0/test"], "33079a1f476f8227a8a86d14c0a19901f27a0eccb02a7a4ac92f21d1191fbbcf"]
    "tr/train-1.ccg": [[0, "data/tr/run-0/fold-1/train"], "2bf8c80614976944dababeba7c7740259940c9016bea7890200ff0209a69c1b0"]
    "tr/test-1.ccg": [[0, "data/tr/run-0/fold-1/test"], "c5ca5a68582c8c5691022e2e099904660c98ed959dbd775b2840f54a47ade1c5"]
    "tr/train-2.ccg": [[0, "data/tr/run-0/fold-2/train"], "84dc6105cce8127946fcbeef6c17e79270766119e0b0925636d84fc1e7e737d6"]
    "tr/test-2.ccg": [[0, "data/tr/run-0/fold-2/test"], "652639f5cac6ce6f5c602dbc5097e539ef7d5a265298a1d66cb96d585a04a523"]
    "tr/train-3.ccg": [[0, "data/tr/run-0/fold-3/train"], "53d72bcb31984051ae25ffc3ba74c7564e9eed5eb0b523dbdcb240a88df0e836"]
    "tr/test-3.ccg": [[0, "data/tr/run-0/fold-3/test"], "1db68ebceb23728ac32acbd1bbeb32486c399c1f3c0ee9a0412a648e4e3006d0"]
    "tr/train-4.ccg": [[0, "data/tr/run-0/fold-4/train"], "a32b0714108ecf5bf616fe321084ad69277a694abe9eaf1aa42cee57b838e058"]
    "tr/test-4.ccg": [[0, "data/tr/run-0/fold-4/test"], "6a78445448b380f86f31392609a021672805bc6ec39ff31b10655b850df7b2cb"]
    "tr/train-5.ccg": [[0, "data/tr/run-0/fold-5/train"], "d0ccebc14bc40368bea8388428f0f1317011c9ed399ff145c1bf54b70daaf472"]
    "tr/test-5.ccg": [[0, "data/tr/run-0/fold-5/test"], "f1afca7e53c4f21fb066bf5c1f79a93b1462337bade19b6c4a26393cb03a78e9"]
    "tr/train-6.ccg": [[0, "data/tr/run-0/fold-6/train"], "f404575c4495220690fab789ac7ad550cd63d7370740f6f05bec13f8344d2bd6"]
    "tr/test-6.ccg": [[0, "data/tr/run-0/fold-6/test"], "c68abb4cfc1f5981d9fcb49ebd42f02ab9eefa8b84f8c8567bf5a3c2f307d826"]
    "tr/train-7.ccg": [[0, "data/tr/run-0/fold-7/train"], "92fd78e6b934b02072bf1c195905c6653e19a3eff06c34835a6dc4d032aa1352"]
    "tr/test-7.ccg": [[0, "data/tr/run-0/fold-7/test"], "9dd370ef06bd17d96e5bf7b484067ff3a2aaba8b3be59a0227b11697c556f930"]
    "tr/train-8.ccg": [[0, "data/tr/run-0/fold-8/train"], "358953d075d37479b5ac4ef5003edc5a1952f9b7645a07d85a2eb11cc9a843a4"]
    "tr/test-8.ccg": [[0, "data/tr/run-0/fold-8/test"], "d1a7f574352ac9787cda0942ae0bd48282ee2163a568b8bd1511bb710efa7e11"]
    "tr/train-9.ccg": [[0, "data/tr/run-0/fold-9/train"], "8d638dd884ecedf088bf889c93d22460fc74155179af7c0c9f89f2ee17351e24"]
    "tr/test-9.ccg": [[0, "data/tr/run-0/fold-9/test"], "a64f35f72f2f8002f8707e6053beaa51f6b34c56089fdb51e308e1578a2cfcbc"]
cogs:
  what: "COGS with variable-free meanings: its training, dev and test parts"
  credit: "Kim and Linzen; as in the ReCOGS repository"
  licence: "MIT"
  sources:
    - frankaging/ReCOGS/1b6eca8ff4dca5fd2fb284a7d470998af5083beb/variable_free/
  files:
    "train.tsv": [[0, "train.tsv"], "0d8429b2db4c9fd216ce2a80ca6ee20861f331f9d4ce6086b565dcbde7c2791d"]
    "dev.tsv": [[0, "dev.tsv"], "8fe6a76e2a3b0ebf26aff1e899076956c16f87396374a729dad439669b05b429"]
    "test.tsv": [[0, "test.tsv"], "b312353b6f40fcd870dc2c75b70da8ea25bf32134884e9da2c9c98306e17b9d1"]
cogs-events:
  what: "COGS in its original form, with event variables: its training and dev parts"
  credit: "Kim and Linzen; as in the ReCOGS repository"
  licence: "MIT"
  sources:
    - frankaging/ReCOGS/1b6eca8ff4dca5fd2fb284a7d470998af5083beb/cogs/
  files:
    "train.tsv": [[0, "train.tsv"], "220b3804b562c0156ee986eff1bdd15c27e52142549362a64f57baf86e304c78"]
    "dev.tsv": [[0, "dev.tsv"], "ab66388a309c7ac1ad210c781a6a0ce12281a9ef24619a12422a752cef61bc21"]
slog:
  what: "COGS with relative clauses and questions, variable-free: its training and dev parts"
  credit: "Li et al."
  licence: "MIT"
  sources:
    - bingzhilee/SLOG/1c55df85006d58b842520c79dcb8e1b43df2836f/data/varfree_LF/
  files:
    "train.tsv": [[0, "train.tsv"], "0afc442d1cfca446a3c356c58e979df631d19f863b62edd2c4d6cc70a34e0778"]
    "dev.tsv": [[0, "dev.tsv"], "8677b6b92f9649e74f9e99c2affc9a8a0c4810a612dd32fcd1b45448ca3647f9"]
atis:
  what: "5,418 requests for flights, with lambda terms"
  credit: "ATIS; the terms by Zettlemoyer and Collins; this version by Guo et al."
  licence: "the repository is under MIT"
  sources:
    - JasperGuo/Unimer/b61e8ed68fdbd934c195fa968445540bfa897f2f/data/atis/
  files:
    "train.tsv": [[0, "atis_lambda_train.tsv"], "5858bfd5592cd217db2d315322ada3cc42251adee6dc505b0446f6b27de2c722"]
    "dev.tsv": [[0, "atis_lambda_dev.tsv"], "c44ff0bb2479d338db291d8207be1878e43b619b8ff53c807e071079c84a10c7"]
    "test.tsv": [[0, "atis_lambda_test.tsv"], "02ade84b7196b6c3941c7285025537fa8665bc1bb88e4fca356af169ecbb0065"]
jobs:
  what: "Jobs640: 640 queries about jobs, in Prolog"
  credit: "Tang and Mooney; this version by Guo et al."
  licence: "the repository is under MIT"
  sources:
    - JasperGuo/Unimer/b61e8ed68fdbd934c195fa968445540bfa897f2f/data/job/
  files:
    "train.tsv": [[0, "job_prolog_train.tsv"], "7a811314aa60e1bd1ecf13e1d4bfa59ca0a15356b13e43730ea5f1e4afbaee70"]
    "test.tsv": [[0, "job_prolog_test.tsv"], "044746e5c32cf434b373c5694463e7535c9fa2af7aa58054adaf342954e22130"]
pizza:
  what: "1,705 orders for pizza written by people: PIZZA's dev and test parts"
  credit: "Arkoudas et al."
  licence: "CC BY-NC 4.0"
  sources:
    - amazon-science/pizza-semantic-parsing-dataset/814d6d0f0e26e9ba5c45be281fd432dc4d069b05/data/
  files:
    "dev.json": [[0, "PIZZA_dev.json"], "385d86c46ceff0864a5640f0a2c6d681ab04dea98f5bda19a53349130fcdead9"]
    "test.json": [[0, "PIZZA_test.json"], "6ddec2c3299f59d8f0faec437a29f99f53c5964f17c1d0a0554a394fdfad44e6"]
eve:
  what: "5,123 child-directed utterances with meanings, in 20 recordings"
  credit: "Brown (CHILDES); as in the ccg_acquisition repository"
  licence: "none stated"
  sources:
    - ida-szubert/ccg_acquisition/f5cc0dfc4d9e7b703f1b279b14198d986ad4f7e8/trainFiles/
  files:
    "01.txt": [[0, "trainPairs.filtered.ready_1"], "647a1815b44926035f0d2420eaf2a324fb88f9b329f0cad98742f5839444d319"]
    "02.txt": [[0, "trainPairs.filtered.ready_2"], "8c4a08ba8f8e1f919c5e34b01800849a43dcf98f1c0285d7fe28858d1b81a76f"]
    "03.txt": [[0, "trainPairs.filtered.ready_3"], "92936ee8410ffcaea7f250ffdf0202680f5383372bea52126e9e9b968b316f8f"]
    "04.txt": [[0, "trainPairs.filtered.ready_4"], "82d4334e00be0a1bc377f6923344cd69bd6bfa132dcf7c590bdeaddfb14f072c"]
    "05.txt": [[0, "trainPairs.filtered.ready_5"], "9fd68d8547af420360bbcac56ff247bad0079c0a399be6547e40bf3a23c67e0e"]
    "06.txt": [[0, "trainPairs.filtered.ready_6"], "3b21a0f57c1070d607522a322855379239e0d77598e484f58911387c0168145e"]
    "07.txt": [[0, "trainPairs.filtered.ready_7"], "d002393748b41b49063b35ede2c2d183325c0c8d2acea1c00ec01b41faafa800"]
    "08.txt": [[0, "trainPairs.filtered.ready_8"], "c6342f2a535b7be5bb30378b3edb9829e0a77e6a6c9359e0fc20eaeeb48d4c1f"]
    "09.txt": [[0, "trainPairs.filtered.ready_9"], "08e91d7dab054c70e50028c326f7d53902e4be032cf0e2d0f50263616ead8da6"]
    "10.txt": [[0, "trainPairs.filtered.ready_10"], "563a97bf7af6b6bf43af240e706f49f6794fe072c5c50c5a074c0e0f7141183c"]
    "11.txt": [[0, "trainPairs.filtered.ready_11"], "58bf9e04fd6d814d4dd3399464552c2d253dda1a300f0adf8c1e4588108c35a2"]
    "12.txt": [[0, "trainPairs.filtered.ready_12"], "fe5db9d72ef8767bda94b422a0057cac96f92425a3c0e5556869a34d0741542c"]
    "13.txt": [[0, "trainPairs.filtered.ready_13"], "af3721f6a2de74f160bb3db61f2884b818e163f6e815bf5e2794cdef8b3eb843"]
    "14.txt": [[0, "trainPairs.filtered.ready_14"], "70c3b55b1a8f3f526e1f28bec75ac4ba39dc8586ed9767026b8fad6d4f18ea55"]
    "15.txt": [[0, "trainPairs.filtered.ready_15"], "ad882c428a8dc574df3ca64ec850c562f5515b16bf72def43ec5437e0e3f5770"]
    "16.txt": [[0, "trainPairs.filtered.ready_16"], "1800fb70decd8912986470dbb055c36561330dc2ed8289bf2678a7a80e9b7c3b"]
    "17.txt": [[0, "trainPairs.filtered.ready_17"], "6cf39bbb92e318b59171235b97019520cfb8143972abd7aeeaf29bfcaad659fe"]
    "18.txt": [[0, "trainPairs.filtered.ready_18"], "360cd37c6742d1764d26142ae57dedbaf7e14cff05ebe4accb6ccc77c426dde3"]
    "19.txt": [[0, "trainPairs.filtered.ready_19"], "0af8055159df79fcdaa6862e79e63e60f7ba308231ff2b49ceb959ad7bf9d4cf"]
    "20.txt": [[0, "trainPairs.filtered.ready_20"], "8dc23fd998b73326205d15c98a501196574ad6c1659fba83129619b389414f7f"]
morphology:
  what: "Turkish and Finnish gold segmentations, and 50,000 Turkish words, as published"
  credit: "Morpho Challenge 2010; the list by Hermit Dave, from OpenSubtitles"
  licence: "none stated for the gold files; CC BY-SA 4.0 for the list"
  sources:
    - AlexeySorokin/NeuralMorphemeSegmentation/9ddd9ba18182688adc5b739b1634db3ace9111b0/morphochal10data/
    - hermitdave/FrequencyWords/525f9b560de45753a5ea01069454e72e9aa541c6/content/2018/tr/
  files:
    "original/goldstd_trainset.segmentation.tur": [[0, "goldstd_trainset.segmentation.tur"], "d689fab8776d7f6700e1acb2b7757acfab55682d7dadd020fb9848271aa29a40"]
    "original/goldstd_trainset.segmentation.fin": [[0, "goldstd_trainset.segmentation.fin"], "233fd5a08f24683e9cd823de2a5e2b151fd029857ed6edf390ed2f794b87697b"]
    "original/tr_50k.txt": [[1, "tr_50k.txt"], "480192844e7fdfe9591bbf0b9cfbb96ed5751cfbba7024fd45d8cb7508e07d5c"]
turkish-inflection:
  what: "12,000 Turkish forms with their lemmas and features"
  credit: "UniMorph, for CoNLL-SIGMORPHON 2017"
  licence: "CC BY-SA 3.0"
  sources:
    - sigmorphon/conll2017/519bb1677a7c747b3863d37069ffd395062288d8/
  files:
    "train.tsv": [[0, "all/task1/turkish-train-high"], "1e6be2ea3368bb403342bb2f6433456c3608e9df44b08266e4ca3e5a57ed9347"]
    "dev.tsv": [[0, "all/task1/turkish-dev"], "e95f58d34dc49973b26fd9f78d859290917e646ac68536c2b1459711ce4fa42d"]
    "test.tsv": [[0, "answers/task1/turkish-uncovered-test"], "14ef6ff58423de362e49b22661135bd25b4baa5900d85f8ef9bcff40152e6521"]
childes-tr:
  what: "Turkish CHILDES transcripts"
  credit: "the Aksu and Turkay corpora, corrected by Çöltekin"
  licence: "CC BY-NC-SA 3.0"
  sources:
    - coltekin/childes-tr/49761a75632fb062fc5f38c56925b063adb508dc/
  files:
    "Aksu/1aa.cha": [[0, "Aksu/1aa.cha"], "eb9f550d19ade07da67d6607029dd9fb3223373e219ed0e72330d7284030ea6e"]
    "Aksu/1ab.cha": [[0, "Aksu/1ab.cha"], "ca14636f75107cbf65acf1bb3ee75291754fa0113c1223dc8dc000979c64b6b7"]
    "Aksu/1ba.cha": [[0, "Aksu/1ba.cha"], "601b66954f5795c2b3298fc97ab059688416e563a358c9c94d74e8e4c40497e8"]
    "Aksu/1bb.cha": [[0, "Aksu/1bb.cha"], "3e5c72b23c6158a15077d6ce7ced9873556e0051a21ad82b4584f8130224071b"]
    "Aksu/1ca.cha": [[0, "Aksu/1ca.cha"], "424a54d1c325555ca6a53c8780b7ca21de0d3b971300c7c6861f455195a103b4"]
    "Aksu/1da.cha": [[0, "Aksu/1da.cha"], "41f5a7b3ad2d5eeba34d4c986f6e85b69f153dfb436b413747c980647b63e8b8"]
    "Aksu/1db.cha": [[0, "Aksu/1db.cha"], "4e6ef7d639276fff76be2a627babdc76a35f5e6c88698a56c8985dee23f1f02d"]
    "Aksu/1ea.cha": [[0, "Aksu/1ea.cha"], "df3d354312d6b660aaebfbe37731e2fd106af4ce8301455e72518a65314214d8"]
    "Aksu/1eb.cha": [[0, "Aksu/1eb.cha"], "72b99fd1fa80afa54298752682e8f97bb9c494158485a437eae38589c92a0164"]
    "Aksu/1fa.cha": [[0, "Aksu/1fa.cha"], "2dfe1d2ff966e6ce98f400298984a0f03986d2a0720aeb22e4ffd6457f0ca333"]
    "Aksu/1fb.cha": [[0, "Aksu/1fb.cha"], "134979b968e7a6f3b07b6815e57c087ea6bd486aa4b83018e52c54a039b1910c"]
    "Aksu/1ga.cha": [[0, "Aksu/1ga.cha"], "af84c472d2e428c1f2dac8f3831191f68df5282a4e60532164933a14ceec7e8e"]
    "Aksu/1ha.cha": [[0, "Aksu/1ha.cha"], "c605d0c375b4cf8830661dd10fa385860ba685397c3937f786372a649ece8c7f"]
    "Aksu/1hb.cha": [[0, "Aksu/1hb.cha"], "54d0e4db8f9d6d65d0aefa1acf3a4c37b088df48bb1df5be36a5ac341cd6a404"]
    "Aksu/2ba.cha": [[0, "Aksu/2ba.cha"], "ca58fbb8b2f4415f85b52f0d7c487e3f338d3dcea8985132d27a72c16d724ff7"]
    "Aksu/2bb.cha": [[0, "Aksu/2bb.cha"], "0f86b9d6c4fc79c50fc1c72a7fe67a3dbab10b70c0e414bbb38ea2b6e1334413"]
    "Aksu/2ca.cha": [[0, "Aksu/2ca.cha"], "386a144c9b21f2e01a698f70b0dc6e612f34731f2078ea5a90589d86dc911b72"]
    "Aksu/2cb.cha": [[0, "Aksu/2cb.cha"], "a0f71a9357574eaa05880163c4aeb4493e43ff3d0eda769c1a776799bc03e937"]
    "Aksu/2ea.cha": [[0, "Aksu/2ea.cha"], "4b5225239372b72e555d591478050163674c8904d3fc881fe3c78741195833ab"]
    "Aksu/2eb.cha": [[0, "Aksu/2eb.cha"], "07a0454fcd5b8b9c79802a737bf0552015fe632b510ca4056c672ccb433bb4ca"]
    "Aksu/2fa.cha": [[0, "Aksu/2fa.cha"], "0e71832b3aa3a4b81706086fa33e99bffcbfc6a65c7501f4499d4cbfa76bf888"]
    "Aksu/2fb.cha": [[0, "Aksu/2fb.cha"], "4386e950f705eed2b670f4d16b7ae41a77ffdf44ad7551dd65356d9f3ffc9462"]
    "Aksu/2ha.cha": [[0, "Aksu/2ha.cha"], "5a73d603b442f5ad63166266035a95a29dcfb40cba270a4f2064a93c9884ab5b"]
    "Aksu/2haf.cha": [[0, "Aksu/2haf.cha"], "7ca3afac4f9597e0cbe2e48180794fcaca9c4e99875a1e253ccebb1b1888a4f9"]
    "Aksu/2hb.cha": [[0, "Aksu/2hb.cha"], "5446130f366fbab893866b274111faa9419a58d5d792092d9c26f7227f694c3c"]
    "Aksu/3ea.cha": [[0, "Aksu/3ea.cha"], "340a0c38815c27353f014b5c55e3b972a5f9216169e1081812c9c0e05119266c"]
    "Aksu/3eb.cha": [[0, "Aksu/3eb.cha"], "efb426a81b95e988b25948410a063a9d7e2203d2534a40acb589fc78ce8056e3"]
    "Aksu/3fa.cha": [[0, "Aksu/3fa.cha"], "2a2a9a90b22a7fe1f52be67189d9b32cd5780be981fd870d00d0a6d2828822b4"]
    "Aksu/3ga.cha": [[0, "Aksu/3ga.cha"], "2769e29c4594603bdd7df9913eee820e2308e009c7bf3aac2dfa9955cff9e836"]
    "Aksu/3gb.cha": [[0, "Aksu/3gb.cha"], "337a9265b79147d0e16e0f0736f8c006ce0ec6ff67a1ba0921aacf28bdcff65e"]
    "Aksu/4aa.cha": [[0, "Aksu/4aa.cha"], "aaf51a6b0777a9d68bf271ab6e34e950871cddc1d8b0dc4bb898935b35fd02a8"]
    "Aksu/4cb.cha": [[0, "Aksu/4cb.cha"], "b7b1687938aba45988ab6a9fe7982a48d750c7c9aca49389ed9d79bd822f2c56"]
    "Aksu/4da.cha": [[0, "Aksu/4da.cha"], "2400ba4edbfab060ccfaabede56111b4ba3bc0415bd10e9dbb0dddd952fef2db"]
    "Aksu/4fa.cha": [[0, "Aksu/4fa.cha"], "868f074742a8525745c09e2130abd21092fd623c8b5da447098a19a31c192558"]
    "Aksu/4ha.cha": [[0, "Aksu/4ha.cha"], "8b1b740b28760a34c18dfeda2f438074e7708601d431c5905ff4e6b7deb5bfab"]
    "Aksu/5aa.cha": [[0, "Aksu/5aa.cha"], "d3b914c09d72f1a8a3ecfe5e39ae419f5563de249c2d6c0e600f21ccdb90b09d"]
    "Aksu/5ba.cha": [[0, "Aksu/5ba.cha"], "b29f6be47e8e51e54f2e0d13eced0a099bcf05d4758a3d3110a8939a1be65d6e"]
    "Aksu/5bb.cha": [[0, "Aksu/5bb.cha"], "1f75e75062297dcc43e07cb18d71f84d60f8be21933d2b338a2f51826a3038a2"]
    "Aksu/5bc.cha": [[0, "Aksu/5bc.cha"], "398ca007734ff8a768ae3c9f04bf3902ef55874326b6ca9d81d5f9b9365015b1"]
    "Aksu/5cb.cha": [[0, "Aksu/5cb.cha"], "fa87c918fed0a9b714838e94764eb955f71827b8bd5c214de1d14bff76756202"]
    "Aksu/5eb.cha": [[0, "Aksu/5eb.cha"], "11a9ef04c97b4fdf5b25804f49f3a49c22f36479ee95918dcc420e88b379328a"]
    "Aksu/5fa.cha": [[0, "Aksu/5fa.cha"], "cb57f32ae1a746aa5a3df6c43c1c6070be0175fb9dfedfb3a369cb34868e828d"]
    "Aksu/5ga.cha": [[0, "Aksu/5ga.cha"], "af91cc7429e02a4b2f5d134c3ebfc12d5794ef84bc694c3b1200f3cef8b09e43"]
    "Aksu/6aa.cha": [[0, "Aksu/6aa.cha"], "0f1bf1b18306660c421d29f23eb1b9b2c459ac3f3d9dd55ff885d755c882cbe6"]
    "Aksu/6ba.cha": [[0, "Aksu/6ba.cha"], "beb284dbe3b52041b3e4dda9d4bce67e34bcc54b6e36b3145432fb69ae71ab67"]
    "Aksu/6ca.cha": [[0, "Aksu/6ca.cha"], "e80bb78217481f7dd1fdd3ca97af228edbe677f08e68cfa109b53df0a700af74"]
    "Aksu/6da.cha": [[0, "Aksu/6da.cha"], "2fed00a18e5524272e60c5389b4f734130a72ae13c3ed345c30535b023424c8b"]
    "Aksu/6db.cha": [[0, "Aksu/6db.cha"], "a704a35c07269750d9681c4c4a4d496f24962518f71712b5bf0c8653d9709ed5"]
    "Aksu/6fa.cha": [[0, "Aksu/6fa.cha"], "1caa5149baefec1251817df22efa09cd8d507d0f64b07d175288b4c0595ac312"]
    "Aksu/6fb.cha": [[0, "Aksu/6fb.cha"], "cbc00a2a0760bc8ed204fd982a9779540e7ed422b1c56abd1f05bd94f52a64a0"]
    "Aksu/6g1a.cha": [[0, "Aksu/6g1a.cha"], "ef6b031adacc2645fd84b58fd173e64e68ff25e6cc1326e14279e24dd874497c"]
    "Aksu/6g1b.cha": [[0, "Aksu/6g1b.cha"], "4a681234281ed4cb3df9e9a11e1ee09eee6adca3c993750d67ec19350d604184"]
    "Aksu/6ga.cha": [[0, "Aksu/6ga.cha"], "9af8c1bc9ad61ae49763c9f4a4ab0aa12bd022fded05ad843810a7052a040b40"]
    "Aksu/6gb.cha": [[0, "Aksu/6gb.cha"], "81cf09cdfa88dbe9ad6fb298effe4506634a9897c022ea85f8584dd9d8c63028"]
    "LICENSE.md": [[0, "LICENSE.md"], "89ce7d74e3fdfcc59f33d0aab7ef440976e96d1c997f3dc33ae1ed180581deea"]
    "README.md": [[0, "README.md"], "3279f16f2cc91288d0339ec8dfd2fdcc5e1052bfe2355c4d9ae7e39d68cd38ec"]
    "Turkay/ozge1.cha": [[0, "Turkay/ozge1.cha"], "89256975fc0070fbf907a7252090cb1b3b595ba63bb68e651e48f0315960f80c"]
    "Turkay/ozge10.cha": [[0, "Turkay/ozge10.cha"], "c7e5174ed9f69b7e6b1d307529ac57aaed4f7bda395c27f8c0580ec5fe688b6b"]
    "Turkay/ozge11.cha": [[0, "Turkay/ozge11.cha"], "a0cdc2fe0364244b08ecc0c89b42a9925e447abb67cd341ac6ae2448ce1a5c89"]
    "Turkay/ozge12.cha": [[0, "Turkay/ozge12.cha"], "448c9babdebe2f455b7e481728bace48ba37437a9a14f423a9d08117fd3485ed"]
    "Turkay/ozge13.cha": [[0, "Turkay/ozge13.cha"], "d6e40869ec632182b304f3a3a80025af4f3c87dd6aa8df7119f2772eaecabb2f"]
    "Turkay/ozge14.cha": [[0, "Turkay/ozge14.cha"], "bd036edc8ce1ccfe66d5dde79ac16f01e87d01f4176aad6b5f4c4252b24c90fe"]
    "Turkay/ozge15.cha": [[0, "Turkay/ozge15.cha"], "e97ab0fb94cc1557e912d45e9cd2cc40f3bdde44d2831fb1d911905bf274c5e2"]
    "Turkay/ozge2.cha": [[0, "Turkay/ozge2.cha"], "271e9d5b5cd9310a852fc77831a7428f2896aa0990cfaabd5ac43ced469cc96c"]
    "Turkay/ozge3.cha": [[0, "Turkay/ozge3.cha"], "fc8443f85fd2390d43ef8631f881a01bee4d7d28834d37ac2ec403e7e74627b6"]
    "Turkay/ozge4.cha": [[0, "Turkay/ozge4.cha"], "21a54224895f08c5dcb3321e2583710b50f2bce37adff77bb0cfa26ebcf69c40"]
    "Turkay/ozge5.cha": [[0, "Turkay/ozge5.cha"], "c09507b35357ea1c1396cc9b09c76067d802756a5a99d6d27d238753c7848ed8"]
    "Turkay/ozge6.cha": [[0, "Turkay/ozge6.cha"], "adc422e900b4fee205764590a89d8749298c01d4a6057b4010ecccc4da6580f0"]
    "Turkay/ozge7.cha": [[0, "Turkay/ozge7.cha"], "f32cb145e4ef6b2ea54d64be3b82ce6b194fa56b78d607a4080fa4ec6fe834bd"]
    "Turkay/ozge8.cha": [[0, "Turkay/ozge8.cha"], "59b84c28d2022bed08666a954dcfa84f69d351b183fd18fae3dab50ea41267cf"]
    "Turkay/ozge9.cha": [[0, "Turkay/ozge9.cha"], "2b26ef363f8f353b852ad6538e7bcce87e6c448f4f1d8fa77769e8f9a8925981"]
