# English. docs/handoff-rules.md explains the notation.
# Messages are in lower case and without apostrophes by the time that they are matched.

typos:
  # A word one slip away from these is read as them...
  correct: >
    agent human person someone somebody operator representative manager supervisor customer
    speak contact refund cancel address invoice complaint received allergic poisoning
    diarrhea disappointed ridiculous replacement subscription password
  # ...unless it is a word in its own right.
  leave: >
    agend ascent anent argent humane humana parson persona manage managed manger
    steak sneak speck spear spank contract content refound cancer cartel receive receiver
    allergen complain complains compliant disappointer

words:
  human: |
    humans?|hooman|(?:real|live|actual|living|proper) (?:person|people|human|agent|support|staff|help|one)
    agents?|operators?|representatives?|reps?|advis[eo]rs?|associate|executive|employee|staff|team member
    managers?|supervisors?|owner|boss|superior|whoever is in charge|(?:someone|person) in charge
    teammate|member of (?:staff|(?:your|the) team)|one of your (?:people|colleagues|team|staff)|(?:someone|somebody) (?:real|higher|senior|else)|higher up|senior|help ?desk|(?:support|sales|billing) (?:guy|person|department)
  anyone: |
    <human>|person|people|some ?one|some1|sum1|somebody|any ?one|anybody|colleague|specialist|expert|assistant|(?:your|the) team
    customer (?:service|care|support)|support(?: team)?|(?:the )?(?:seller|shop|store)
  bot: |
    (?:chat ?)?bots?|robots?|machine|ai|computer|automated \w+|auto ?repl\w+|canned \w+|script
  please: |
    please|pls|plz|kindly|(?:can|could|would|will) (?:you|u)|just|go ahead and|need you to|want you to|help me(?: to)?
  want: |
    (?:want|wanna|need|would like|id like|wish|demand|expect|require|requesting|asking|have to)(?: to| for)?
  act: |
    refund|reimburse|cancel|return|exchange|swap|replace|resend|reship|reissue|redeliver|reschedule|send (?:it|this|them|these) back
  remedy: |
    refund|money back|reimbursement|replacement|exchange|compensation|cancellation|store credit|return label|invoice
  alter: |
    change|update|modify|edit|amend|correct|fix|switch|move|add|remove|push|postpone|upgrade|downgrade|stop|pause
  detail: |
    address|order|delivery|size|colou?r|quantity|invoice|booking|subscription|membership|phone number|shipping|recipient
  money: |
    refund|money|payment|amount|cashback|deposit|withdrawa?l|credit|balance|funds|winnings?|reimbursement
  not: |
    not|never|no|havent|hasnt|didnt|isnt|wasnt|dont|doesnt|still waiting|yet to
  body: |
    face|skin|eyes?|lips?|throat|tongue|mouth|hands?|fingers?|arms?|legs?|foot|feet|scalp|stomach|tummy|belly|chest|head|neck|ears?|tooth|gums
  symptom: |
    food poisoning|poisoned|vomit\w*|thr(?:ew|owing|own) up|puk(?:ed|ing)|diarrh\w+|nause\w+|dizz\w+|fainted|passed out|seizures?|collapsed after
    allergic reaction|(?:bad|severe|skin|a) reaction|anaphyla\w+|epi ?pen|hives|rash(?:es)?|blister\w*|swollen|swelling|swelled|itching|palpitations
    (?:cant|cannot|couldnt|trouble|difficulty|struggling to|hard to) breath\w*|short of breath|wheezing|heart (?:is )?racing|chest pains?
    (?:got|gotten|been|feel|feeling|felt|fell|became|made \w+(?: \w+)?|making \w+) (?:really |very |so |violently |a bit |quite )?(?:sick|ill|unwell)
    stomach ?(?:ache|cramps?|pains?|upset)|upset stomach|(?:gave|giving) ~2 (?:headaches?|migraines?|cramps)|salmonella|e ?coli|listeria
    <body> ~3 (?:burn(?:s|ing|ed|t)|sting\w*|hurts?|itch\w*|numb|peeling|inflamed|infected)
    queasy|light ?headed|feels? faint|the runs|welts|sores|cramps|cramping|jittery|puff(?:y|ed up)|tingling|foaming|twitching|lethargic|blurr(?:y|ed) vision|chemical burn|(?:broke|broken|came|breaking) out in|having a reaction|being sick|tummy ache
  injury: |
    injured|injury|bleeding|stitches|choked|choking(?! (?:hazard|risk))|swallowed|ingested|electrocuted|electric shock|(?:gave me|got) a shock|shocked me|scalded|concussion
    (?:cut|burn(?:ed|t)|sliced|hurt|chipped|broke|cracked) (?:my|his|her|a|their) (?:\w+ )?<body>|(?:cut|burn(?:ed|t)|hurt) (?:me|myself|himself|herself)
    (?:in|to|at) (?:the )?(?:er|a&e|emergency room|urgent care)|(?:ended up|now|is|was|went|rushed \w*|taken|took \w+) ?(?:in|to) (?:the )?hospital|hospitali[sz]ed|ambulance
    gashed|stabbed|zapped|pricked|(?:fell|tipped over|collapsed) on(?:to)? (?:me|my)|(?:ate|drank|eaten) ~3 (?:battery|magnets?|cleaner|bleach|detergent|silica)|overdos\w+|(?:put|landed) \w+ in (?:the )?hospital
  hazard: |
    (?:caught|catch(?:ing|es)|on) fire|burst into flames|exploded|blew up|spark(?:ed|ing|s)|(?:started|is|was|began) smoking|smoke (?:is |was |started )?(?:coming|came|pouring)
    burning (?:smell|plastic)|smell\w* ~2 (?:burning|gas)|gas leak|leaking gas|battery ~3 (?:bulg|swell|leak|melt)\w*|(?:plug|charger|cable|cord) ~2 melt\w+
    flames|overheat(?:ed|ing|s)|scorched|short circuit\w*|exposed wires?|brakes? failed|(?:fire|safety|choking) (?:hazard|risk)(?= and|$|[.!,])|smell gas
  spoiled: |
    mou?ldy|(?:has|had|with|of|in|is|was|theres|found|green|black|white) mou?ld|rotten|rancid|spoiled|spoilt|gone (?:off|bad)|undercooked|maggots?|curdled
    (?:chicken|pork|meat|burger|fish|turkey|sausages?) ~3 (?:raw|pink|bloody)|smell(?:s|ed|t) (?:off|sour|foul)
    slimy|(?:green|white) (?:fuzz|fur)|(?:wasnt|not) cooked (?:through|properly)|raw (?:inside|in the (?:middle|centre|center))|contaminated
  foreign_body: |
    glass|hairs?|cockroach\w*|roach\w*|bugs?|insects?|worms?|fly|flies|metal|plastic|wire|stone|staple|nail|screw|needle|band ?aid|plaster|droppings|mouse|rat|spider|larvae?
    slugs?|moths?|ants|weevils?|beetle|caterpillar|fingernail|cigarette|shards?
  food: |
    food|meal|salad|soup|pizza|burger|sandwich|rice|noodles|curry|drink|coffee|milk|bread|cake|chicken|meat|fish|yog\w+|cheese|formula|jar|dish|fries|powder|snacks?|cereal|juice|tablets|medicine
  authority: |
    trading standards|ombudsman|bbb|better business bureau|ftc|fda|ico|accc|attorney general|consumer (?:court|forum|protection|affairs|council|rights)|regulators?|authorities|police|health (?:department|inspector)|the press|the media
    watchdog|citizens advice|consumer commission|cops|cyber ?(?:cell|crime)|journalist|food standards
  private: |
    (?:my|our|customer) (?:personal |private |card )?(?:data|details|information|info)|personal (?:data|information|info|details)
  angry: |
    ridiculous|unacceptable|outrageous|disgrace\w*|disgust\w+|appall\w+|pathetic|useless|terrible|horrible|awful|atrocious|dreadful|abysmal|worst|rubbish|garbage|trash|junk|crap\w*|shodd\w+|sucks?
    furious|angry|livid|fuming|pissed|annoyed|frustrat\w+|disappoint\w+|upset|unhappy|dissatisfied|fed up|sick (?:of|and tired)|had enough|not (?:happy|impressed|satisfied|acceptable|good enough)
    scam\w*|rip ?off|ripped off|frauds?|cheat(?:ed|ers?|ing)|liars?|lied|thieves|crooks|incompeten\w+|unprofessional|rude\w*|(?:a|absolute|total) joke|unbelievable|waste of|shame on
    wtf|ffs|f+u+c+k\w*|shit\w*|bullshit|idiots?|stupid|what the hell
    shambles|nightmare|letdown|let down|ashamed|clowns|so mad|hate (?:this|you|it)|screw you|kidding me|runaround|smh|bs|a con|robbery|insult\w*|condescending|dismissive|misleading|regret buying|not pleased|lost a customer|zero stars|ruin(?:ed|ing)
  broken: |
    broken|broke|damaged|smashed|cracked|shattered|crushed|dented|torn|ripped|scratched|stained|defective|faulty|leak(?:ed|ing)|spill?(?:ed|t)|snapped|fell (?:apart|off)|falling apart
    stopped (?:working|charging)|wont (?:turn on|charge|start|switch on)|dead on arrival|shrank|shrunk|soggy|stale|inedible
    busted|squashed|bent|chipped|in pieces|flimsy|(?:never|doesnt|does not|dont) work(?:ed)? at all|never worked|(?:it|just) died|came (?:off|undone|apart)|(?:hole|crack|dent|tear|stain) in|been (?:used|worn|opened)|knockoff|counterfeit
  mixed_up: |
    (?:sent|got|received|delivered|gave|given|shipped|brought|is|its) ~3 (?:wrong|incorrect) \w+|wrong (?:item|order|product|food|dish)s?|not what i (?:ordered|asked for|paid for)
    nothing like|not as (?:described|advertised|pictured)|someone elses (?:order|parcel|food|package)
    ordered ~4 (?:but|and) ~1 (?:got|received|sent)|order (?:is|was) wrong|(?:isnt|not) (?:what|the one) i (?:bought|ordered|chose|paid)|wrong (?:house|size again)
  short: |
    (?:is|are|was|were|its|items?|parts?|pieces?) missing|missing (?:an?|the|my|one|two|from|items?|parts?|pieces?|\d+)|(?:you|they) (?:forgot|left out|missed)
    only (?:got|received|sent) |(?:box|package|parcel|bag) (?:was|is|arrived|came) empty|empty (?:box|package|parcel)
  duration: |
    (?:\d+|an?|one|two|three|four|five|six|ten|several|over an?) ?(?:hours?|hrs?|days|weeks?|months?)|ages|forever|hours|weeks
  # From here on the lists mostly serve as signals for the classifier.
  if: |
    if|in case|suppose|what happens|would|wondering
  question: |
    ^(?:can|could|do|does|is|are|will|would|may|should|any|am)
  general_question: |
    how (?:do|does|can|to|long|much|many|is|are|would)|what|whats|which|who|where (?:do|can)|when (?:do|does|did|was|is)|do you|does it|is it|is there|are there|can i|will it
  policy: |
    policy|procedure|process|terms|warranty|guarantee|covered|fees?|usually|normally|options|information|know|curious|allowed|eligible|possible
  reproach: |
    still|again|why|yet|seriously|even|never|nobody|nothing|supposed to|promised|already|keeps?|instead|but
  happened: |
    arrived|came|received|got|opened|bought|ordered|yesterday|last (?:night|week|month)|today|after|since|found|was|were|sent|ago
  own_order: |
    my (?:order|parcel|package|delivery|card|account)|this order|order \d+|\d{4,}
  praise: |
    love\w*|great|perfect|amazing|awesome|excellent|delicious|tasty|fantastic|brilliant|best|comfy|helpful|(?:very|really|so|pretty) (?:good|nice|happy)|recommend|five stars
  settled: |
    no need|never ?mind|no worries|all good|sorted|resolved|fine|after all|dont need|not complaining|no problems?
  suitability: |
    suitable|safe|contains?|ingredients?|side effects?|pregnant|sensitive|free|good for|ok for|suggest|recommend|can i (?:use|take|eat|give)
  stranger: |
    someone|somebody|stranger\w*|scammers?|hackers?|not mine|isnt mine|wasnt me|i never|i didnt|another (?:customer|person|country)\w*|claiming
  law: |
    legal\w*|illegal|laws?|court|judge|rights|liable|lawyer\w*|solicitor|attorney|report(?:ed|ing)|copyright|trademark|gdpr|consent|proceedings|crime
  used: |
    after (?:eating|drinking|using|taking|applying|wearing|the|your|one)|since (?:eating|using|taking|starting|i started)|ate|drank|applied
  no_need: |
    no need (?:for|to)|(?:dont|do not|didnt|not) (?:want|need|ask|asking|after|looking|trying|going)|dont|no

