// The paths of the icons that more than one part shows.
export const SHARE = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
