// Phrases parted by bars, in which * stands for any ending.

export const UNTIL = `to|until|till|til|through|thru|up to|upto|au|jusqu'au|jusqu'a|a|al|ao|as|hasta|ate|fins al|fino al|bis|tot|t/m|
  tot en met|do|az|az do|till och med|t.o.m|kuni|iki|lidz|pana la|pana pe|la|deri|deri me|до|по|έως|μεχρι|s/d|s.d|sd|sampai|
  hingga|sehingga|đến|tới|ile|tol|től|تا|الی|لغایت|حتى|עד|ועד|से|ถึง|至|到|起至|から|부터|დან|end|ends|fin|ende|окончание`;
export const INTO = 'na|на|auf|para|naar|per|in|en|by|par|durch|menjadi|kepada|ke|thành|σε|για|به|ל|เป็น|为|為|改为';
export const FROM = 'from|du|de|desde|del|dal|da|vom|von|van|od|z|ze|с|со|от|з|від|fran|fra|dari|từ|από|من|از|จาก';
export const CHANGED = `extend*|extension|postpon*|resched*|defer*|moved|changed|amended|revised|corrected|updated|increased|reduced|
  decreased|replaced|superseded|report*|prorog*|prolong*|repouss*|modifi*|porte*|rectifi*|remplac*|verlangert|verschoben|
  geandert|erhoht|berichtigt|prorrog*|ampli*|aplaz*|posterg*|adiad*|alterad*|retificad*|differit*|posticip*|rinviat*|
  verlengd|uitgesteld|gewijzigd|forlang*|forleng*|andrad|endret|ændret|utsatt|udskudt|jatkettu|muutettu|pikendatud|
  muudetud|pagarin*|pratest*|pakeist*|prodlouz*|predlz*|posunut*|zmen*|przedłuz*|przesun*|zmien*|produz*|produlj*|podaljs*|
  izmijenj*|prelung*|decalat*|amanat*|meghosszabb*|modosit*|παραταση|παρατ*|продл*|перенес*|измен*|продовж*|подовж*|змін*|
  удълж*|промен*|продуж*|uzat*|ertelen*|diperpanjang|diundur|diubah|dilanjut*|dipinda|gia hạn|điều chỉnh|تمدید|تم تمديد|
  تأجيل|مدد|הוארך|נדחה|עודכן|बढ़ा*|संशोधित|ขยาย|ขยายเวลา|เลื่อน|แก้ไข|延期|延长|延長|展延|顺延|推迟|变更|變更|変更|更正|调整|연장|변경`;
export const NEW = `now|new|read|should read|lire|nouvelle|nouveau|neu|neue*|jetzt|muss es heißen|nuev*|ahora|debe decir|nova|novo|
  leia-se|nuov*|leggi|nieuw*|ny|nytt|uusi|uus|nove|novy|nyni|now*|powinno byc|ma byt|noua|uj|νεα|нов*|стало|yeni|baru|
  menjadi|mới|الجديد|חדש|现|現|変更後|변경 후|변경후`;
export const OLD = `previous*|was|former*|original*|initial*|old|earlier|instead of|rather than|in place of|replaces|replacing|supersedes|
  au lieu d*|precedemment|anciennement|ancienne|statt|anstatt|anstelle|vorher|zuvor|bisher*|ursprunglich*|alt|antes|anterior*|
  inicial*|en lugar de|en vez de|em vez de|donde dice|onde se le|anziche|invece d*|precedente*|in plaats van|voorheen|eerder|
  oorspronkelijk*|tidigare|tidligere|i stallet for|i stedet for|aiemmin|varem|iepriekš*|anksciau|puvodn*|povodn*|namiesto|
  misto|namisto|poprzedni*|pierwotn*|zamiast|umjesto|namesto|prvotn*|in loc de|korabban|eredeti*|αντι|αρχικ*|ранее|было|
  вместо|первоначальн*|раніше|було|замість|onceki|eski|semula|sebelumnya|asal|trước đây|thay vì|thay cho|سابقا|بدلا من|قبلی|
  به جای|במקום|पहले|เดิม|จากเดิม|原|原定|変更前|변경 전|변경전|당초|기존`;
/** What may be extended has not been. */
export const OPTIONAL = `may|can|could|option*|possib*|if|not|peut|pouvant|pourra|kann|puede|podra|pode*|puo|kan|moze|muze|может|可`;
/** What stands around a date or a time and says nothing. */
export const FILLER = `the|on|at|of|le|el|il|las|los|dia|den|dem|zum|um|om|am|pm|a.m|p.m|h|hs|hrs|hours|horas|heures|uhr|uur|hod|godz|kl|klo|
  ore|ora|noon|dne|dnia|r|roku|d|g|m|г|года|год|року|р|ч|час*|мин*|мск|utc|gmt|cet|cest|bst|wib|wita|ist|est|edt|t|z|jam|pukul|
  tanggal|dengan|ngày|giờ|phút|lúc|ساعت|الساعة|تاریخ|مورخ|يوم|م|ه|בשעה|יום|ב|วันที่|เวลา|น|时|時|分|秒|点|上午|下午|午前|午後|시|분|date|
  και ωρα|ωρα|την|στις|trước|同年|同月`;

/** Without "to", these give the day of a change and not a new value: "amended 5 March". */
export const EDITED =
  'amended|updated|revised|corrected|changed|modifi*|geandert|gewijzigd|alterad*|zmen*|zmien*|измен*|змін*';