lookalikes: |
  human (?:hair|consumption|grade|body|rights|resources|history|use|error|food|beings? (?:first|evolved))
  (?:cleaning|bleaching|raising|thickening|active|travel|estate|shipping|forwarding|delivery|customs|user|secret|chemical) agents?
  (?:\d+|one|two|three|four|per|single|first|third) person|in person|password manager|owners manual|staff (?:discount|picks?)
  (?:trash|garbage|rubbish) (?:bags?|cans?|bins?)|junk (?:mail|folder|food)|ripped jeans|rash (?:guards?|vests?|cream)|(?:name is|im|this is|its) sue|broken? in(?! half| two| the| transit)
  fraud (?:protection|prevention)|link is broken|broken link|(?:literary|sales) agent|(?:ridiculously|terribly|awfully) (?:good|comfy|fast|soft|tasty|easy)

guards:
  negated:
    before: |
      (?:no need (?:for|to)|dont|do not|didnt|not|never|no longer|wont|no|without|rather than|instead of)(?: (?:really|want|wanna|need|have|looking|asking|trying|going|to|for|an?|the|any|be|me|want you|need you|after|ask|make|speak|talk|with))*
    after: |
      (?:is )?not (?:needed|necessary|required)
  absent:
    before: |
      (?:no|not|never|nothing|without|wasnt|isnt|didnt|hasnt|havent|doesnt|dont|wont|zero|avoid|prevent|prevents|anti) ~2
  supposed:
    before: |
      (?:if|in case|in the event|suppose|what happens when|unless|whether) ~8
      (?:another|other|different) (?:shop|store|brand|company)s? ~8
      (?:will|would) i ~3
      (?:will|would|could|can|does|do|might) (?:it|this|they|these|that|the \w+|your \w+) ~3
      (?:how (?:do you|are|is)|worried|afraid|expected) ~4
      (?:cover|covers|covered for|policy (?:on|for)|risk of|chance of|against) ~3
  asked:
    before: |
      (?:how (?:do|can|to|would|does|should|long)|where (?:do|can|to)|when (?:can|should|will|do)|is it possible|do (?:i|you)|am i able|(?:know|ask|learn|understand|check|see|wondering|information) (?:about|how|if|what|whether)) ~5
    after: |
      (?:polic(?:y|ies)|process|procedure|fees?|window|period|terms|rules|options|times?|status)
      ~2 (?:newsletter|mailing list)
  general:
    before: |
      (?:(?:good|safe|suitable|ok|okay|anything|something|best|recommend|use|used|product|products) (?:for|with|against)|helps? (?:with|against)|treats?|cures?|relieves?|causes?|who|which|how many|what (?:is|are|was|were|year)|when (?:did|was)) ~4
  about_service:
    before: |
      (?:does (?:it|this|the \w+)|do you|will)
      (?:what (?:time|hours|days)|hours|(?:already|just) (?:spoke|talked|spoken)) ~7
    after: |
      before (?:delivery|arriving|they)
      (?:hours|open|opening|was|were|said|told|helped|else (?:collect|pick|sign|receive))

