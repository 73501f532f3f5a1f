#include "solver/proof/phrases.h"

#include "solver/proof/technique.h"

#include <string.h>

static const char *const PHRASES[DM_PHRASES][DM_LANGUAGES] = {
    [DM_SAY_THIS_CELL] = {"this cell", "这一格", "這一格"},
    [DM_SAY_CELL_AT] = {"({n}, {m})", "({n}, {m})", "({n}, {m})"},
    [DM_SAY_NUMBER] = {"the {k}", "数字{k}", "數字{k}"},
    [DM_SAY_NUMBER_AT] = {"the {k} at ({n}, {m})", "({n}, {m})处的{k}", "({n}, {m})處的{k}"},
    [DM_SAY_NUMBER_LETTERED] = {"the {k} at {t}", "{t}处的{k}", "{t}處的{k}"},
    [DM_SAY_COMMA] = {", ", "、", "、"},
    [DM_SAY_AND] = {" and ", "和", "和"},
    [DM_SAY_GROUP_HIGHLIGHTED] = {"the {n} highlighted numbers", "高亮的{n}个数字",
                                  "標示出的{n}個數字"},
    [DM_SAY_GROUP_LISTED] = {"the {n} numbers of this proof", "用到的{n}个数字", "用到的{n}個數字"},
    [DM_SAY_NEEDS] = {"needs {n} {n|mine|mines}", "需要{n}颗雷", "需要{n}顆地雷"},
    [DM_SAY_NEEDS_MORE] = {"has {k} known {k|mine|mines} and needs {n} more",
                           "周围已确定{k}颗雷，还差{n}颗", "周圍已確定{k}顆地雷，還差{n}顆"},
    [DM_SAY_A_MINE] = {"a mine", "是雷", "是地雷"},
    [DM_SAY_SAFE] = {"safe", "是安全的", "是安全的"},
    [DM_SAY_THEREFORE] = {"so {x} is {v}.", "所以{x}{v}。", "所以{x}{v}。"},

    [DM_SAY_SINGLE_ZERO] = {"{a} has no mines around it, so {x} is safe.",
                            "{a}周围没有雷，所以{x}是安全的。",
                            "{a}周圍沒有地雷，所以{x}是安全的。"},
    [DM_SAY_SINGLE_SATISFIED] =
        {"{a} already touches {n} known {n|mine|mines} and needs no more, so {x} is safe.",
         "{a}周围已有{n}颗确定的雷，不能再多，所以{x}是安全的。",
         "{a}周圍已有{n}顆確定的地雷，不能再多，所以{x}是安全的。"},
    [DM_SAY_SINGLE_FILLED] = {"{a} {A}, with only {n|one closed cell|# closed cells} to hold "
                              "{n|it|them}, so {x} is a mine.",
                              "{a}{A}，而它周围只有{n}个未挖开的格子，所以{x}是雷。",
                              "{a}{A}，而它周圍只有{n}個未挖開的格子，所以{x}是地雷。"},

    [DM_SAY_PATTERN] = {"these numbers are part of a {t} pattern.", "这里是{t}定式。",
                        "這裡是{t}定式。"},
    [DM_SAY_PATTERN_REDUCED] =
        {"with known mines taken off, these numbers are part of a {t} pattern.",
         "减去已确定的雷，这里就是{t}定式。", "扣掉已確定的地雷，這裡就是{t}定式。"},
    [DM_SAY_PAIR_INSIDE] = {"{a} {A}, and every cell that could hold {n|it|them} also touches {b}.",
                            "{a}{A}，而能放雷的格子都与{b}相邻。",
                            "{a}{A}，而能放地雷的格子都與{b}相鄰。"},
    [DM_SAY_PAIR_AT_LEAST] =
        {"{a} {A}. It has room for only {k} away from {b}, so at least {n} must be in the "
         "{m|unknown cell|# unknown cells} that they share.",
         "{a}{A}，不与{b}相邻的格子最多只能放{k}颗，因此两者共用的{m}个未知格子里至少有{n}颗。",
         "{a}{A}，不與{b}相鄰的格子最多只能放{k}顆，因此兩者共用的{m}個未知格子裡至少有{n}顆。"},
    [DM_SAY_PAIR_SAFE] =
        {"that satisfies {a}, which {A}. So {x}, outside the shared cells, is safe.",
         "{a}{A}，这样就够了，所以共用格子之外的{x}是安全的。",
         "{a}{A}，這樣就夠了，所以共用格子之外的{x}是安全的。"},
    [DM_SAY_PAIR_NONE] = {"{a} already touches {k} known {k|mine|mines}, so the {m|unknown cell|# "
                          "unknown cells} that it shares with {b} {m|is|are} safe.",
                          "{a}周围已有{k}颗确定的雷，因此它与{b}共用的{m}个未知格子是安全的。",
                          "{a}周圍已有{k}顆確定的地雷，因此它與{b}共用的{m}個未知格子是安全的。"},
    [DM_SAY_PAIR_ZERO] = {"{a} has no mines around it, so the {m|cell|# cells} that it shares with "
                          "{b} {m|is|are} safe.",
                          "{a}周围没有雷，因此它与{b}共用的{m}个格子是安全的。",
                          "{a}周圍沒有地雷，因此它與{b}共用的{m}個格子是安全的。"},
    [DM_SAY_PAIR_AT_MOST] = {"{a} {A}, so the {m|unknown cell|# unknown cells} that it shares with "
                             "{b} can hold at most {n}.",
                             "{a}{A}，因此它与{b}共用的{m}个未知格子里最多有{n}颗。",
                             "{a}{A}，因此它與{b}共用的{m}個未知格子裡最多有{n}顆。"},
    [DM_SAY_PAIR_MINE] =
        {"{a} {A}, which leaves {n} for its {n|one other cell|# other cells}, so {x} is a mine.",
         "{a}{A}，有{n}颗只能放在它另外的{n}个格子里，所以{x}是雷。",
         "{a}{A}，有{n}顆只能放在它另外的{n}個格子裡，所以{x}是地雷。"},

    [DM_SAY_SUPPOSE] = {"suppose that {x} is {o}.", "假设{x}{o}。", "假設{x}{o}。"},
    [DM_SAY_STEP_SATISFIED] =
        {"then {a} has {n|its mine|its # mines}, and its other cells are safe.",
         "那么{a}的{n}颗雷已经凑齐，它周围其余的格子都安全。",
         "那麼{a}的{n}顆地雷已經湊齊，它周圍其餘的格子都安全。"},
    [DM_SAY_STEP_ZERO] = {"every cell around {a} is safe.", "{a}周围的格子都安全。",
                          "{a}周圍的格子都安全。"},
    [DM_SAY_STEP_FILLED] =
        {"then {a} still needs {n} {n|mine|mines}, which must be in its last {n|cell|# cells}.",
         "那么{a}还差{n}颗雷，只能放在它剩下的{n}个格子里。",
         "那麼{a}還差{n}顆地雷，只能放在它剩下的{n}個格子裡。"},
    [DM_SAY_STEP_ALLOWS] =
        {"{a} allows at most {n} {n|mine|mines} in the cells that it shares with {b}.",
         "{a}与{b}共用的格子里最多有{n}颗雷，否则前者就超了。",
         "{a}與{b}共用的格子裡最多有{n}顆地雷，否則前者就超過了。"},
    [DM_SAY_STEP_ALL_SHARED] =
        {"then {a} must have {n|its mine|its # mines} in the cells that it shares with {b}.",
         "那么{a}的{n}颗雷只能在它与{b}共用的格子里。",
         "那麼{a}的{n}顆地雷只能在它與{b}共用的格子裡。"},
    [DM_SAY_STEP_NONE_SHARED] =
        {"then {a} has no mine in the cells that it shares with {b}, as it has {k} elsewhere.",
         "那么{a}在别处已有{k}颗雷，它与{b}共用的格子里就没有雷。",
         "那麼{a}在別處已有{k}顆地雷，它與{b}共用的格子裡就沒有地雷。"},
    [DM_SAY_STEP_AT_MOST] = {"then {a} has at most {n} {n|mine|mines} in the cells that it shares "
                             "with {b}, as it has at least {k} elsewhere.",
                             "那么{a}在别处至少有{k}颗雷，它与{b}共用的格子里最多有{n}颗。",
                             "那麼{a}在別處至少有{k}顆地雷，它與{b}共用的格子裡最多有{n}顆。"},
    [DM_SAY_STEP_AT_LEAST] = {"then {a} has at least {n} {n|mine|mines} in the cells that it "
                              "shares with {b}, as it has room for only {k} elsewhere.",
                              "那么{a}在别处最多有{k}颗雷，它与{b}共用的格子里至少有{n}颗。",
                              "那麼{a}在別處最多有{k}顆地雷，它與{b}共用的格子裡至少有{n}顆。"},
    [DM_SAY_STEP_TOO_MANY] =
        {"but that puts at least {n} {n|mine|mines} around {a}, which is too many.",
         "可是这样{a}周围至少有{n}颗雷，太多了。", "可是這樣{a}周圍至少有{n}顆地雷，太多了。"},
    [DM_SAY_STEP_TOO_FEW] =
        {"but that leaves room for only {n} {n|mine|mines} around {a}, which is too few.",
         "可是这样{a}周围最多只有{n}颗雷，不够。", "可是這樣{a}周圍最多只有{n}顆地雷，不夠。"},
    [DM_SAY_STEP_NO_ROOM] = {"but that leaves no room for a mine around {a}.",
                             "可是这样{a}周围就没有地方放雷了。",
                             "可是這樣{a}周圍就沒有地方放地雷了。"},
    [DM_SAY_CHAIN_UNTOLD] =
        {"then however the other mines are placed, at least one of {g} gets too many or too few.",
         "那么无论其余的雷怎么摆，{g}都无法同时满足。",
         "那麼無論其餘的地雷怎麼擺，{g}都無法同時滿足。"},

    [DM_SAY_TOTAL] = {"the board has {n} {n|mine|mines}.", "全盘共有{n}颗雷。",
                      "整個盤面共有{n}顆地雷。"},
    [DM_SAY_TOTAL_LEFT] = {"the board has {n} mines and {m} {m|is|are} known, which leaves {k}.",
                           "全盘共有{n}颗雷，已确定{m}颗，还剩{k}颗。",
                           "整個盤面共有{n}顆地雷，已確定{m}顆，還剩{k}顆。"},
    [DM_SAY_TOTAL_FOUND] = {"the board has {n} {n|mine|mines}, and {n|it is|they are all} known.",
                            "全盘共有{n}颗雷，已经全部确定。",
                            "整個盤面共有{n}顆地雷，已經全部確定。"},
    [DM_SAY_COUNT_ALL_CELLS] = {"only {n} closed {n|cell is|cells are} left to hold {n|it|them}.",
                                "而能放雷的格子正好只剩{n}个。", "而能放地雷的格子正好只剩{n}個。"},
    [DM_SAY_COUNT_USED_UP] =
        {"{n|that mine|those # mines} must lie around {g}, which leaves none for any other cell.",
         "这{n}颗雷必须都在{g}周围，其他格子就没有雷了。",
         "這{n}顆地雷必須都在{g}周圍，其他格子就沒有地雷了。"},
    [DM_SAY_COUNT_SPILLS] = {"at most {n} can lie around {g}, which leaves {m} for the {m|one "
                             "other closed cell|# other closed cells}.",
                             "{g}周围最多能放{n}颗，剩下的{m}颗只能放在其他{m}个未挖开的格子里。",
                             "{g}周圍最多能放{n}顆，剩下的{m}顆只能放在其他{m}個未挖開的格子裡。"},
    [DM_SAY_COUNT_SPILLS_ALL] = {"no more can lie around {g}, so {m|it must be in the one|they "
                                 "must fill the #} other closed {m|cell|cells}.",
                                 "{g}周围不能再有雷，这{m}颗只能放在其他{m}个未挖开的格子里。",
                                 "{g}周圍不能再有地雷，這{m}顆只能放在其他{m}個未挖開的格子裡。"},
    [DM_SAY_COUNT_TOO_MANY] =
        {"if {x} were {o}, it would take at least {n} to satisfy {g}, which is too many.",
         "如果{x}{o}，要满足{g}至少得用{n}颗，雷不够用。",
         "如果{x}{o}，要滿足{g}至少得用{n}顆，地雷不夠用。"},
    [DM_SAY_COUNT_TOO_FEW] = {"if {x} were {o}, at most {n} could lie around {g}, and there is no "
                              "other cell for the rest.",
                              "如果{x}{o}，{g}周围最多能放{n}颗，其余的雷无处可放。",
                              "如果{x}{o}，{g}周圍最多能放{n}顆，其餘的地雷無處可放。"},
    [DM_SAY_COUNT_TOO_FEW_ANYWHERE] =
        {"if {x} were {o}, at most {n} could lie around {g} and {m} anywhere else, which is too "
         "few.",
         "如果{x}{o}，{g}周围最多能放{n}颗，其他格子最多能放{m}颗，放不下。",
         "如果{x}{o}，{g}周圍最多能放{n}顆，其他格子最多能放{m}顆，放不下。"},
    [DM_SAY_COUNT_NO_SUM] = {"if {x} were {o}, no way to satisfy {g} would use exactly {n} in all.",
                             "如果{x}{o}，无论怎样满足{g}，总数都凑不成正好{n}颗。",
                             "如果{x}{o}，無論怎樣滿足{g}，總數都湊不成正好{n}顆。"},

    [DM_SAY_UNSHORTENED] =
        {"{x} is {v} in every layout that fits the board, but the search for a short explanation "
         "reached its limit.",
         "在所有符合盘面的布局中，{x}都{v}，但搜索已达上限，没能找到简短的解释。",
         "在所有符合盤面的排列中，{x}都{v}，但搜尋已達上限，沒能找到簡短的說明。"},

    [DM_SAY_TITLE_SINGLE] = {"Single number", "单个数字", "單一數字"},
    [DM_SAY_TITLE_1_1] = {"1-1 pattern", "1-1 定式", "1-1 定式"},
    [DM_SAY_TITLE_1_2] = {"1-2 pattern", "1-2 定式", "1-2 定式"},
    [DM_SAY_TITLE_1_2_1] = {"1-2-1 pattern", "1-2-1 定式", "1-2-1 定式"},
    [DM_SAY_TITLE_1_2_2_1] = {"1-2-2-1 pattern", "1-2-2-1 定式", "1-2-2-1 定式"},
    [DM_SAY_TITLE_SUBSET] = {"Subset", "包含关系", "包含關係"},
    [DM_SAY_TITLE_OVERLAP] = {"Overlapping numbers", "两数重叠", "兩數重疊"},
    [DM_SAY_TITLE_CHAIN] = {"Chain of numbers", "连锁推理", "連鎖推理"},
    [DM_SAY_TITLE_COUNT] = {"Mine count", "数雷", "計算地雷數"},
};

