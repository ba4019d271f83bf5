/** 12 as "₁₂". */
export const subscript = (whole: number) => String(whole).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
