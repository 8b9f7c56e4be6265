// Package browser has only tests, which play by touch in headless Chromium.
// SHOTS=dir saves a picture of each page.
package browser
