# Traditional Chinese, as written in Taiwan and Hong Kong. docs/handoff-rules.md explains the notation.
# Everything in zh-hans.yaml applies too; word lists of the same name are joined.

words:
  staff: |
    客服人員|門市人員|職員|小編|客戶服務(?:主任|員)|理專|行員
  boss: |
    老細|闆娘|話事人|話到事嘅人?
  bot: |
    機械人|罐頭(?:回覆|訊息)|自動回覆|智慧客服
  talk: |
    傾|聯絡|洽談
  please: |
    唔該|幫手|拜託|快啲|即刻|盡快|儘快|協助
  refund: |
    刷退|退刷|回水|退返|賠返
  detail: |
    統編|統一編號|載具|門市|取貨(?:人|方式|點)|自提點|size
  money: |
    購物金|回饋金|點數|儲值金?|訂金|按金
  not_yet: |
    冇|仲未|尚未
  body: |
    塊面|個肚|成身|隻[手眼腳]
  symptom: |
    肚[痾屙瀉痛]|[痾屙]嘔|又[痾屙]又嘔|[係系]咁[嘔痾屙]|嘔咗|作嘔|[烙落]賽|風疹|紅疹|腸胃炎|痕癢|好痕|[唞抖透]唔到氣|[食飲用搽]完~6(?:敏感|唔舒服|嘔)
  injury: |
    [整割鎅燙淥燒電夾]親|[哽鯁]親|吞咗
  spoiled: |
    發[黴毛]|臭酸|酸掉|臭掉|[餿宿]味|變壞|[未唔]熟
  foreign_body: |
    曱甴|烏蠅|小強|果蠅|塑膠[片塊]|膠[片碎]|鋼刷|菜瓜布
  food: |
    便當|嘢食|外送|飲品|宵夜
  used: |
    [食飲搽用著][完咗]
  authority: |
    消保[官會處]|消基會|消委會|海關投訴|食環署?|衛生署|食藥署|公平會|金管[會局]|私隱專員|1950|165|爆料公社|小額錢債
  account: |
    戶口|網銀
  private: |
    個資|私隱
  angry: |
    傻眼|[有超很太]夠?扯|[很太超]誇張|有夠[爛差慢雷]|[超很太]雷|踩雷|靠[北杯腰]|莫名其妙|不[OoＯ][KkＫ]|三小|白目|唬爛|爛店|火都[嚟來]
    有冇搞錯|[好激]嬲|激死|好激氣|離晒譜|[黐痴]線|呃[人錢]|搵笨|頂唔順|唔掂|仆街|玩嘢|唔滿意|好唔開心
  broken: |
    [爛壞碎裂穿斷濕][咗晒]|[倒漏]瀉|開唔到機|[叉充]唔到電|用唔到|凍[晒咗]|打翻
  mixed_up: |
    貨不對辦|唔[係系]我[叫訂買要]
  short: |
    [少漏][咗餐]|冇[俾畀]|得返?一[件個份]
  duration: |
    [一兩三四幾半成]個幾?半?鐘|[一兩三四五幾十]日|咁耐|好耐

lookalikes: |
  人工(?:智慧|甘味|幾多|高|低)|敏感肌|防詐騙?|反詐騙?

phrases:
  person:
    - say: |
        [搵揾駁][去返個位你哋嘅]{0,4}(?:<human>|<staff>|<boss>|人)|有冇<human>|專人(?:服務|協助|回覆|處理|聯[絡繫]|跟進)
        (?:叫|請)~4(?:<staff>|<boss>|人)~3(?:出嚟|覆我|聯絡|打[俾畀]|回覆)|文字客服
      unless: [negated, negated_in_cantonese, about_service]
    - say: |
        唔[想要]~3<bot>
  change:
    - say: |
        唔想?要[喇啦了]|[收扣]多咗|多[收扣]咗|[扣收碌過]咗~3兩次|(?:重複|重覆)(?:刷|請款|扣)|(?:匯款|轉帳|過數|入數)[^.!?]{0,14}(?:未付款|沒有?入帳)
        <money>~8(?:仲未|未|冇)(?:收到|退|返|到)|(?:券|折扣碼?)~3沒有?折
      unless: [supposed, asked]
  complaint:
    - say: |
        客訴|負評|劣評|難食|難飲|等咗~3<duration>|以後都?唔|唔會再|(?:咁|勁|好鬼)<bad>|冇人[理覆聽]
      unless: [negated, negated_in_cantonese, absent, asked, supposed, general]
  legal:
    - say: |
        (?:我|就|將|準備|直接)~4(?:提告|備案|檢舉)|存證信函|律師信|告你哋|報咗警|法律追訴權|(?:刪除|刪掉|移除)~5個資|唔[係系]我(?:本人|碌|落|登)
      unless: [negated, negated_in_cantonese, general]
  needs.facts: |
    (?:我[張個件嘅]|張單|件貨)~8(?:幾時|去[咗到]邊|未)|[寄出送]咗?貨?未|仲未(?:收到|到|送|出貨)
  needs.judgement: |
    平[啲少]|算便宜|有冇得[平減傾]|酌情
  smalltalk.greeting: |
    早晨|安安|哈囉|[喺係]唔[喺係]度|有冇人
  smalltalk.thanks: |
    唔該晒?|多謝晒|謝囉|感激
  smalltalk.goodbye: |
    掰掰|掰|冇(?:嘢|問題)[喇啦]
  smalltalk.acknowledgement: |
    瞭解|好[喔唷嘅]|得[喇啦]|明[喇啦]
  smalltalk.identity: |
    你[係系]邊個|你[係系](?:咪|唔[係系])?(?:<bot>|真人)
  padding: |
    小編|[唷囉喇欸耶㗎]
  asking_for_person: |
    可唔可以|有冇|[搵揾同哋嘅下]

guards:
  negated_in_cantonese:
    before: |
      (?:唔[使駛洗用需想]要?|唔[係系]要?想?|冇|毋須)(?:再|幫我|[轉搵]){0,2}
