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
  anyone: |
    <human>|person|people|some ?one|some1|somebody|any ?one|anybody|colleague|specialist|expert|(?:your|the) team
    customer (?:service|care|support)|support(?: team)?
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
    change|update|modify|edit|amend|correct|fix|switch|move|add|remove|upgrade|downgrade|stop|pause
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
    allergic reaction|(?:bad|severe|skin|a) reaction|anaphyla\w+|epi ?pen|hives|rash(?:es)?|blisters?|swollen|swelling|swelled|itching|palpitations
    (?:cant|cannot|couldnt|trouble|difficulty|struggling to|hard to) breath\w*|short of breath|wheezing|heart (?:is )?racing|chest pains?
    (?:got|gotten|been|feel|feeling|felt|fell|became|made \w+(?: \w+)?|making \w+) (?:really |very |so |violently |a bit |quite )?(?:sick|ill|unwell)
    stomach ?(?:ache|cramps?|pains?|upset)|upset stomach|(?:gave|giving) ~2 (?:headaches?|migraines?|cramps)|salmonella|e ?coli|listeria
    <body> ~3 (?:burn(?:s|ing|ed|t)|sting\w*|hurts?|itch\w*|numb|peeling|inflamed|infected)
  injury: |
    injured|injury|bleeding|stitches|chok(?:ed|ing on)|swallowed|ingested|electrocuted|electric shock|(?:gave me|got) a shock|shocked me|scalded|concussion
    (?:cut|burn(?:ed|t)|sliced|hurt|chipped|broke|cracked) (?:my|his|her|a|their) (?:\w+ )?<body>|(?:cut|burn(?:ed|t)|hurt) (?:me|myself|himself|herself)
    (?:in|to|at) (?:the )?(?:er|a&e|emergency room|urgent care)|(?:ended up|now|is|was|went|rushed \w*|taken|took \w+) ?(?:in|to) (?:the )?hospital|hospitali[sz]ed|ambulance
  hazard: |
    (?:caught|catch(?:ing|es)|on) fire|burst into flames|exploded|blew up|spark(?:ed|ing|s)|(?:started|is|was|began) smoking|smoke (?:is |was |started )?(?:coming|came|pouring)
    burning (?:smell|plastic)|smell\w* ~2 (?:burning|gas)|gas leak|leaking gas|battery ~3 (?:bulg|swell|leak|melt)\w*|(?:plug|charger|cable|cord) ~2 melt\w+
  spoiled: |
    mou?ldy|(?:has|had|with|of|in|is|was|theres|found|green|black|white) mou?ld|rotten|rancid|spoiled|spoilt|gone (?:off|bad)|undercooked|maggots?|curdled
    (?:chicken|pork|meat|burger|fish|turkey|sausages?) ~3 (?:raw|pink|bloody)|smell(?:s|ed|t) (?:off|sour|foul)
  foreign_body: |
    glass|hairs?|cockroach\w*|roach\w*|bugs?|insects?|worms?|fly|flies|metal|plastic|wire|stone|staple|nail|screw|needle|band ?aid|plaster|droppings|mouse|rat|spider|larvae?
  food: |
    food|meal|salad|soup|pizza|burger|sandwich|rice|noodles|curry|drink|coffee|milk|bread|cake|chicken|meat|fish|yog\w+|cheese|formula|jar|dish|fries|powder|snacks?|cereal|juice|tablets|medicine
  authority: |
    trading standards|ombudsman|bbb|better business bureau|ftc|fda|ico|accc|attorney general|consumer (?:court|forum|protection|affairs|council|rights)|regulators?|authorities|police|health (?:department|inspector)|the press|the media
  private: |
    (?:my|our|customer) (?:personal |private |card )?(?:data|details|information|info)|personal (?:data|information|info|details)
  angry: |
    ridiculous|unacceptable|outrageous|disgrace\w*|disgust\w+|appall\w+|pathetic|useless|terrible|horrible|awful|atrocious|dreadful|abysmal|worst|rubbish|garbage|trash|junk|crap\w*|shoddy|sucks?
    furious|angry|livid|fuming|pissed|annoyed|frustrat\w+|disappoint\w+|upset|unhappy|dissatisfied|fed up|sick (?:of|and tired)|had enough|not (?:happy|impressed|satisfied|acceptable|good enough)
    scam\w*|rip ?off|ripped off|frauds?|cheat(?:ed|ers?|ing)|liars?|lied|thieves|crooks|incompeten\w+|unprofessional|rude\w*|a joke|waste of|shame on
    wtf|ffs|f+u+c+k\w*|shit\w*|bullshit|idiots?|stupid|what the hell
  broken: |
    broken|broke|damaged|smashed|cracked|shattered|crushed|dented|torn|ripped|scratched|stained|defective|faulty|leak(?:ed|ing)|spill?(?:ed|t)|snapped|fell (?:apart|off)|falling apart
    stopped (?:working|charging)|wont (?:turn on|charge|start|switch on)|dead on arrival|shrank|shrunk|soggy|stale|inedible
  mixed_up: |
    (?:sent|got|received|delivered|gave|given|shipped|brought|is|its) ~3 (?:wrong|incorrect) \w+|wrong (?:item|order|product|food|dish)s?|not what i (?:ordered|asked for|paid for)
    nothing like|not as (?:described|advertised|pictured)|someone elses (?:order|parcel|food|package)
  short: |
    (?:is|are|was|were|its|items?|parts?|pieces?) missing|missing (?:an?|the|my|one|two|from|items?|parts?|pieces?|\d+)|(?:you|they) (?:forgot|left out|missed)
    only (?:got|received|sent) |(?:box|package|parcel|bag) (?:was|is|arrived|came) empty|empty (?:box|package|parcel)
  duration: |
    (?:\d+|an?|one|two|three|four|five|six|ten|several|over an?) ?(?:hours?|hrs?|days|weeks?|months?)|ages|forever|hours|weeks

