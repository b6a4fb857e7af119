/* Preloaded into the peer, so that it draws each frame but does not put it on a screen. */
int SDL_LowerBlit(void) { return 0; }
int SDL_UpperBlit(void) { return 0; }
int SDL_UpdateTexture(void) { return 0; }
int SDL_RenderClear(void) { return 0; }
int SDL_RenderCopy(void) { return 0; }
void SDL_RenderPresent(void) {}