_Static_assert(DM_PHRASES - DM_SAY_TITLE_SINGLE == DM_TECHNIQUES, "a technique lacks its title");

const char *dm_phrase_text(dm_phrase phrase, dm_language language)
{
    return PHRASES[phrase][language];
}

/* True if `tag` starts with `subtag`, which is in lower case, as a whole subtag. */
static bool starts_with(const char *tag, const char *subtag)
{
    for (; *subtag; tag++, subtag++) {
        if (*tag != *subtag && *tag != *subtag - 'a' + 'A') return false;
    }
    return *tag == '\0' || *tag == '-' || *tag == '_';
}

static bool has_subtag(const char *tag, const char *subtag)
{
    while ((tag = strpbrk(tag, "-_")) != NULL) {
        if (starts_with(++tag, subtag)) return true;
    }
    return false;
}

dm_language dm_language_of(const char *tag)
{
    if (!tag || !starts_with(tag, "zh")) return DM_ENGLISH;
    if (has_subtag(tag, "hans")) return DM_SIMPLIFIED;
    const bool is_traditional = has_subtag(tag, "hant") || has_subtag(tag, "tw") ||
                                has_subtag(tag, "hk") || has_subtag(tag, "mo");
    return is_traditional ? DM_TRADITIONAL : DM_SIMPLIFIED;
}

const char *demine_technique_title(demine_technique technique, const char *language)
{
    if ((unsigned)technique >= DM_TECHNIQUES) return "";
    return dm_phrase_text((dm_phrase)(DM_SAY_TITLE_SINGLE + technique), dm_language_of(language));
}
