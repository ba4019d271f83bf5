/** Faults of Monte Carlo methods. */
export const montecarlo = {
  "ambiguous-product": {
    en: "At character {column}, it is not clear whether {found} belongs to the divisor or function before it. Add brackets, or a *.",
    zh: "第 {column} 个字符处：无法确定{found}是否属于前面的除数或函数。请加上括号或乘号 *。",
  },
  "bad-coordinate-name": {
    en: "At character {column}, this is not the name of a coordinate. Write x, y and z, or x1, x2 and so on up to x{limit}.",
    zh: "第 {column} 个字符处：这不是坐标的名称。请写成 x、y、z，或 x1、x2，直至 x{limit}。",
  },
  "bad-range": {
    en: "The range from {min} to {max} is empty or too wide. Give a max above the min, and within 1e308 of it.",
    zh: "从 {min} 到 {max} 的范围为空或过宽。上限应大于下限，且两者之差不超过 1e308。",
  },
  "bound-broken": {
    en: "The target rose above bound × proposal at {count} of {proposals} proposals, so the draws do not follow it. The worst was at {point:raw}. Multiply the bound by {factor} or more, or widen the proposal.",
    zh: "在 {proposals} 个候选点中，有 {count} 个点的目标密度超过了“上界 × 提议密度”，样本因此不服从目标分布。超出最多的位置是 {point:raw}。请把上界至少乘以 {factor}，或加宽提议分布。",
  },
  "chain-not-mixed": {
    en: "The chain has not mixed: {samples} draws are worth about {ess}, and R-hat is {rHat}. The estimate and its error are unreliable. Run it for longer, or change the step: {percent}% of proposals were accepted, and 25% to 50% is best for a walk.",
    zh: "链尚未充分混合：{samples} 个样本约相当于 {ess} 个独立样本，R-hat 为 {rHat}，估计值及其误差都不可靠。请延长运行或调整步长：当前接受率为 {percent}%，随机游走以 25% 到 50% 为宜。",
  },
  "chain-stuck": {
    en: "No proposal was accepted, so the chain has not mixed, and its draws say nothing about the target. Use a smaller step, or another proposal.",
    zh: "没有任何候选点被接受，链没有混合，样本无法反映目标分布。请减小步长，或更换提议分布。",
  },
  "draw-outside-proposal": {
    en: "The proposal could not have drawn {point:raw}. Give a point where its density is positive and finite.",
    zh: "提议分布不可能抽到 {point:raw}。请给出提议密度为有限正数的点。",
  },
  "draws-overflow": {
    en: "The values are too large to average. Check that the target has a finite integral, and rescale the problem.",
    zh: "数值过大，无法求平均。请检查目标密度的积分是否有限，并缩小问题的尺度。",
  },
  "empty-formula": { en: "The formula is empty. Type one such as -x^2/2.", zh: "公式为空。请输入公式，例如 -x^2/2。" },
  "exclusive-options": {
    en: "This cannot be given together with {other:raw}. Remove one of them.",
    zh: "此项不能与 {other:raw} 同时给出。请删除其中之一。",
  },
  "grid-dimension": {
    en: "The density has {found} dimensions, and a grid has one or two. Draw samples instead.",
    zh: "该密度有 {found} 维，而网格只能是一维或二维。请改用采样。",
  },
  "infinite-density": {
    en: "The density is infinite at {point:raw}. Check the formula, and give its logarithm if it is merely very large.",
    zh: "密度在 {point:raw} 处为无穷大。请检查公式；如果只是数值很大，请给出它的对数。",
  },
  "misplaced-in-formula": {
    en: "The formula cannot be read from character {column} on: {found}. Look there for a stray or missing sign or bracket.",
    zh: "公式从第 {column} 个字符起无法解析：{found}。请检查该处是否多了或少了运算符或括号。",
  },
  "no-bound": {
    en: "No useful bound was found: near {point:raw} the target is vastly above the proposal. Use a proposal that covers the target and has heavier tails, such as student-t.",
    zh: "找不到可用的上界：在 {point:raw} 附近，目标密度远高于提议密度。请改用能覆盖目标且尾部更厚的提议分布，例如 t 分布（student-t）。",
  },
  "no-expectation": {
    en: "This has no finite value at the draw {point:raw}. Give a function that has one wherever the target has density.",
    zh: "该函数在样本 {point:raw} 处没有有限的值。请给出在目标密度不为 0 之处都有定义的函数。",
  },
  "no-overlap": {
    en: "The target is 0 at every proposal ({proposals} in all). Move the proposal to where the target has density.",
    zh: "目标密度在所有候选点（共 {proposals} 个）处都为 0。请把提议分布移到目标密度不为 0 的区域。",
  },
  "not-a-uniform": {
    en: "{found} is not a uniform random number. Use one from 0 up to, but not including, 1.",
    zh: "{found} 不是均匀随机数。请使用不小于 0 且小于 1 的数。",
  },
  "not-above-zero": {
    en: "{found} is not positive. Use a number above 0.",
    zh: "{found} 不是正数。请使用大于 0 的数。",
  },
  "nothing-to-replay": {
    en: "There is nothing to replay. Give at least one draw.",
    zh: "没有可重放的内容。请至少给出一次抽样。",
  },
  "one-formula": {
    en: 'Give a type, or exactly one of logDensity and density, as in { logDensity: "-x^2/2" }.',
    zh: '请给出 type，或在 logDensity 与 density 中恰好给出一个，例如 { logDensity: "-x^2/2" }。',
  },
  "region-missed": {
    en: "The target is high near {point:raw}, where the chain never went. It has not mixed, and the estimate may be far off. Use a larger step, or start another chain there.",
    zh: "目标密度在 {point:raw} 附近很高，但链从未到达那里。链尚未充分混合，估计值可能偏差很大。请加大步长，或从那里再启动一条链。",
  },
  "replay-all-burnt": {
    en: "The burn-in would discard every move of the replay ({moves} in all). Shorten it, or give more draws.",
    zh: "预烧期会丢弃重放的全部 {moves} 步。请缩短预烧期，或给出更多次抽样。",
  },
  "replay-all-rejected": {
    en: "Every proposal of the replay is rejected, so there is no sample. Give more draws, or check the bound.",
    zh: "重放的候选点全部被拒绝，没有得到样本。请给出更多次抽样，或检查上界。",
  },
  "seldom-kept": {
    en: "Only {kept} of {proposals} proposals were kept, so {samples} samples would take too long. Lower the bound, bring the proposal nearer the target, or use Metropolis-Hastings.",
    zh: "{proposals} 个候选点中只接受了 {kept} 个，取得 {samples} 个样本耗时过长。请降低上界、让提议分布更接近目标，或改用 Metropolis-Hastings。",
  },
  "start-needed": {
    en: "No point to start from was found. Give one where the target has density.",
    zh: "没有找到可用的起点。请给出一个目标密度不为 0 的点。",
  },
  "start-outside-proposal": {
    en: "The proposal is 0 at {point:raw}, so the chain could never leave. Start where the proposal has density.",
    zh: "提议密度在 {point:raw} 处为 0，链将永远无法离开。请从提议密度不为 0 的位置出发。",
  },
  "start-outside-target": {
    en: "The target is 0, or has no finite value, at {point:raw}. Start where it has density.",
    zh: "目标密度在 {point:raw} 处为 0 或没有有限的值。请从密度不为 0 的位置出发。",
  },
  "target-cut-off": {
    en: "The proposal ends at {point:raw}, but the target goes on. The result is for the part inside. Widen the proposal, unless that is what you mean.",
    zh: "提议分布止于 {point:raw}，而目标密度在此之外仍不为 0，结果只反映范围之内的部分。若非有意截断，请加宽提议分布。",
  },
  "target-dimension": {
    en: "This has dimension {found}, but the target has dimension {expected}. Make them agree.",
    zh: "此项是 {found} 维的，而目标分布是 {expected} 维的。请使两者一致。",
  },
  "uneven-weights": {
    en: "The weights have collapsed onto a few draws: the largest has {percent}% of the total, and {samples} draws are worth {ess} at best. The estimate and its error are unreliable. Use a proposal that is nearer the target, or has heavier tails.",
    zh: "权重集中在少数样本上：最大的权重占总和的 {percent}%，{samples} 个样本至多相当于 {ess} 个。估计值及其误差都不可靠。请改用更接近目标或尾部更厚的提议分布。",
  },
  "unfinished-formula": {
    en: "The formula ends too soon, at character {column}. Add the missing term or bracket.",
    zh: "公式在第 {column} 个字符处提前结束。请补上缺少的项或括号。",
  },
  "unknown-in-formula": {
    en: "At character {column}, {name} is not a variable or a function. Use one of {known}.{name:hint}",
    zh: "第 {column} 个字符处：{name}不是变量或函数。请使用以下之一：{known}。{name:hint}",
  },
};

