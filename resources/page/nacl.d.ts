// It exports nothing, and sets the global `nacl`.
import "tweetnacl";