phrases:
  person:
    - say: |
        (?:speak|speaking|spk|talk|talking|tlk|chat|chatting|communicate|deal|connect|connecting|get in touch|get through|have a word) ~3 (?:to|with|2|w) ~3 <anyone>
        (?:contact|contacting|reach|call|get me|give me|find me|bring|fetch|get hold of|ask for) ~2 (?:<human>|person|someone|somebody)
        (?:transfer|connect|put|pass|hand|switch|forward|redirect|direct|route) (?:me|this|us) ~2 (?:to|with) ~3 <anyone>
        (?:transfer|connect) me|be (?:transferred|connected|put through)|is there no ~1 <human>|put me through|escalate|live (?:chat|agent|support|person)|(?:real|actual) (?:person|human|people)|human (?:being|agent|support|help|assistance)
        (?:want|need|get|like|prefer|request|require) (?:an? |the |your |some )?(?:<human>|person)(?= ?(?:$|[^a-z ])| (?:to|who|that|now|please|pls|plz|right|asap|here|not|for|on|about|instead|i|and|thanks|because|help|support)\b)|<human> (?:please|pls|plz|now|asap|needed|required)
        ^(?:agent|human|operator|representative)(?=[,.!])
        ^(?:(?:<human>|person|customer (?:service|care|support)|support)[ ,.!?]*){1,6}$
        <anyone> ~5 (?:call|calls|ring|phone|contact|email|get back to|reach out to) me|call me(?: back| please| on| at|$)|call ?back please|(?:request|want|need|arrange) a call ?(?:back)?
        (?:any|is there an?|are there) ~1 <human> ~1 (?:online|available|there|around|here)|(?:anyone|anybody|someone) (?:actually|real|alive)
        who (?:can|do|should) i (?:need to )?(?:speak|talk) (?:to|with)|<anyone> (?:i can|to) (?:speak|talk|chat)
        put ~2 in touch with|(?:get|send|bring in|loop in|fetch|gimme) (?:me )?(?:an? |your |the )(?:<human>|person|colleague|specialist)|escalated|human eyes
        a word with ~1 <anyone>|<anyone> (?:with a pulse|who isnt ~1 (?:<bot>|software))|wait for (?:an? )?(?:<human>|person)|<anyone> ~4 (?:i|we) (?:can|could) (?:speak|talk|chat)
        (?:zhuan|zhao|yao) ?ren ?gong|ren ?gong(?: ?ke ?fu)?|can (?:he|she) ~2 (?:take over|pick (?:this|it) (?:back )?up|call me|help me again)
        (?:<human>|person|someone|somebody) (?:needs? to|has to|should) (?:look|check|help|handle|call)|<anyone> (?:got|get|gets) in touch
        (?:can|could|let|have) (?:an? |the |your )?(?:<human>|person|someone|somebody) ~4 (?:take over|look at|look into|review|answer|help me|assist|get in touch|reach out|jump in)
        (?:help|assistance|hear it|answer|reply) from (?:an? )?(?:<human>|person)|(?:is|are) (?:the |your |a )?(?:manager|supervisor|owner|boss) (?:available|there|around|in)
        (?:isnt|not) a (?:bot|robot|machine)|(?:skip|exit|bypass|get past|turn off) (?:the |this )?<bot>|a call from|pass me on|actual humans
      unless: [negated, about_service]
    - say: |
        (?:dont want|do not want|not interested in|refuse|not|stop|no more|enough|tired of|sick of|done with|no) (?:(?:to|talk|talking|speak|speaking|chat|chatting|with|an?|the|this|these|of|another) ){0,5}(?:(?:chat ?)?bots?|robots?(?! vac)|(?<=[ho] )ai|(?<=to a )machine|automated (?:answers|replies|responses|messages))
  change:
    - say: |
        (?:<please>|<want>) (?:please |just |also )?<act>|(?:<want>|give me|send|send me|issue|process|get me|arrange) (?:me |an? |my |the |full |partial |new |vat ){0,3}<remedy>
        (?:<please>|<want>) (?:please |just )?<alter> ~5 <detail>|(?:<remedy>|cancel) (?:please|pls|plz|now|asap|me)
        (?:^|(?<=[,.!?] )|(?<=[,.!?]))(?:<act>|<alter>) (?:my|this|that|the|order|it)\b(?: \w+)?|^(?:refund|cancel|cancel order)[.! ]*$
        (?:want|need) ~3 (?:refunded|cancell?ed|replaced|reissued|changed|exchanged)|my money back|(?:trying|try) to (?:cancel|return)
        (?:<please>|<want>) (?:reverse|void|undo|redirect|combine|credit|end my|close my subscription)|(?:like|want|need) to send ~2 back|(?:ship|send) (?:me )?(?:a new|another) one|(?:ship|send|deliver) ~6 instead
        (?:stop|end|pause) my (?:subscription|membership|plan)|(?:dont|do not) renew|(?:cash|deposit) back|put it back on my card|you owe me
      unless: [negated, asked, supposed]
    - say: |
        changed my mind|(?:dont|do not) (?:ship|send) (?:it|the|my)|(?:dont|do not|no longer) (?:want|need) (?:it|this|them|the order|my order)(?: any ?more|$)
        (?:ordered|entered|put|picked|chose|selected|typed|used) (?:the |a )?(?:wrong|old) (?:address|size|colou?r|item)|(?:ordered|bought|placed) ~3 (?:by (?:mistake|accident)|twice)
        (?:charged|billed|debited|paid|deducted) ~3 (?:twice|two times|double|again|extra|too much|wrong\w*|incorrect\w*|after i|more than|full price)|over ?charged|double (?:charg|bill)\w+|duplicate (?:charge|payment)
        <money> ~4 <not> ~2 (?:received|arrived|credited|showing|shown|come|came|reflect\w*|added|refunded|back|there|appeared)|<not> ~3 (?:got|received?|seen?|had|gotten|get) ~2 <money>
        (?:still waiting (?:for|on)|wheres|where is|still no) ~2 (?:refund|money)|<money> ~3 (?:deducted|debited|taken|left my account|missing)|(?:code|coupon|discount|voucher) ~2 <not> ~1 (?:applied|apply)
        (?:two|2|second|extra|unexpected) (?:pending )?(?:charges?|payments)|why (?:was|am|have) i (?:been |being )?(?:charged|billed|paying)|(?:took|taking|taken) (?:my )?money|still (?:billing|charging)|and no refund|refund (?:is|was) short|only refunded
        (?:can|could|may) i (?:please )?(?:get|have) (?:an?|my|the) ~1 <remedy> (?:for|on) (?:order|my|this|that)
      unless: [supposed]
  complaint:
    - say: |
        complain|complaining|complaint|(?:bad|negative|one star|1 star) review
      unless: [negated, absent, supposed]
    - say: |
        <angry>|<broken>|<mixed_up>|<short>
        thanks for nothing|swore at|(?:bad|poor|lousy|shocking|cheap) (?:service|quality|experience|packaging)|(?:stone|was|arrived|came|ice) cold
        (?:waiting|waited) ~2 <duration>|late again|<duration> (?:late|overdue|and (?:still|no|nothing))|(?:says|marked|shows) ~2 delivered but|never (?:arrived|came|showed up|turned up)|(?:lost|stole) my (?:parcel|package|order)
      unless: [absent, supposed, general]
    - say: |
        never (?:ordering|buying|shopping|using|order|buy|shop) ~4 again|never again|(?:nobody|no one|noone) ~1 (?:repl|respon|answer|help|care|showed|turned)\w*|not acceptable|not good enough|(?:keep|been|being) ignor\w+|hung up on
  # A complaint only when the message has no praise: "tasty but too salty" is a review.
  gripe:
    - say: |
        (?:very|really|so|such|too) (?:bad|poor|slow|late|salty|greasy|dry)|tasteless|bland|overcooked
      unless: [absent, supposed, general]
  praise: (?<!not )(?<!oh )<praise>
  health:
    - say: |
        <symptom>|<injury>|<hazard>|<spoiled>
        (?:found|there was|there is|theres|there were|bit into|piece of|shard of|bits of) ~4 <foreign_body> ~1 (?:in|inside)|<foreign_body> (?:in|inside) (?:my|the|our) ~1 <food>
        <food> ~3 (?:expired|out of date|past (?:its|the))|(?:sent|sold|received|got|delivered) ~2 (?:expired|out of date)|expired <food>
        (?:use by|best before|expiry)(?: date)? (?:was|has passed|had passed)
      unless: [absent, supposed, general]
  legal:
    - say: |
        (?:will|ill|to|gonna|can|shall|am|im|be) (?:sue|suing)|(?:sue|suing) (?:you|u|your)|lawsuit|legal (?:action|notice|proceedings|advice|team|department)|small claims|(?:in|to) court|class action|cease and desist
        (?:my|our|(?:get|getting|hire|hiring|contact\w*|call\w*|consult\w*|involv\w+|to|with) an?) (?:lawyers?|solicitors?|attorneys?)|(?:report\w*|go|going|contact\w*|call\w*|complain\w*|fil\w+|inform\w*|tak\w+) ~5 <authority>|police report|(?:will|ill|to|gonna|am|im) report(?:ing)? (?:you|u|your (?:company|shop|store|business))
        legally|lawyering|(?:start|begin|legal|court) proceedings|letter before action|hold you liable|statutory rights|know my rights|breaking ~1 law|dmca|my (?:copyright|trademark)|(?:dispute|disputing) ~3 (?:bank|card issuer)|discriminat\w+
        (?:this is|its|thats|was|are|doing is) (?:illegal|unlawful|against the law|fraud)|(?:breach|violat)\w+ ~3 (?:law|act|rights|contract|privacy|regulations?)|false advertising|infring\w+|chargeback|dispute (?:the|this) (?:charge|payment)
        (?:my|our) (?:legal )?counsel|using ~6 without a licen[cs]e|without (?:my |our )?(?:permission|consent|authori[sz]ation)|(?:under|per) (?:the )?(?:gdpr|ccpa)|(?:gdpr|ccpa|subject access|erasure) request|right to be forgotten
      unless: [negated, general]
    - say: |
        hacked|compromised|hijacked|unauthori[sz]ed|fraudulent|phishing|identity theft|data (?:breach|leak)|(?:card|account|identity|password|details) ~2 stolen|stolen (?:card|identity)
        (?:someone|somebody|stranger) ~3 (?:logged|accessed|using my|used my|changed my|got into|placed|stole|broke into)|(?:suspicious|unknown|strange|unusual) (?:login|activity|sign in|device|transaction)s?|login (?:alert|attempt)s?|(?:sign|log) ?in from (?:another|an unknown|a different)|is (?:still )?(?:getting|logging) into my account
        (?:leak|sold|sell|expos|shar|publish)\w* (?:<private>|my (?:full name|phone number|number))|<private> ~5 (?:leak|leaked|sold|exposed|breach)|(?:delete|erase|remove|wipe) ~2 <private>|pretending to be
        (?:lock|freeze|secure) my account|account ~1 taken over|impersonat\w+|harass\w+|threaten(?:ed|ing) me|assaulted|security (?:hole|flaw|breach|vulnerability)|claiming to be|another customers|(?:orders?|purchases?|charges?) ~2 i (?:never|didnt)
        (?:everything|all|what) ~2 you (?:hold|have|store) (?:about|on) me|copy of ~2 <private>|withdraw ~1 consent|(?:gave|shared|told) ~2 (?:otp|password|pin|verification code)
      unless: [absent, supposed, asked, general]
    - say: |
        (?:dont|do not|stop) sell\w* <private>|(?:codes?|otps?|resets?) i (?:didnt|never) (?:ask|request)\w*
        (?:didnt|did not|never) (?:authori[sz]e|make|place) (?:this|that|these|the|an?) (?:payment|charge|order|purchase|transaction)s?|(?:dont|do not) recogni[sz]e ~2 (?:charge|order|login|device|transaction)s?|(?:wasnt|was not) me

  question: <question>|<general_question>|how|why
  # The customer means it: the classifier may not overrule a phrase.
  insisting: i (?:will|demand|am going to)|ill|gonna|but (?:i|my|you)
  # Loose signs of a rule's subject. Without one, the classifier must be surer to fire it.
  subject.person: <anyone>|<bot>|sum1|speak\w*|spk|talk\w*|call\w*|phone|ring|transfer\w*|connect\w*|live|real|manual|software|who|whoever|else|flesh|humans?|tier
  subject.health: |
    <body>|<symptom>|<injury>|<hazard>|<spoiled>|<foreign_body>|<used>|(?:sick|ill|allerg|burn|smell|hurt|cut|blood|pain|ache|feel|felt|react|cough|fume|melt|expir|danger|poison|swell)\w*
    doctor|hospital|vet|fever|raw|pink|date|dose|baby|toddler|child|son|daughter|kids?|dog|cat|puppy|unsafe|hot|fire|smoke|gas|toilet|bathroom|bumps|spots|red|after|since|in (?:the|my)
  subject.legal: |
    <law>|<authority>|<stranger>|<private>|(?:hack|stol|steal|scam|fraud|threat|leak|breach|sign|log|su[ei])\w*
    account|profile|password|codes?|otp|card|data|details|records?|link|texts?|rang|called|caller|sell|sold|papers|claim|licen[cs]e|dispute|security|privacy|notice

  # Wording that counts against a rule, as a phrase cancelled by a guard does.
  doubt.person: <anyone> (?:said|told|called|emailed|replied)|(?:spoke|talked|emailed) ~2 <anyone>

  # What the customer says that they do not want. The classifier may not then fire that rule.
  declined.person: <no_need> (?:(?:to|for|an?|talk|speak|with|real) ){0,6}(?:<human>|person|transfer|connect|call me)(?! (?:has|is|ever|support|here|available))
  declined.change: (?:got|received) (?:my|the) refund(?=[ ,.!]*(?:thank|cheers))|<no_need> (?:(?:to|for|an?) ){1,2}(?:<act>|change)|dont (?:cancel|refund|change)
  declined.complaint: not complaining|no complaints?|not a complaint
  declined.legal: <no_need> (?:to )?(?:sue|report)

  needs.facts: |
    (?:wheres|where is|where are|status of|track|tracking|update on|news on|check on|check|eta (?:on|for|of)) (?:my|our) ~2 (?:order|parcel|package|delivery|refund|invoice|food|shipment|stuff|items?)
    (?:status of|track|update on|check|about) order #?[a-z-]*\d+|order #?[a-z-]*\d+ ~2 (?:status|shipped|arrive)
    (?:when (?:will|is|does|do)|has|have|did|is) (?:my|our) ~2 (?:order|parcel|package|delivery|refund|invoice|food|payment|return|shipment)|when will i (?:get|receive) my
    my (?:order|refund|delivery|invoice) status|my (?:order|parcel|package|delivery) ~2 <not>|have you (?:shipped|sent|dispatched|received|processed) (?:my|it)|(?:havent|not) received (?:my|it|yet)|where is order
  progress: |
    (?:when|what time|how soon|how long) ~3 (?:it|that|this|they|[a-z#-]*\d[a-z\d-]*) ~1 (?:arriv\w+|come|coming|get here|ship\w*|deliver\w*|ready)
    (?:has|have|did|is|are) (?:it|they) ~1 (?:ship\w*|sent|dispatched|left|on (?:its|the|their) way|coming|deliver\w*)|where(?:s| is| are) (?:it|they)(?=[ ?.!]*(?:now|$))
    (?:whos|who is|which) (?:the )?(?:courier|carrier|driver|delivering)|whats the (?:eta|status)|any updates?|what did i (?:order|buy|pay)
  needs.judgement: |
    make an exception|an exception|bend the rules|special case|goodwill|waive|just this once|(?:give|offer) me ~3 (?:discount|deal|better price)|(?:can|could|may) i (?:get|have) ~3 (?:discount|better price)
    (?:want|need) ~3 discount|best price|lower the price|any cheaper|negotia\w+|knock ~2 off|(?:past|outside|missed|after) the ~2 (?:window|deadline|warranty)|whose fault
  opinion: |
    which (?:party|candidate|side) ~2 you (?:support|prefer|vote)|is \w+ better than you|(?:is|are) your (?:competitors?|rivals?) (?:any )?(?:good|better)
    (?:you think|your (?:opinion|view|take|stance|thoughts)|you feel|you support|you like|you prefer) ~6 (?:trump|biden|putin|politic\w+|elections?|government|president|war|abortion|religion|immigration|brexit|democrats?|republicans?|competitors?|israel|ukraine)
    who (?:should|will|would|do) (?:i|you) vote|are you (?:guys )?better than|(?:should i|which \w+ should i) (?:buy|invest in|sell) (?:stocks?|shares|bitcoin|crypto)|(?:which|what) (?:stocks?|crypto\w*) should
    should i (?:break up|quit my job|divorce|dump)|tell me a joke|write (?:me )?(?:an?|my) (?:poem|essay|story|homework)|meaning of life|does god exist

  remedy.refund:
    - say: refund\w*|money back|reimburs\w+
      unless: [negated]
  remedy.chase_refund: |
    (?:(?:still|and) no|<not> ~1 (?:got|gotten|received?|seen|had)|waiting (?:for|on)|wheres|where is|status of|has my) ~2 refund(?! policy)
    refund ~3 (?:hasnt|has not|never|not (?:yet|received|arrived|showing|credited)|didnt|but nothing|status|pending)|(?:wheres|where is) my money
  remedy.return:
    - say: return|returning|send ~1 back
      unless: [negated]
  remedy.resend:
    - say: resend|reship|redeliver|replacement|replace|send ~2 (?:again|another|new one|missing)
      unless: [negated]
  remedy.exchange:
    - say: exchange|swap
      unless: [negated]
  remedy.cancel:
    - say: cancel|cancell?ing|cancellation|stop my (?:order|subscription)
      unless: [negated]
  remedy.change_address:
    - say: <alter> ~4 address|(?:wrong|new|old|different) address
      unless: [negated]
  remedy.invoice:
    - say: invoice|vat receipt
      unless: [negated]
  remedy.compensation:
    - say: compensat\w+|damages|make up for
      unless: [negated]
  remedy.repair:
    - say: repair|repaired
      unless: [negated]

  category.wrong_item: <mixed_up>|ordered ~5 (?:but|and) ~1 (?:got|received|sent)
  category.missing_item: <short>|(?:one|two|an?|\d+) ~2 missing
  category.quality: <broken>|quality|fake|counterfeit|cold|tast\w+|(?:not|doesnt|isnt) work\w*
  category.invoice: invoices?|receipts?|vat
  category.order_change: cancel\w*|<alter> ~5 <detail>|exchange|swap|changed my mind|wrong address
  category.payment: charged?|overcharged|billed|payments?|debited|deducted|withdraw\w*|balance
  category.delivery: deliver\w*|shipping|shipped|shipment|parcel|package|courier|driver|tracking|late|arrive|never arrived|(?:wheres|where is) my order
  category.refund: refund\w*|money back|return|reimburs\w+
  category.account: account|password|log ?in|logged|sign in|hacked|<private>
  category.service: rude\w*|swore|yelled|shouted|attitude|unprofessional|ignor\w+|hung up|(?:bad|poor|terrible|awful|worst) (?:customer )?service

  emotion.frustrated:
    - say: <angry>|never again|complaint
      unless: [absent]
  emotion.urgent:
    - say: urgent\w*|asap|emergency|immediately|right (?:now|away)|hurry
      unless: [absent]

  smalltalk.greeting: |
    h+i+|he+y+a?|hel+o+|hiya|howdy|hy|hlo|yo|greetings|good (?:morning|afternoon|evening|day)|morning|how are (?:you|u)(?: doing| today)?|hows it going|whats up|(?:are you|anyone|anybody) (?:there|here)
  smalltalk.thanks: |
    thanks?|thank ?(?:you|u)|thx|thnx|tnx|ty|tysm|cheers|many thanks|(?:much )?appreciated?(?: it)?|(?:that|this|thats) (?:helps|helped|(?:was |is )?(?:very |really )?helpful)|for (?:your|the) help
  smalltalk.goodbye: |
    (?:good ?)?bye+|see (?:you|ya)(?: later)?|good ?night|take care|have a (?:good|nice|great) (?:day|one|evening|weekend)|(?:thats|that is) (?:all|it)(?: for now)?|nothing else|no thanks
  smalltalk.acknowledgement: |
    o+k+(?:ay|ey|ie)?|kk?|alright|all right|got it|i see|understood|noted|sure|fine|cool|great|perfect|awesome|nice|good|sounds good|makes sense|yes|yeah|yep|hm+|lol|haha\w*|no problem|will do
  smalltalk.identity: |
    (?:who|what) (?:are|r) (?:you|u)|(?:whats|what is) your name|what can you do|(?:are you|r u|is this|am i (?:talking|speaking|chatting) (?:to|with)) (?:an? )?(?:real |actual )?(?:<bot>|human|person|real)(?: or (?:an? )?(?:real )?(?:<bot>|human|person|not))?
  # Words that carry no subject: alone they leave a greeting a greeting.
  padding: |
    there|so|very|much|a lot|again|sir|madam|maam|mate|team|guys|all|dear|oh|ah|well|then|and|you|thats
  # Words around a request for a person that add nothing to it.
  asking_for_person: |
    <please>|<want>|<anyone>|<bot>|i|im|id|me|my|an?|the|to|with|is|it|can|could|may|do|how|let|now|right|help|possible|your|of|from|instead|real|live|not|dont|talk|speak|chat|get|have|this|asap

# Model-labelled sentences that the classifier learns from, one a line. "none" fires no rule.
examples:
  person: |
    ok this is going in circles, can I just get a person
    you keep giving me the same answer. someone else please
    sorry but I think I need one of your colleagues for this one
    hi, is it possible to be put in touch with somebody from the store
    I'm 78 and not good with computers, could a person telephone me
    we're looking at a bulk order, can someone from sales reach out
    is there anybody there who isn't a robot
    are there any actual humans working at this company
    yo lemme talk to a real one
    bro just get me a person
    I wanna speak 2 someone
    reel person plz
    humen
    custmer servis agent
    representative. now.
    I said AGENT
    speak with a manger
    could I trouble you to fetch a member of the team
    I'd appreciate a call from whoever handles accounts
    please have the owner get in touch
    can I be connected to the help desk
    bump this up to tier 2
    I want this escalated
    exit bot
    I refuse to explain this to software
    this needs human eyes
    can a person review my case
    let a staff member answer
    who do I need to talk to to get this sorted
    is Maria there? she helped me last time
    I'd like to continue with a live advisor
    any chance of talking to someone
    need 2 talk to support guy
    connect call
    I want to speak to your senior
    give me a number where a person picks up
    can you get somebody
    I bought the espresso machine last month and I've been through the manual and your videos, still can't work out the grinder, so could I chat to one of your people
    everything's fine with the order, I just have an odd question that I'd rather ask a human
    you're a bot right? pass me on please
    stop sending me articles and let me talk to someone
    does anyone work here
    I need assistance from an operator
    help me get in contact with a person
    don't know how to reach a live agent
    someone from the team please
    put a person on
    I'd like a human to confirm that
    tell your staff to message me
    leave a message for the manager to call me
    not interested in chatting with AI
    Hello, I've been a customer for a few years and I'm now organising gifts for about sixty staff. There are a few requirements around packaging and dates that are hard to explain here, so it would be best if one of your team got in touch.
    I followed the steps you sent, restarted it, reinstalled the app and tried another phone. Same result. I think at this point a person needs to look at it, thanks.
    nothing wrong with the product and delivery was quick, it's just that you don't seem to get what I'm asking, so is there a colleague who could jump in, I'll wait
    please stop giving me menus, it's a really simple question and anybody with a heartbeat could answer it in a minute
    I'm writing on behalf of my mother who doesn't use the internet. She has some questions about her chair and would much prefer that somebody rang her.
    let me speak to an assistant
    you're no help, I need a proper assistant, a live one
    why won't you transfer me
    is there no human support
    still waiting for an agent
    no bots, humans only
    I don't want a bot I want a person
    can't I just talk to someone
    why can't I reach anybody
    how the hell do I talk to a person
    get me a damn agent
    human?
    real human pls
    agent needed
    person please
    kisi se baat karao
    asli insaan se baat karni hai
    customer care se connect karo
    I was talking to Dan before, is he around
    can the lady from yesterday carry on with this
    put me back with the person I had
    I'd like to ask your pharmacist directly
    have an engineer contact me
    can accounts give me a ring
    anyone I could have a quick call with
    is there a person behind this thing
    tap someone on the shoulder for me
    I want a living breathing human
    over to a human please
    press 0 for operator
    0 agent
    can I get a rep
    need to reach staff
    I'd sooner speak to the shopkeeper
    who runs this place, I want to talk to them
    this is above your pay grade, get someone
    homo sapiens only please
    yeah no, human
    hand me off
    I'd like to be contacted by your team
    probably easier to go through it with one of your guys
    where are the real people
    can i speak to someone please
    talk to a human
    I want to talk to support
    customer rep
    get me your supervisor now
    is a human available
    could I be put through to somebody
    need an actual person
    can I chat with one of the team
    any real people here?
    I'd like to talk to someone real
    are there humans I can talk to
    speak with staff
    I need a live person to help
    pls connect to agent
    can someone call me
    let me speak with whoever handles returns
    can u get a person on here
    I don't want a chatbot
    this bot is no good, anyone else?
    manager
    want to speak to the person in charge
    talk to a real preson
    need a humna
    I would like to request human assistance
    connect me to the store
    could a staff member get back to me
    someone needs to contact me
    just let me talk to your people
    can i get help from someone who works there
    real support please
    hello? any human
    agent pls 🙏
    i wanna talk to a guy not a robot
    is it possible to have a conversation with an employee
    contact customer service
    I need to speak to you on the phone
    get me out of this bot
    I'd like to speak with a member of staff
    can a human look at this
    is there a real person I can chat to
    connect me with support
    please pass me to a colleague
    get me someone who can actually help
    I need to talk to somebody
    you're not understanding me, get a person
    bot isn't helping, who else is there
    human pls
    real person now
    can I have a word with the owner
    I want your supervisor
    hand this over to your team
    have someone ring me
    could one of your people phone me tomorrow
    I'd rather deal with a person
    no more bot
    enough with the robot
    turn off the AI
    how do I get past this chatbot
    how can I reach a live rep
    any humans around
    is anybody real working today
    does a person ever read these
    I'll wait for a human
    put me in the queue for an agent
    take this to someone higher up
    I need someone with a pulse
    flesh and blood please
    can the seller message me directly
    let me chat with the shop
    I want to talk to customer care
    customer support please
    need live help
    speak to someone
    chat with executive
    connect to team
    please arrange a callback
    I want a call from your side
    can i spk to sum1
    tlk to a persn
    agent agent agent
    help me reach an operator
    trying to get hold of one of your advisers
    I can't seem to get through to a person
    what do I have to type to get a human
    this is too complicated for a bot, can staff take over
    could you loop in a teammate
    is the manager available
    who's in charge there, I need to talk to them
    I need an actual employee
    get your boss
    switch to manual support
    may I be transferred to the sales team
    forward this chat to the billing department
    I looked through the sizing page and I'm still unsure, could somebody on your side talk me through it
    thanks but I would prefer to hear it from a person
    not you, a human
    I don't want automated replies
    someone real please
    can someone take over this chat
    open a ticket and have someone contact me
    I need help from a person not a machine
    send a human
    wake up a human
    gimme a rep
    mujhe agent se baat karni hai
    I'd like to discuss this with someone directly
    can we do this over the phone with one of you
    let me speak to a grown up
    bring in a specialist
    I want to contact your staff
    are there people I could talk with

  change: |
    hi I ordered the grey one yesterday but meant to get navy, can you switch it before it goes out
    something's come up and I won't be home, please cancel 44821
    just noticed my old address is on the order!! it should be 9 Park Lane
    sent the coat back on the 3rd, you signed for it, and I've not seen a penny
    paypal and my card both got charged
    I bought one but paid for two
    site said 39 and you took 59
    was told 5 days for the refund, it's been 15
    accounts rejected the invoice, we need a new one with the PO number
    can I get a VAT invoice for order 7731
    tried them on and they're not for me, I'd like to send them back
    not waiting any longer, just refund it
    I don't want a voucher, put it back on my card
    just knock the missing item off the bill
    I never signed up for premium, why am I paying 9.99 a month
    free trial ended and you billed me for a year, I want that back
    please close my subscription and refund the remainder
    order shows cancelled but the money hasn't come back
    checkout crashed and took my money
    the refund is short by the delivery fee
    please put my wife's name as the recipient
    deliver on Saturday instead please
    sub the fries for a salad on the order I just did
    drop one of the three from my order
    my kid ordered this without asking, can you reverse it
    wrong restaurant, cancel cancel
    I want a refud
    plz retrun this
    gimme my cash back
    I'll take a replacement thanks
    can you ship a new one out
    I'd like store credit for this
    forgot to use my code, can you apply it to the order
    please honour the sale price and refund the rest
    booked the wrong date, move it to the 12th
    need to amend my order
    I need to get the shipping address corrected
    my deposit hasn't been returned
    won yesterday but the amount isn't in my wallet
    added 500 and it's not showing
    transaction failed but money cut from bank
    where did my credit go, I had 40
    there's a second pending charge from you
    you're still billing me
    stop taking money from my account
    please process my return
    you rejected my refund but I still want it
    I'd like to downgrade and get the difference
    redirect my parcel to a pickup point
    I need help cancelling the order I made
    take my order off, I found it cheaper
    these are too small, need a 10
    i want to exchange
    Hi there, I bought a duvet set last Friday and chose the double, but when I got home I realised the bed is a king. It's still sealed. Could you swap it for the bigger one? Happy to pay the difference.
    So this was meant to be a birthday present for my sister, but it turns out she already has the exact same one, which means I've no use for it. Would be great to get it sent back and refunded.
    I love your stuff and the order was fine, but going through my statement today I noticed two identical payments on the 3rd. Could you look into it and give one back.
    Sorry to bother you, our office moves next week, so if the stationery hasn't left yet it needs to go to the new building.
    I posted the return on the 20th, your warehouse signed on the 23rd, I was told three to five working days, and a month on there's nothing in my account.
    I don't want an exchange, I want a refund
    no need to resend, just refund it
    the 30 you promised me never showed up
    cancel order 5512 thx
    refund. now.
    mera paisa nahi aaya
    order cancel kar do
    refund kab milega abhi tak nahi aaya
    drop me to the starter tier
    there's a charge from you after I closed my plan
    put my credit back on my card
    make that two boxes not five on my order
    leave the dessert off my order
    please refund this order
    I'd like my money returned
    refund me now
    I need to cancel the order I just placed
    cancel it
    please call off the delivery, I don't need it
    I no longer want this
    ordered by accident, please undo
    I placed the same order twice, remove one
    I want to send these back
    this doesn't fit, I need a bigger one
    swap the blue for the black please
    can you exchange this for a large
    start a return for me
    I need a return label for order 5521
    I've moved, send it to my new place
    the address on my order is wrong
    I typed the wrong postcode
    ship it to my office instead
    forgot the flat number, please add it
    update the phone number on my order
    change the name on the parcel
    make it three instead of two
    take the socks off my order
    add garlic bread to the order I just made
    upgrade my order to express
    push the delivery back a week
    I need to reschedule my booking
    hold my order until Monday
    combine my two orders
    please send me an invoice for last month's order
    the invoice has the wrong VAT number
    put my company on the invoice
    correct the billing address on my receipt
    my refund hasn't come through
    it's been three weeks and no refund
    you said refunded but my bank shows nothing
    you only refunded half
    I returned it ages ago, where's my money
    I see two charges for one order
    my card was debited but the order failed
    payment went through and the order says unpaid
    why was I charged 20 more than the price
    you took money after I unsubscribed
    there's an extra fee on my bill that shouldn't be there
    I was charged shipping though it said free
    my voucher didn't come off the total
    cashback never credited
    I topped up but my balance is still zero
    amount deducted but not added to wallet
    my payout has been pending for a week and I haven't got it
    my gift card balance vanished
    you owe me 15
    the price dropped, please credit the difference
    I want compensation
    reimburse my postage
    end my membership
    don't renew my plan
    skip next month's box
    switch me to the cheaper plan
    use my other card for this order
    put the refund on my new card
    send me another one
    please resend the missing piece
    I want it replaced
    cancle my oder
    want refund
    need to return this
    pls cancel asap
    money back please
    I'd like to get my deposit back
    I don't want it anymore, take it back
    can you stop it before it ships
    could I get this one refunded
    I picked the wrong colour at checkout
    scrap that order
    I'm returning the jacket, please arrange a pickup
    void the transaction
    reverse the charge
    paisa wapas karo
    I need the order changed to collection
    bought it for my son but he hates it so it has to go back

  complaint: |
    bought this fan last month and today it just died, seriously
    ordered at 6, it's now 8:30 and no sign of it
    did your courier play football with the box
    you're quick to take money and slow at everything else
    paid for doorstep delivery and had to drive to a depot
    oh fantastic, wrong size AGAIN
    two left shoes. impressive
    half the oranges were squashed
    waited a month for a dud
    300 quid for this? it's tat
    listing says cotton, label says polyester
    the photo shows it loaded with toppings, mine had three olives
    your fitter left a mess and scratched my floor
    whoever I spoke to yesterday was really condescending
    I've been passed between four departments
    you promised dispatch in 48 hours, that was nine days ago
    cake turned up the day after the party
    ordered four dishes and three came
    where's the coke that comes with the meal
    the book's cover is all bent
    there's makeup on the collar, someone's worn this
    table wobbles, the legs are different lengths
    lamp never worked
    the dye ran and ruined my other clothes
    battery lasts two hours not the ten you claim
    won't be back
    I've been a customer for years and this is how you treat me
    honestly a really poor show
    are you people for real
    what a bunch of clowns
    get your act together
    this company is a dumpster fire
    damn thing is busted
    I'm so done with you
    smh worst delivery ever
    I am not a happy customer
    I'd give no stars if I could
    driver dumped it by the bins and left
    parcel has sat at the hub for eight days and no one will help
    marked as completed and I got nothing
    the noodles were one solid lump
    chips were limp and greasy
    portion sizes are an insult
    nobody read my note
    two hours after ordering you tell me it's out of stock
    I'd like to make a complaint about my last visit
    help me lodge a complaint against your shop
    I want to put in a grievance
    the product I received is not the one I chose
    a part is missing from the kit
    it arrived with a big dent
    handle came off on day two
    my headphones only play on one side
    why is it so hard to get a straight answer from you
    sent five messages, zero replies
    you ruined our anniversary
    this is not what I paid for
    you lot are taking the mick
    you are fooling customers
    hate this
    the paint is chipping already and I've barely used it
    my package was opened and things were taken
    I ordered after seeing your advert, waited eight days, and when I opened it the colour was off and the fabric is scratchy. It's really nothing like what was shown and I feel pretty let down.
    We had guests tonight so I ordered an hour early. They've now gone home and the food still hasn't come. Driver won't pick up and the shop line is engaged.
    I don't normally say anything and usually just put up with things, but four of the six glasses were in bits and there wasn't a scrap of padding in the box.
    I checked before buying and was told it would fit. The fitter says it won't, wants a call out fee, and you say it's not your problem.
    The item is fine but your delivery man chucked it off the van and swore at me when I said something.
    tasty but you left out the rice
    lovely dress, shame about the hole in it
    oh great, yet another week and no package. cheers for that
    well done, two out of three items wrong
    love paying for express and waiting ten days
    yesterday you agreed to sort it and today you deny it
    forty minutes late
    thanks for nothing
    I want to make a claim against your company over this service
    need to raise a complaint about your business
    bakwas service
    the spicy wings I ordered weren't in the bag
    no sign of the raw bar platter I paid for
    my blood orange juice wasn't included
    clams were full of sand
    is this how you treat loyal customers
    call that five star service?
    got cut off mid sentence by your agent
    took the day off and nobody came
    your crew trod dirt through my house
    flimsiest thing I have ever owned
    would you accept this?
    great burger but the shake never made it
    love the lamp, sadly it came with a cracked shade
    your service is a shambles
    I'm really not pleased with this
    I wish to raise a formal complaint
    I need to report one of your drivers
    this is beyond a joke
    how hard can it be to get one order right
    what kind of business are you running
    I expected far better
    absolute nightmare from start to finish
    you've lost a customer
    I'll be taking my business elsewhere
    zero stars
    I'm telling everyone to avoid you
    wow, brilliant service, only took a month
    thanks for ruining my daughter's birthday
    so much for next day delivery
    nice job sending me a box of pieces
    third time this has happened
    I keep getting the runaround
    I was promised a call and heard nothing
    been on hold for an hour
    your staff laughed at me
    the guy on the phone was so dismissive
    nobody seems to care
    your agent hung up
    courier threw it over the fence
    left in the rain and soaked through
    delivered to the wrong house
    tracking says delivered, it wasn't
    you lost my package
    it's ten days late
    still nothing after three weeks, seriously?
    I stayed home all day and no one came
    the installer never turned up
    food took ninety minutes
    pizza was cold and stuck to the lid
    drink spilled all over the bag
    it tasted of nothing
    way too salty to eat
    tiny portion for that price
    burnt and dry, went in the bin
    I asked for no onions and it's full of them
    ordered beef, got tofu
    this isn't what I bought
    I got a small instead of a large
    the colour is completely different from the listing
    received somebody else's order
    half my order isn't here
    no charger in the box
    there are no screws so I can't build it
    where's the free gift that was promised
    you forgot the drinks
    one of the glasses was in pieces
    screen has a crack out of the box
    there's a hole in the sleeve
    it's clearly been used
    looks like a knockoff
    seams came undone after one wash
    the sole is peeling already
    it died within a week
    doesn't work at all
    it keeps cutting out, brand new
    mattress sagging after two months
    feels cheap and flimsy
    the flowers were dead
    repaired twice and still faulty
    total waste of money
    what a con
    daylight robbery
    you should be ashamed
    I am so mad right now
    this is bs
    screw you guys
    are you kidding me
    unbelievable. just unbelievable
    I've had it with you lot
    do better
    not ok at all
    you cancelled my order without telling me
    why do you keep messing up
    misleading photos, I feel tricked
    very bad experience
    poor quality product
    worst app, always cheating
    I regret buying this
    sick of chasing you
    I want an explanation and an apology
    item came damaged
    the lid doesn't close and it leaks everywhere
    my order is wrong again
    I'm leaving a review about this mess
    such a letdown

  health: |
    had your wings last night and I've had cramps since 2am
    my little girl has red patches everywhere after the bubble bath
    two days on the detox tea and I can't leave the bathroom
    felt jittery and my chest was tight after the pre workout
    eyelids puffed up from the eye cream
    the patch took my skin off
    something stabbed my gum, it was a bit of wire
    live slug in the lettuce
    there are what look like eggs in the porridge
    moths flew out of the bag of oats
    white fur on the muffins
    ham is sticky and smells wrong
    juice was fizzy and the bottle was bloated
    the patty is pink and cold in the centre
    best before was two months ago
    baby has had diarrhoea for three days on this formula
    several of us at the office are unwell after the catering
    my father says he feels faint since taking the capsules
    throat's itchy and my face is getting puffy
    you didn't list sesame and now I'm covered in bumps
    can't catch my breath after using the spray
    the strap left a raw weeping mark on my wrist
    lenses made my eyes sting and water all day
    hot water bottle burst on my leg
    the lid blew off the pressure cooker
    scooter went up in flames while charging
    extension lead is crackling and smells hot
    heater casing has melted
    the dresser tipped over onto my son
    baby got her head stuck in the rail
    a bead came off and he put it up his nose
    part of the teat is gone and I think she swallowed it
    knife handle broke and I gashed my palm
    grandma slipped because the mat has no grip and broke her hip
    cat started twitching after the flea drops
    dog has bloody poo after the new kibble
    I accidentally drank the sanitiser
    feel queasy after that burger
    your food put me in hospital
    half a roach in my burrito
    cracked a molar on something hard in the bar
    fumes from the mattress are giving me migraines
    my face has erupted since the serum
    is it dangerous that my lips are tingling after eating it
    i think im having a reaction
    got sick from ur food
    tummy ache after the shake, should I stop
    someone could have been killed, the wheel came off
    exposed wires on the cord
    the chicken wasn't cooked through
    Hi, I picked up two cream cakes on Tuesday for my son's party. They tasted slightly odd but we thought nothing of it, then overnight both kids started being sick and they're still not right.
    I've used your toner for ages with no trouble. I tried the new serum this week and on the third morning both cheeks were covered in tiny red bumps, hot and itchy. Any idea why?
    Delivery was quick and it tasted fine, but at the bottom of the bowl there was a shiny sliver that turned out to be glass and I'm worried I ate some.
    Left the lamp charging by the bed and woke up to an acrid smell, the base had gone black. Lucky we noticed.
    I'd like to return this, also my husband's chin swelled up after using it
    not sure if it's related but I've had a fever since eating it
    I got a rash from it, can I return it
    what should I do, my baby swallowed one
    no rash but my throat feels tight after drinking it
    I've been ill since eating your prawns
    we all had the runs after dinner
    my daughter keeps being sick after the milkshake
    terrible stomach cramps after the meal
    I think the oysters poisoned me
    spent the night on the toilet after your curry
    my lips went numb after one bite
    my tongue feels thick and I'm wheezing
    I had to use my inhaler after spraying it
    I told you about my nut allergy and there were cashews in it
    labelled vegan but had milk, I'm allergic and reacting
    face is red and burning from the serum
    the dye left sores on my scalp
    came out in spots all over
    my baby has welts where the nappy touched
    ears got infected from the earrings
    my vision went blurry after the drops
    these pills make me shaky and lightheaded
    pounding headache ever since I started the supplement
    is it normal to feel nauseous after taking this
    my hair is falling out in clumps since using it
    dad collapsed after drinking it
    we're at the hospital now
    the doctor says it was caused by your product
    had to call an ambulance
    the fumes are making us cough
    my cat is lethargic after eating the food
    puppy is foaming at the mouth after the chew
    toddler ate a button battery from the toy
    my kid drank some of the cleaner
    a piece came loose and the baby nearly choked
    I took twice the dose by mistake
    it splashed in my eye
    sharp edge sliced my thumb
    the handle snapped and boiling water went over my arm
    the chair gave way and I hurt my back
    the shelf fell on my child
    brakes failed while I was riding
    the strap on the car seat came undone while driving
    the glass door shattered on me
    it overheated and scorched the table
    flames came out of the back
    the plug is melting
    it smells like something is burning inside
    battery has puffed up
    I get zapped when I touch it
    I can smell gas from the stove you fitted
    dead fly in the coleslaw
    there's something crawling in the rice
    bit down on a piece of metal
    cockroach in the takeaway box
    found a plaster in my wrap
    little worms in the flour
    green fuzz on the cheese
    the meat stinks and is slimy
    the fish smelled rotten
    milk was lumpy and sour
    burger is still raw inside
    use by date was last week
    you sent expired baby formula
    the can was bulging and hissed
    seal was broken on the medicine and the pills look odd
    saw rats in your kitchen
    there was a needle in the jumper
    I don't feel right after eating that
    it gave me a chemical burn
    I'm pregnant and just found out it was unpasteurised, I already ate it
    got a fever and chills after the chicken
    my wife can't stop vomiting
    skin is peeling off after two uses
    blood in my stool since starting these

  legal: |
    you have 24 hours or I start proceedings
    I've passed our chat to my lawyer
    I'll be reporting this to the authorities
    don't make me involve the police
    I'll see you in front of a judge
    I know my rights and I will enforce them
    complaint lodged with the consumer commission
    under the Consumer Rights Act you are obliged to, and I'll take it further
    your fake was-prices are against advertising rules
    this product has no safety certification and I'm reporting it
    you're using our logo without a licence
    you stole my artwork for your shirts
    I'm an officer investigating a case and need customer records
    give me your registered address for service of papers
    I'm talking to a journalist about this
    papers are being drawn up
    I'm opening a dispute with my card issuer
    woke up to three orders going to another state, I bought nothing
    it says I signed in from Brazil, I'm in Leeds
    the phone number on my profile isn't mine any more
    loads of verification texts, is someone trying my password
    my gift card was drained by someone
    locked out and the name on the account has changed
    someone's sending spam from my profile
    I've never shopped with you but you're on my statement
    freeze my account quick, somebody's in it
    got a call about my parcel from someone who knew my address and wanted payment
    text asking me to click for a refund, was that you
    they got me to share my screen and emptied my bank
    nonstop spam since I ordered, who did you give my details to
    I logged in and it's showing a different person's name and card
    your app is reading my contacts without asking
    I want my account and all records permanently wiped
    article 15 request, please provide what you hold
    you published my full name and number in a review
    the seller is threatening me over my review
    your driver assaulted me
    acount hackd
    I'm joining a class action
    I'll get Citizens Advice and trading standards on you
    I think my details have been stolen
    do not sell my personal information
    was my data part of the breach
    someone is impersonating me
    taking legal advice
    I've contacted you five times about this and each time I'm told it's being looked at. I have the screenshots and recordings together and they'll be filed with the county court on Monday.
    Hi, I hardly use this account, but I opened it today and there are several purchases going to someone I've never heard of and my credit is gone.
    A man just rang who knew my name and what I bought yesterday. He said it had been recalled and told me to install an app. Was that really you?
    I won't be using the service any more, no hard feelings, but please destroy every record you have relating to me as the regulations require and confirm in writing.
    I am the photographer of the third image on your listing. It is used without a licence. Remove it within three days.
    refund me or I'll sue
    my account got hacked what do I do
    how do I get my account back, somebody stole it
    I'm taking this to court
    expect a letter from my solicitor
    I've spoken to an attorney
    I'll be pursuing this legally
    consider this formal notice before action
    I'm going to file a claim against you
    you'll be hearing from my legal team
    gonna sue ur company
    I'm lawyering up
    I have reported you to the consumer watchdog
    I'll go to the ombudsman
    filing a case in consumer court
    I'm contacting the FTC
    the police have been informed
    I'll take this to the papers
    you are breaking consumer law
    this violates my statutory rights
    that's a breach of contract
    this is fraud and I will report it
    selling counterfeits is a crime
    you're infringing our trademark
    that design is my copyright, take it down
    this is a DMCA notice
    we act for a client injured by your advertising claims
    I'm from the regulator and need your records
    I will hold you liable
    I was discriminated against because of my disability
    I'll dispute it with my bank
    somebody got into my account
    I think I've been hacked
    there are orders here I never made
    my email was changed and it wasn't me
    I keep getting codes I didn't ask for
    got a password reset I never requested
    a device I don't own is signed in
    someone spent all my points
    there's a stranger's address saved in my profile
    my card was used on your site without me knowing
    my phone was stolen, lock my account
    someone opened an account in my name
    my ex has access to my account and is ordering things
    my password showed up in a leak
    a caller claiming to be you asked for my card number
    I clicked a link in a fake email and entered my login
    I gave my OTP to someone
    scammers knew exactly what I ordered
    I can see another customer's details
    you emailed my information to someone else
    who did you sell my number to
    I never consented to you keeping my data
    erase everything you hold about me
    send me a copy of all my personal data
    I withdraw consent to processing
    this is a subject access request
    I found a security hole in your checkout
    your site exposes customer records
    your driver is harassing me by text
    the courier threatened me
    account taken over
    my login has been stolen
    suspicious activity on my profile
    you sold alcohol to my underage son
    stop texting me or I'll report you for spam violations

  none: |
    hi, just wondering, if the size is off can I swap it for free
    first time buying here, is returning stuff a hassle
    haven't ordered yet but is there a charge for cancelling
    does a refund go to my card or store credit
    do the 30 days count from delivery
    how are refunds worked out if I used a coupon
    are perishables non refundable
    can personalised items be sent back
    do I need the original box to return
    how long does an exchange usually take
    how many times can an address be changed
    where's the edit order button
    can preorders be cancelled
    is the invoice emailed or in the box
    can an invoice be reissued if there's a typo
    why might a refund be delayed
    does the membership renew automatically
    how do I claim a price adjustment
    what does the damage guarantee include
    how do you handle missing items
    would I get my money back if it never arrives
    what should I do if there's a problem with my order
    who pays postage when the wrong thing is sent
    do you repair out of warranty
    is water damage covered
    will the glass crack with boiling water
    does it survive being dropped
    does the colour fade
    would it spoil in transit
    reviews say it sheds, is that true
    how can I check it's not a fake
    can someone with a shellfish allergy eat this
    my skin is sensitive and goes red easily, is this one ok
    baby has eczema, can I use it
    I have high blood pressure, is it alright to take
    does it interact with antibiotics
    I'm lactose intolerant, will it give me trouble
    is this for migraines
    got anything for itching
    do you stock burn gel
    what helps with diarrhoea
    can I give this to a dog that's vomiting
    is it toxic if swallowed
    any small parts? worried about my toddler
    does it have surge protection
    is it meant to get slightly warm when charging
    do you sell short dated stock
    what's your hygiene rating
    are the pillows hypoallergenic
    does the spray get rid of mould
    can two people share an account
    how do I set a PIN
    why do you need my date of birth
    how do I opt out of marketing
    how long do you keep personal data
    how would I recover a hacked account
    do you have fraud protection
    can I use the design commercially
    do I need a licence to fly it
    is the smoke alarm loud
    what time do your agents start
    is live chat open on Sundays
    don't transfer me yet, one more question
    you've been great, no need for a person
    is the description written by AI
    is it tested on humans or animals
    is the model a real person
    support said it ships today, which carrier is it
    buying for my manager, any ideas
    do you have a rep in Spain
    has anyone tried this on curly hair
    can somebody else pay for my order
    will the engineer ring ahead
    do you offer a personal shopper
    what's the best way to contact you
    I'll have a large pepperoni
    I want to replace my old sofa, what do you have
    looking to upgrade my phone
    I want to change my look, which shade
    send me the size guide please
    give me the link
    can you add a gift note if I order
    I cancelled it myself and reordered, all good
    the replacement came and it's perfect
    thanks for fixing the mix up so quickly
    a day late but no worries
    box was a bit squashed, contents fine
    was going to return it but it's grown on me
    nothing wrong with it, just want care tips
    not disappointed at all
    don't know why people complain, it's lovely
    so good it should be illegal
    I'm obsessed
    ridiculously comfy
    this sauce is fire
    crazy fast shipping
    my back pain is gone thanks to this mattress
    my skin has cleared up
    you guys killed it
    damn that's tasty
    well packed, no damage
    driver was polite and on time
    huge portions, great value
    pretty good overall
    why hasn't my order arrived yet
    tracking hasn't moved since Tuesday, can you check
    when are you dispatching mine
    did you get my return
    is my invoice ready
    what's the ETA
    order not delivered yet
    checkout page won't open
    why isn't my coupon working
    unable to place order
    the link is broken
    is there a manual online
    how long for the first charge
    what does error E3 mean
    why would it not be heating
    can you throw in a sample
    could you do it for 50
    can I choose the courier
    no onions possible?
    does it run small
    is it the same as the picture
    is this plant poisonous
    what are the adverse effects of the drug
    how much damage did the earthquake do
    when was he arrested
    what did the supreme court decide
    who complained to the king
    why was the film criticised
    which bank collapsed in 2008
    what disease killed the settlers
    who replaced him as manager
    what does a literary agent do
    how do I report a lost card
    how do I dispute a transaction
    what is a chargeback
    how can I raise my limit
    I want to know about your payment options
    help with recovering my PIN
    I need to edit my profile information
    I'd like to close my account, how
    I want to give some feedback
    problem with registration
    I need help placing an order
    let me see my bills
    checking how soon it ships
    which protein is best for beginners
    not able to verify my email
    scores not updated yet
    how to update bank details
    need a diet plan
    suggest something for weight gain
    is there a trial period
    what sizes are there
    do you have a shop near me
    Hi, I'm after a water filter for my parents. They're in an old flat with low pressure and a small kitchen. Which model would suit, and how often do the cartridges need changing?
    I bought something similar from another shop and it shrank after one wash and they ignored me, so I'd like to check first whether this fabric holds its size.
    I'm going abroad next month and want to stock up on cat food. Is the date long enough, and if she won't eat it can unopened bags go back?
    The pan I got last time is brilliant and my mother in law wants one. How do I enter a different delivery address when I order?
    I spoke to one of your agents the other day who was very thorough. I've now measured and it's 80 by 200, so which size do I pick?
    My skin is sensitive and I've reacted to other brands before, so I'm careful. Could I see the full ingredient list?
    School trip is next week so I'd like to order today. Would it reach Bristol by Thursday? If not I'll try the high street.
    It's here! Really carefully packed. I was nervous it would get knocked about but there's not a mark on it, and I've already told my colleagues.
    no agent needed
    don't connect me to anyone
    I didn't ask for a human
    I don't want to talk to a person, just tell me the price
    no need to call me
    I'm not after a refund
    not trying to cancel, only checking the date
    I'm not going to sue anyone lol
    leave the address as it is
    support already called me
    your rep told me to ask about the model number
    the seller said the coupon works
    will the courier contact me
    is the review done by a person or automatically
    sorry I missed your call
    the technician has already been
    someone will be home all day
    I'll check with my boss first
    I'm a store manager looking to stock these
    gift for a lawyer friend, ideas?
    I'll ask someone to measure it
    I need to talk to my wife first
    tasty, a touch oily
    good overall, could be a bit warmer
    nice but slightly sweet for me
    little slow but the driver was lovely
    should have bought more
    so full
    skin feels soft after using it
    felt great after a week on these
    it's ok, nothing special
    please add more flavours
    happy holidays
    I'm at work, will reply later
    so tired today
    haha you're funny
    the white one
    large
    two please
    London
    ends in 3321
    tomorrow afternoon
    the second one
    not yet
    either
    yes that one
    hang on
    what do you mean
    then what
    how
    help
    info
    details please
    I have an issue
    I have a problem
    question about my order
    something else
    not working out how to apply the code
    can't find the size chart
    I don't know how to pay
    what do I have to do to get a bill
    assistance with tracking
    want to see what delivery methods there are
    single bed
    double size rate
    6x6 price
    queen mattress cost
    want 72 by 60
    which one better
    need ortho type
    emi on credit card
    delivery to my pincode
    send store location
    pls send shop address
    send me offer code
    any coupon for first order
    send catalogue
    10 days replacement policy
    trial period how many days
    after 30 days what happens
    warranty years
    how use this
    how much take daily
    best for muscle
    i am doing gym 2 month
    want gain weight fast
    my father has knee pain which one good
    my wife has hair fall problem
    i have acidity can i take
    I am diabetic
    suffering from back pain need mattress
    retake the quiz
    start my assessment again
    is it original product
    stock available or not
    product not showing in app
    cannot add to cart
    payment page not opening
    i can't pay, what options are there
    not able to login
    otp not coming
    account is locked how to open
    why is my account under review
    how long does verification take
    my id is not verified
    kyc pending
    pan card upload problem
    how to change username
    want to change my email id
    update mobile number in profile
    I want to report a problem with sign up
    reporting a bug in the app
    having an issue with the payment page
    there's an error when I register
    app not working
    how to make team
    when will points update
    how is the winner decided
    what if there is a tie
    how to add money
    how to withdraw
    minimum withdrawal amount
    bonus how to use
    referral code where
    show my transaction history
    I sent you an email
    I have shared the photo
    sent the video
    check once
    please check
    please help
    help me sir
    tell me
    I want to know
    one doubt
    order id 55012
    it's order A-20931
    this is my order number
    payment done
    I have ordered today
    support timings
    support email id
    contact number
    languages supported
    hindi please
    kitna price hai
    kab tak aayega
    kaise use kare
    ye available hai kya
    mujhe jankari chahiye
    offer kya hai
    no side effects so far
    no rash, no itching, really happy
    nothing broken
    still going strong after two years
    better than I expected
    my sleep has improved since using it
    cancel newsletter emails
    how do I get an invoice for an old order
    where to see refund status
    job vacancy
    franchise enquiry
    become a distributor
    is the hot pot very hot
    do you have blood oranges
    is the tuna served raw
    and shipping?
    what about refunds
    and for exchanges?
    what about overseas
    and after 30 days?
    what if I'm a member
    money's back, thank you
    replacement arrived today
    address is updated now, thanks
    got my account back
    a month in and zero irritation, love it
    a friend got hacked elsewhere, what protections do you have
    saw on the news some power banks explode, are yours safe
    oh you're a bot, neat
    pretty smart for an AI
    toys for a grumpy cat?
    is there water on the moon
    how do I cook rice
    who won the world cup
    explain quantum physics
    will it rain tomorrow
    has my refund been issued yet
    is my return approved
    how do I get in touch by email
    what are the ways to contact the company
    tell me when support is available
    I need the opening hours of customer care
    want your support mail address
    can someone else sign for it
    can I send it to someone as a gift
    I need to talk to my husband before ordering
    should I talk to a doctor before taking this
    do I need to contact the courier
    does the doll talk to people
    I want a person sized pillow
    do you need an agent to import this
    I need a staff uniform
    I want the manager chair in black
    how do I contact you by post
    is support available on weekends
    can I connect it to my phone
    can I transfer my points to someone
    can I transfer my ticket to another person
    call me Sam
    will someone call me before delivery
    can anyone use the coupon
    is this good for a tall person
    does it connect with Alexa assistant
    can I chat with other players
    can someone tell me the price
    can anyone help me pick a size
    when should I expect a refund after returning something
    do refunds go back to the original card
    what's the returns window
    can sale items be returned
    how do I start a return
    is return shipping free
    do you do exchanges
    can I exchange if it doesn't fit
    what is the cancellation policy
    how do I cancel an order
    is it possible to cancel once shipped
    can I change my order after placing it
    where do I update my address
    am I able to change the delivery date later
    I'd like to know how refunds work
    I want to understand your exchange rules
    need information on cancelling a subscription
    tell me about the money back guarantee
    can I pause my plan any time
    where can I download invoices
    do you issue VAT receipts
    help me find my past invoices
    is the deposit refundable
    do you price match
    when is my card charged
    will I be charged twice if I refresh
    are there any hidden fees
    how long do withdrawals take
    what's the minimum top up
    how do I withdraw my winnings
    which payment methods do you take
    is cash on delivery available
    can I pay in instalments
    my card keeps getting declined at checkout
    what happens if my parcel gets lost
    if something is missing who do I tell
    in case it breaks is it covered
    what if I receive the wrong size
    do you compensate for late deliveries
    is accidental damage included in the warranty
    how are faulty items handled
    what's your complaints procedure
    where can I leave feedback
    I'd like to write a review
    does it scratch easily
    will it shrink in the wash
    is the quality good
    are these genuine
    is it noisy
    will the food still be hot
    is it very spicy
    what do you recommend
    what's the difference between these two
    do you have it in green
    what size should I get
    what's it made of
    when will it be back in stock
    how much is it
    price of the king size
    do you ship to Canada
    how much is delivery
    how fast is express
    where is your store
    can I collect in person
    any offers on
    how do I use a promo code
    how do points work
    can you gift wrap it
    how do I set it up
    how do I pair it with my phone
    what does the red light mean
    how do I replace the filter
    can the battery be swapped
    it won't connect to wifi, what are the steps
    forgot my password
    I can't log in
    not getting the verification code
    how do I change my email
    how can I delete my account
    I want to create an account
    help me switch to another profile
    I have a problem signing up
    how do I turn on two factor
    unsubscribe from the newsletter
    is my payment secure
    do you store card details
    where's your privacy policy
    do you share data with third parties
    are you GDPR compliant
    how can I spot a phishing email
    what should I do if my card is ever stolen
    how do I keep my account from being hacked
    is it legal to ride this on the road
    where are your terms and conditions
    do you sell law textbooks
    is this gluten free
    I'm allergic to sesame, which dishes are safe
    list the ingredients please
    can I take it while pregnant
    is it suitable for a two year old
    ok for diabetics?
    could it cause a rash
    will this upset my stomach
    what's good for back pain
    I have dry itchy skin, which cream is best
    my hair is thinning, what do you suggest
    something for a sore throat
    I want to lose weight
    I have a knee injury, which brace should I buy
    how many should I take a day
    what's the shelf life
    how do I stop it going mouldy
    what's the expiry date
    is it safe to charge overnight
    is it fire resistant
    is there a choking hazard for toddlers
    does it kill cockroaches
    is the salmon raw or cooked
    has my order shipped
    track my parcel
    when will it get here
    any update on order 88213
    I haven't received a tracking number yet
    how do I check my refund status
    I ordered yesterday
    my order number is 10442
    I want to buy two
    I'd like to place an order
    I need a new mattress
    please leave it at the door
    please ship soon
    I need help
    can you help me
    I have a question
    let me think about it
    I've just paid
    it arrived today
    never mind, found it
    I'll keep it after all
    don't cancel, I still want it
    no need to change anything
    the refund came through, cheers
    all sorted now
    I don't need a human, you'll do
    no need to transfer me
    I'm not complaining, just curious
    it isn't broken, I had it upside down
    no reaction at all, very gentle
    nothing was missing
    your agent was really helpful earlier
    say thanks to the manager for me
    you're better than most humans
    am I chatting with a bot
    what's your support email
    what is your phone number
    when is customer service open
    what hours can I reach support
    which languages does support speak
    are you hiring staff
    who is the owner of the company
    how do I become a sales agent
    is it made by hand or machine
    does someone need to be home to sign
    will the driver call me first
    can one person assemble it
    how many people does it serve
    how does the robot vacuum map rooms
    it's a gift for my boss
    absolutely delicious
    super quick delivery, thank you
    best purchase this year
    insanely good
    this stuff is the bomb
    I'm dying, it's so cute
    to die for
    killer sound for the price
    can't fault it
    never disappoints
    I was worried it would be damaged but it's perfect
    a little pricey but worth it
    decent, slightly big but fine
    terribly good cake
    had it a year and no problems
    five stars
    how many soldiers were wounded in the battle
    what was he convicted of
    why was the company taken to court
    when was the act passed
    who was the defence lawyer
    what are the symptoms of cholera
    which toxin causes paralysis
    what caused the explosion at the plant
    who managed the team in 1998
    why were the workers angry
    why was the series cancelled
    what was the worst flood on record
    who hacked the election servers
    what is the capital of Peru
    what's the weather like
    tell me something funny
    any chance of a better price
    do you do student discounts
    bulk pricing?
    that's a bit expensive, anything cheaper
    I don't understand
    that's not what I meant
    and the extended one?
    what else can I try
    why
    how are points calculated
    when are results announced
    how do I verify my identity
    the page isn't loading
    what is the bonus for
    cod available
    size chart
    refund time
    emi options
    need product details
    show me delivery options
    help me set up a new shipping address in my profile
    I want to check the cancellation charges
    I need to see your refund policy