export const montecarloRemedies = {
  "fewer-drawn-points": { en: "Ask for fewer points.", zh: "请减少点数。" },
};

export const montecarloDiagnoses = {
  "bound-omitted": {
    en: "It looks as if you left out the bound. The target is compared with M × q(x), not with q(x).",
    zh: "你似乎漏掉了上界。与目标密度比较的是 M × q(x)，而不是 q(x)。",
  },
  "chance-not-capped": {
    en: "It looks as if you gave the ratio itself. The chance of accepting is the smaller of the ratio and 1.",
    zh: "你似乎直接写出了比值。接受概率是比值与 1 中较小的那个。",
  },
  "hastings-inverted": {
    en: "It looks as if you swapped the two proposal densities. That of the move back, q(x | x′), goes on top.",
    zh: "你似乎把两个提议密度写反了。反向移动的密度 q(x | x′) 应在分子上。",
  },
  "hastings-omitted": {
    en: "It looks as if you left out q(x | x′) / q(x′ | x). It cancels only where the proposal is symmetric.",
    zh: "你似乎漏掉了 q(x | x′) / q(x′ | x)。只有提议分布对称时，这一项才能约去。",
  },
  "proposal-omitted": {
    en: "It looks as if you left out the proposal's density q(x).",
    zh: "你似乎漏掉了提议密度 q(x)。",
  },
  "ratio-inverted": {
    en: "It looks as if the ratio is upside down. The target's density at the proposed point goes on top.",
    zh: "你似乎把比值写倒了。候选点处的目标密度应在分子上。",
  },
  "rejected-move-made": {
    en: "It looks as if you went on from a proposal that was rejected. The chain stays where it was.",
    zh: "你似乎从被拒绝的候选点继续往下算了。被拒绝时，链停留在原处。",
  },
  "weights-ignored": {
    en: "It looks as if you took the plain average. Each draw counts by its share of the weight.",
    zh: "你似乎直接求了算术平均。每个样本应按其权重所占的比例计入。",
  },
};