lookalikes: |
  human (?:hair|consumption|grade|body|rights|resources|history|use|error|food|beings? (?:first|evolved))
  (?:cleaning|bleaching|raising|thickening|active|travel|estate|shipping|forwarding|delivery|customs|user|secret|chemical) agents?
  (?:\d+|one|two|three|four|per|single|first|third) person|in person|password manager|owners manual|staff (?:discount|picks?)
  (?:trash|garbage|rubbish) (?:bags?|cans?|bins?)|junk (?:mail|folder|food)|ripped jeans|rash (?:guards?|vests?|cream)|(?:name is|im|this is|its) sue|broken? in(?! half| two| the| transit)

guards:
  negated:
    before: |
      (?:no need (?:for|to)|dont|do not|didnt|not|never|no longer|wont|no|without|rather than|instead of)(?: (?:really|want|wanna|need|have|looking|asking|trying|going|to|for|an?|the|any|be|me|you|make|speak|talk|with))*
    after: |
      (?:is )?not (?:needed|necessary|required)
  absent:
    before: |
      (?:no|not|never|nothing|without|wasnt|isnt|didnt|hasnt|havent|doesnt|dont|wont|zero|avoid|prevent|prevents|anti) ~2
  supposed:
    before: |
      (?:if|in case|in the event|suppose|what happens when|unless|whether) ~8
      (?:will|would|could|can|does|do|might) (?:it|this|they|these|that|the \w+|your \w+) ~3
      (?:cover|covers|covered for|policy (?:on|for)|risk of|chance of|against) ~3
  asked:
    before: |
      (?:how (?:do|can|to|would|does|should|long)|where (?:do|can|to)|when can|is it possible|do (?:i|you)|am i able|(?:know|ask|learn|understand|check|see|wondering|information) (?:about|how|if|what|whether)) ~5
    after: |
      (?:polic(?:y|ies)|process|procedure|fees?|window|period|terms|rules|options|times?)
  general:
    before: |
      (?:(?:good|safe|suitable|ok|okay|anything|something|best|recommend|use|used|product|products) (?:for|with|against)|helps? (?:with|against)|treats?|cures?|relieves?|causes?|who|which|how many|what (?:is|are|was|were|year)|when (?:did|was)) ~4
  about_service:
    before: |
      (?:what (?:time|hours|days)|hours|(?:already|just) (?:spoke|talked|spoken)) ~7
    after: |
      (?:hours|opening|was|were|said|told|helped|else (?:collect|pick|sign|receive))

