/** The name of the one-file copy of the app, which lies beside `index.html`. */
declare const __SINGLE_FILE__: string;
declare const __IS_SINGLE_FILE__: boolean;
