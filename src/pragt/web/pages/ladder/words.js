// A rating as it is written.

/** A question mark says that it is provisional. @param {{rating: number, provisional: boolean}} rating */
export function ratingText({ rating, provisional }) {
  return `${rating}${provisional ? "?" : ""}`;
}