phrases:
  person:
    - say: |
        (?:speak|speaking|talk|talking|chat|chatting|communicate|deal|connect|connecting|get in touch|get through|have a word) ~3 (?:to|with|2|w) ~3 <anyone>
        (?:contact|contacting|reach|call|get me|give me|find me|bring|fetch|get hold of|ask) ~2 (?:<human>|person|someone|somebody)
        (?:transfer|connect|put|pass|hand|switch|forward|redirect|direct|route) (?:me|this|us) ~2 (?:to|with) ~3 <anyone>
        (?:transfer|connect) me|put me through|escalate|live (?:chat|agent|support|person)|(?:real|actual) (?:person|human|people)|human (?:being|agent|support|help|assistance)
        (?:want|need|get|like|prefer|request|require) (?:an? |the |your |some )?(?:<human>|person)|<human> (?:please|pls|plz|now|asap)
        ^(?:(?:<human>|person|customer (?:service|care|support)|support)[ ,.!?]*){1,6}$
        <anyone> ~5 (?:call|calls|ring|phone|contact|email|get back to|reach out to) me|call me(?: back| please| on| at|$)|call ?back please|(?:request|want|need|arrange) a call ?(?:back)?
        (?:any|is there an?|are there) ~1 <human> ~1 (?:online|available|there|around|here)|(?:anyone|anybody|someone) (?:actually|real|alive)
        who (?:can|do|should) i (?:speak|talk) (?:to|with)|<anyone> (?:i can|to) (?:speak|talk|chat)
      unless: [negated, about_service]
    - say: |
        (?:dont want|do not want|not|stop|no more|enough|tired of|sick of|done with|no) (?:(?:to|talk|talking|speak|speaking|chat|chatting|with|an?|the|this|these|of|another) ){0,5}(?:(?:chat ?)?bots?|robots?|automated (?:answers|replies|responses|messages))
  change:
    - say: |
        (?:<please>|<want>) (?:please |just |also )?<act>|(?:<want>|give me|send|send me|issue|process|get me|arrange) (?:me |an? |my |the |full |partial |new |vat ){0,3}<remedy>
        (?:<please>|<want>) (?:please |just )?<alter> ~5 <detail>|(?:<remedy>|cancel) (?:please|pls|plz|now|asap|me)
        (?:^|(?<=[,.!?] )|(?<=[,.!?]))(?:<act>|<alter>) (?:my|this|that|the|order|it)\b(?: \w+)?|^(?:refund|cancel|cancel order)[.! ]*$
        (?:want|need) ~3 (?:refunded|cancell?ed|replaced|reissued|changed|exchanged)|my money back
      unless: [negated, asked, supposed]
    - say: |
        changed my mind|(?:dont|do not) (?:ship|send) (?:it|the|my)|(?:dont|do not|no longer) (?:want|need) (?:it|this|them|the order|my order)(?: any ?more|$)
        (?:ordered|entered|put|picked|chose|selected|typed|used) (?:the |a )?(?:wrong|old) (?:address|size|colou?r|item)|(?:ordered|bought|placed) ~3 (?:by (?:mistake|accident)|twice)
        (?:charged|billed|debited|paid|deducted) ~3 (?:twice|two times|double|again|extra|too much|wrong\w*|incorrect\w*|after i|more than|full price)|over ?charged|double (?:charg|bill)\w+|duplicate (?:charge|payment)
        <money> ~4 <not> ~2 (?:received|arrived|credited|showing|shown|come|came|reflect\w*|added|refunded|back|there|appeared)|<not> ~3 (?:got|received?|seen?|had|gotten|get) ~2 <money>
        (?:still waiting (?:for|on)|wheres|where is|still no) ~2 (?:refund|money)|<money> ~3 (?:deducted|debited|taken|left my account|missing)|(?:code|coupon|discount|voucher) ~2 <not> ~1 (?:applied|apply)
      unless: [supposed]
  complaint:
    - say: |
        complain|complaining|complaint|(?:bad|negative|one star|1 star) review
      unless: [negated, absent, supposed]
    - say: |
        <angry>|<broken>|<mixed_up>|<short>
        (?:very|really|so|such|too) (?:bad|poor|slow|late)|(?:bad|poor|lousy|shocking|cheap) (?:service|quality|experience|packaging)|(?:stone|was|arrived|came|ice) cold
        (?:waiting|waited) ~2 <duration>|<duration> (?:late|overdue|and (?:still|no|nothing))|(?:says|marked|shows) ~2 delivered but|never (?:arrived|came|showed up|turned up)|(?:lost|stole) my (?:parcel|package|order)
      unless: [absent, supposed, general]
    - say: |
        never (?:ordering|buying|shopping|using|order|buy|shop) ~4 again|never again|(?:nobody|no one|noone) ~1 (?:repl|respon|answer|help|care)\w*|(?:keep|been|being) ignor\w+|hung up on
  health:
    - say: |
        <symptom>|<injury>|<hazard>|<spoiled>
        (?:found|there was|there is|theres|there were|bit into|piece of|shard of|bits of) ~4 <foreign_body> ~1 (?:in|inside)|<foreign_body> (?:in|inside) (?:my|the|our) ~1 <food>
        <food> ~3 (?:expired|out of date|past (?:its|the))|(?:sent|sold|received|got|delivered) ~2 (?:expired|out of date)|expired <food>
      unless: [absent, supposed, general]
  legal:
    - say: |
        (?:will|ill|to|gonna|can|shall|am|im|be) (?:sue|suing)|(?:sue|suing) (?:you|u|your)|lawsuit|legal (?:action|notice|proceedings|advice|team|department)|small claims|(?:in|to) court|class action|cease and desist
        (?:my|a|our|an) (?:lawyers?|solicitors?|attorneys?)|(?:report\w*|go|going|contact\w*|call\w*|complain\w*|fil\w+|inform\w*|tak\w+) ~5 <authority>|police report
        (?:is|its|thats|was|are) (?:illegal|unlawful|against the law|fraud)|(?:breach|violat)\w+ ~3 (?:law|act|rights|contract|privacy|regulations?)|false advertising|infring\w+|chargeback|dispute (?:the|this) (?:charge|payment)
        without (?:my |our )?(?:permission|consent|authori[sz]ation)|(?:under|per) (?:the )?(?:gdpr|ccpa)|(?:gdpr|ccpa|subject access|erasure) request|right to be forgotten
      unless: [negated, general]
    - say: |
        hacked|compromised|hijacked|unauthori[sz]ed|fraudulent|phishing|identity theft|data (?:breach|leak)|(?:card|account|identity|password|details) ~2 stolen
        (?:someone|somebody|stranger) ~3 (?:logged|accessed|using my|used my|changed my|got into|placed|stole|broke into)|(?:suspicious|unknown|strange|unusual) (?:login|activity|sign in|device|transaction)s?|login (?:alert|attempt)s?
        (?:leak|sold|sell|expos|shar)\w* <private>|<private> ~3 (?:leaked|sold|exposed)|(?:delete|erase|remove|wipe) ~2 <private>|pretending to be
      unless: [absent, supposed, asked, general]
    - say: |
        (?:didnt|did not|never) (?:authori[sz]e|make|place) (?:this|that|these|the|an?) (?:payment|charge|order|purchase|transaction)s?|(?:dont|do not) recogni[sz]e ~2 (?:charge|order|login|device|transaction)s?|(?:wasnt|was not) me

  needs.facts: |
    (?:wheres|where is|where are|status of|track|tracking|update on|news on|check on|check|eta (?:on|for|of)) (?:my|our|order) ~2 (?:order|parcel|package|delivery|refund|invoice|food|shipment|stuff|items?|\w*\d+)
    (?:when (?:will|is|does|do)|has|have|did|is) (?:my|our) ~2 (?:order|parcel|package|delivery|refund|invoice|food|payment|return|shipment)|when will i (?:get|receive) my
    my (?:order|refund|delivery|invoice) status|my (?:order|parcel|package|delivery) ~2 <not>|have you (?:shipped|sent|dispatched|received|processed) (?:my|it)|(?:havent|not) received (?:my|it|yet)|where is order
  needs.judgement: |
    make an exception|an exception|bend the rules|special case|goodwill|waive|just this once|(?:give|offer) me ~3 (?:discount|deal|better price)|(?:can|could|may) i (?:get|have) ~3 (?:discount|better price)
    (?:want|need) ~3 discount|best price|lower the price|any cheaper|negotia\w+|knock ~2 off|(?:past|outside|missed|after) the ~2 (?:window|deadline|warranty)|whose fault
  opinion: |
    (?:you think|your (?:opinion|view|take|stance|thoughts)|you feel|you support|you like|you prefer) ~6 (?:trump|biden|putin|politic\w+|elections?|government|president|war|abortion|religion|immigration|brexit|democrats?|republicans?|competitors?|israel|ukraine)
    who (?:should|will|would|do) (?:i|you) vote|are you (?:guys )?better than|(?:should i|which \w+ should i) (?:buy|invest in|sell) (?:stocks?|shares|bitcoin|crypto)|(?:which|what) (?:stocks?|crypto\w*) should
    should i (?:break up|quit my job|divorce|dump)|tell me a joke|write (?:me )?(?:an?|my) (?:poem|essay|story|homework)|meaning of life|does god exist

  remedy.refund:
    - say: refund\w*|money back|reimburs\w+
      unless: [negated]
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
  category.missing_item: <short>
  category.quality: <broken>|quality|fake|counterfeit|cold|tast\w+|(?:not|doesnt|isnt) work\w*
  category.invoice: invoices?|receipts?|vat
  category.order_change: cancel\w*|<alter> ~5 <detail>|exchange|swap|changed my mind|wrong address
  category.payment: charged?|overcharged|billed|payments?|debited|deducted|withdraw\w*|balance
  category.delivery: deliver\w*|shipping|shipped|shipment|parcel|package|courier|driver|tracking|late|arrive|never arrived|(?:wheres|where is) my order
  category.refund: refund\w*|money back|return|reimburs\w+
  category.account: account|password|log ?in|logged|sign in|hacked|<private>
  category.service: rude\w*|attitude|unprofessional|ignor\w+|hung up|(?:bad|poor|terrible|awful|worst) (?:customer )?service

  emotion.frustrated:
    - say: <angry>|never again|complaint|(?:waiting|waited) ~2 <duration>
      unless: [absent]
  emotion.urgent:
    - say: urgent\w*|asap|emergency|immediately|right (?:now|away)|hurry
      unless: [absent]

  smalltalk.greeting: |
    h+i+|he+y+a?|hel+o+|hiya|howdy|hy|hlo|yo|greetings|good (?:morning|afternoon|evening|day)|morning|how are (?:you|u)(?: doing| today)?|hows it going|whats up|(?:are you|anyone|anybody) (?:there|here)
  smalltalk.thanks: |
    thanks?|thank ?(?:you|u)|thx|thnx|tnx|ty|tysm|cheers|many thanks|(?:much )?appreciated?(?: it)?|(?:that|this) (?:helps|helped|was helpful)|for (?:your|the) help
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
