// Written by `make generate`. Do not edit.
// The source is in clients/typescript.
function ce(s){return typeof s=="string"?s:"match_url"in s?s.match_url:`/v1/games/${s.game}/matches/${s.id}`}var Ce=[0,408,429,502,503,504],g=class extends Error{constructor(e,r,n,i=0){super(n);this.status=e;this.code=r;this.detail=
n;this.retryAfterS=i;this.name="ApiError"}get isPassing(){return Ce.includes(this.status)}},S=()=>new g(0,"unreachable",
"The server cannot be reached."),$=s=>s instanceof g&&s.isPassing;function R(s,t,e){let r=Object(t);return new g(s,typeof r.
code=="string"?r.code:"unknown",typeof r.detail=="string"?r.detail:`The server answered with status ${s}.`,Number(e??r.retry_after_s)||
0)}function F(s){return s.reason??Object.assign(new Error("The operation was aborted."),{name:"AbortError"})}var Ge=/\{[^{}]+\}/g,Re=()=>typeof process=="object"&&Number.parseInt(process?.versions?.node?.substring(0,2))>=18&&process.
versions.undici;function je(){return Math.random().toString(36).slice(2,11)}function pe(s){let{baseUrl:t="",Request:e=globalThis.
Request,fetch:r=globalThis.fetch,querySerializer:n,bodySerializer:i,pathSerializer:o,headers:a,requestInitExt:u=void 0,...d}={
...s};u=Re()?u:void 0,t=he(t);let h=[];async function y(c,l){let{baseUrl:w,fetch:C=r,Request:ne=e,headers:se,params:G={},
parseAs:U="json",querySerializer:N,bodySerializer:ie=i??Ie,pathSerializer:Ae,body:oe,middleware:Me=[],...Y}=l||{},X=t;w&&
(X=he(w)??t);let Z=typeof n=="function"?n:ue(n);N&&(Z=typeof N=="function"?N:ue({...typeof n=="object"?n:{},...N}));let ae=Ae||
o||_e,ee=oe===void 0?void 0:ie(oe,de(a,se,G.header)),Pe=de(ee===void 0||ee instanceof FormData?{}:{"Content-Type":"appli\
cation/json"},a,se,G.header),A=[...h,...Me],Ee={redirect:"follow",...d,...Y,body:ee,headers:Pe},q,L,M=new ne(De(c,{baseUrl:X,
params:G,querySerializer:Z,pathSerializer:ae}),Ee),p;for(let m in Y)m in M||(M[m]=Y[m]);if(A.length){q=je(),L=Object.freeze(
{baseUrl:X,fetch:C,parseAs:U,querySerializer:Z,bodySerializer:ie,pathSerializer:ae});for(let m of A)if(m&&typeof m=="obj\
ect"&&typeof m.onRequest=="function"){let f=await m.onRequest({request:M,schemaPath:c,params:G,options:L,id:q});if(f)if(f instanceof
ne)M=f;else if(f instanceof Response){p=f;break}else throw new Error("onRequest: must return new Request() or Response()\
 when modifying the request")}}if(!p){try{p=await C(M,u)}catch(m){let f=m;if(A.length)for(let P=A.length-1;P>=0;P--){let H=A[P];
if(H&&typeof H=="object"&&typeof H.onError=="function"){let D=await H.onError({request:M,error:f,schemaPath:c,params:G,options:L,
id:q});if(D){if(D instanceof Response){f=void 0,p=D;break}if(D instanceof Error){f=D;continue}throw new Error("onError: \
must return new Response() or instance of Error")}}}if(f)throw f}if(A.length)for(let m=A.length-1;m>=0;m--){let f=A[m];if(f&&
typeof f=="object"&&typeof f.onResponse=="function"){let P=await f.onResponse({request:M,response:p,schemaPath:c,params:G,
options:L,id:q});if(P){if(!(P instanceof Response))throw new Error("onResponse: must return new Response() when modifyin\
g the response");p=P}}}}let le=p.headers.get("Content-Length");if(p.status===204||M.method==="HEAD"||le==="0"&&!p.headers.
get("Transfer-Encoding")?.includes("chunked"))return p.ok?{data:void 0,response:p}:{error:void 0,response:p};if(p.ok)return{
data:await(async()=>{if(U==="stream")return p.body;if(U==="json"&&!le){let f=await p.text();return f?JSON.parse(f):void 0}
return await p[U]()})(),response:p};let te=await p.text();try{te=JSON.parse(te)}catch{}return{error:te,response:p}}return{
request(c,l,w){return y(l,{...w,method:c.toUpperCase()})},GET(c,l){return y(c,{...l,method:"GET"})},PUT(c,l){return y(c,
{...l,method:"PUT"})},POST(c,l){return y(c,{...l,method:"POST"})},DELETE(c,l){return y(c,{...l,method:"DELETE"})},OPTIONS(c,l){
return y(c,{...l,method:"OPTIONS"})},HEAD(c,l){return y(c,{...l,method:"HEAD"})},PATCH(c,l){return y(c,{...l,method:"PAT\
CH"})},TRACE(c,l){return y(c,{...l,method:"TRACE"})},use(...c){for(let l of c)if(l){if(typeof l!="object"||!("onRequest"in
l||"onResponse"in l||"onError"in l))throw new Error("Middleware must be an object with one of `onRequest()`, `onResponse\
() or `onError()`");h.push(l)}},eject(...c){for(let l of c){let w=h.indexOf(l);w!==-1&&h.splice(w,1)}}}}function B(s,t,e){if(t==null)return"";if(typeof t=="object")throw new Error("Deeply-nested arrays/objects aren\u2019t support\
ed. Provide your own `querySerializer()` to handle these.");return`${s}=${e?.allowReserved===!0?t:encodeURIComponent(t)}`}
function fe(s,t,e){if(!t||typeof t!="object")return"";let r=[],n={simple:",",label:".",matrix:";"}[e.style]||"&";if(e.style!==
"deepObject"&&e.explode===!1){for(let a in t)r.push(a,e.allowReserved===!0?t[a]:encodeURIComponent(t[a]));let o=r.join("\
,");switch(e.style){case"form":return`${s}=${o}`;case"label":return`.${o}`;case"matrix":return`;${s}=${o}`;default:return o}}
for(let o in t){let a=e.style==="deepObject"?`${s}[${o}]`:o;r.push(B(a,t[o],e))}let i=r.join(n);return e.style==="label"||
e.style==="matrix"?`${n}${i}`:i}function me(s,t,e){if(!Array.isArray(t))return"";if(e.explode===!1){let i={form:",",spaceDelimited:"\
%20",pipeDelimited:"|"}[e.style]||",",o=(e.allowReserved===!0?t:t.map(a=>encodeURIComponent(a))).join(i);switch(e.style){case"\
simple":return o;case"label":return`.${o}`;case"matrix":return`;${s}=${o}`;default:return`${s}=${o}`}}let r={simple:",",
label:".",matrix:";"}[e.style]||"&",n=[];for(let i of t)e.style==="simple"||e.style==="label"?n.push(e.allowReserved===!0?
i:encodeURIComponent(i)):n.push(B(s,i,e));return e.style==="label"||e.style==="matrix"?`${r}${n.join(r)}`:n.join(r)}function ue(s){
return function(e){let r=[];if(e&&typeof e=="object")for(let n in e){let i=e[n];if(i!=null){if(Array.isArray(i)){if(i.length===
0)continue;r.push(me(n,i,{style:"form",explode:!0,...s?.array,allowReserved:s?.allowReserved||!1}));continue}if(typeof i==
"object"){r.push(fe(n,i,{style:"deepObject",explode:!0,...s?.object,allowReserved:s?.allowReserved||!1}));continue}r.push(
B(n,i,s))}}return r.join("&")}}function _e(s,t){let e=s;for(let r of s.match(Ge)??[]){let n=r.substring(1,r.length-1),i=!1,
o="simple";if(n.endsWith("*")&&(i=!0,n=n.substring(0,n.length-1)),n.startsWith(".")?(o="label",n=n.substring(1)):n.startsWith(
";")&&(o="matrix",n=n.substring(1)),!t||t[n]===void 0||t[n]===null)continue;let a=t[n];if(Array.isArray(a)){e=e.replace(
r,me(n,a,{style:o,explode:i}));continue}if(typeof a=="object"){e=e.replace(r,fe(n,a,{style:o,explode:i}));continue}if(o===
"matrix"){e=e.replace(r,`;${B(n,a)}`);continue}e=e.replace(r,o==="label"?`.${encodeURIComponent(a)}`:encodeURIComponent(
a))}return e}function Ie(s,t){return s instanceof FormData?s:t&&(t.get instanceof Function?t.get("Content-Type")??t.get(
"content-type"):t["Content-Type"]??t["content-type"])==="application/x-www-form-urlencoded"?new URLSearchParams(s).toString():
JSON.stringify(s)}function De(s,t){let e=`${t.baseUrl}${s}`;t.params?.path&&(e=t.pathSerializer(e,t.params.path));let r=t.
querySerializer(t.params.query??{});return r.startsWith("?")&&(r=r.substring(1)),r&&(e+=`?${r}`),e}function de(...s){let t=new Headers;
for(let e of s){if(!e||typeof e!="object")continue;let r=e instanceof Headers?e.entries():Object.entries(e);for(let[n,i]of r)
if(i===null)t.delete(n);else if(Array.isArray(i))for(let o of i)t.append(n,o);else i!==void 0&&t.set(n,i)}return t}function he(s){
return s.endsWith("/")?s.substring(0,s.length-1):s}function ye(s,t){async function e(r){let n={};r.headers.forEach((y,c)=>n[c]=y);let i=ge(r.url).slice(ge(s.url).length),o={
token:t(),headers:n,signal:r.signal,body:await r.text()||void 0},{response:a,text:u}=await s.send(r.method,i,o);if(u===null)
return a;let{status:d,statusText:h}=a;return new Response(u||null,{status:d,statusText:h,headers:a.headers})}return pe({
baseUrl:s.url,fetch:e})}var ge=s=>s.replace(/^https?:\/\/[^/]*/,"");async function $e(s){let{data:t,error:e,response:r}=await s;
if(!r.ok)throw R(r.status,e,r.headers.get("retry-after"));return t}function k(s,t){let e=Object.entries(t).filter(([,r])=>(r??"")!=="").map(([r,n])=>`${encodeURIComponent(r)}=${encodeURIComponent(
String(n))}`);return e.length?s+(s.includes("?")?"&":"?")+e.join("&"):s}var we=s=>Math.min(60,Number(/[?&]wait=([\d.]+)/.
exec(s)?.[1])||0)*1e3;function x(s,t){return s?.aborted?t():s?.addEventListener("abort",t,{once:!0}),()=>s?.removeEventListener("abort",t)}function b(s){
let t=new AbortController,e=x(s,()=>t.abort(s?.reason));return x(t.signal,e),t}function v(s,t){return new Promise(e=>{let r=setTimeout(
()=>{n(),e()},s),n=x(t,()=>{clearTimeout(r),e()})})}function O(s,t=0){let e=Math.min(5e3,250*2**(s-1));return t*1e3+e*(.5+
Math.random()/2)}var T=class{constructor(t){this.ring=t}get isSet(){return this.timer!==void 0}set(t){this.clear(),this.
timer=setTimeout(()=>{this.timer=void 0,this.ring()},t)}clear(){clearTimeout(this.timer),this.timer=void 0}};var z=class{constructor(){this.offsetMs=0}now(){return Date.now()+this.offsetMs}note(t,e=-1/0){let r=Date.parse(t??"");Number.
isNaN(r)||(this.offsetMs=Math.min(Math.max(this.offsetMs,r-Date.now()),r-e))}};var Fe=/^\/v1\/(players|tokens)$/;function ve(s){let t=typeof crypto<"u"&&typeof crypto.getRandomValues=="function";if(!t&&
Fe.test(s))return;let e=new Uint8Array(36),r=t?crypto.getRandomValues(e):e.map(()=>Math.random()*256);return"xxxxxxxx-xx\
xx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g,(n,i)=>{let o=(r[i]??0)%16;return(n==="x"?o:8+o%4).toString(16)})}var W=class{constructor(t,e){this.settings=e;this.clock=new z;if(!/^https?:\/\/[^/]/.test(t))throw new TypeError(`The se\
rver's address must begin with http(s)://: ${t}`);this.url=t.replace(/\/+$/,"")}async json(t,e,r){let{response:n,text:i,
error:o}=await this.send(t,e,r);if(o)throw o;let a=j(i??await n.text());if(a===void 0)throw new g(n.status,"not_json",`${this.
url}${e} gave no JSON.`);return a}async send(t,e,r){if(!e.startsWith("/"))throw new TypeError(`Expected a path that begi\
ns with a slash: ${e}`);let n=t==="POST"&&ve(e),i={...r.body!==void 0&&{"content-type":"application/json"},...n&&{"idemp\
otency-key":n},...r.headers},o;for(let a=1;;a++){let u=await this.attempt(t,e,{...r,headers:i});if(u&&!u.error?.isPassing)
return u;o??=Date.now()+(r.retryForMs??this.settings.retryForMs);let d=O(a,u?.error?.retryAfterS);if(Date.now()+d>o){if(u)
return u;throw S()}await v(d,r.signal)}}async open(t,e,{token:r,headers:n,body:i,signal:o}){let a=Date.now(),{fetch:u=fetch,
language:d}=this.settings,h=await u(this.url+e,{method:t,headers:{...r&&{authorization:`Bearer ${r}`},...d&&{"accept-lan\
guage":d},...n},...i!==void 0&&{body:i},...o&&{signal:o}});/max-age=[1-9]/.test(h.headers.get("cache-control")??"")||this.
clock.note(h.headers.get("x-server-time"),a);let l=/[/+]json\b/.test(h.headers.get("content-type")??"")||h.status===204||
h.status>=400?await h.text():null;if(h.status<400)return{response:h,text:l,error:null};let w=R(h.status,j(l??""),h.headers.
get("retry-after"));return r&&w.code==="invalid_token"&&this.settings.onTokenRefused?.(r),{response:h,text:l,error:w}}async attempt(t,e,r){
if(r.signal?.aborted)throw F(r.signal);let n=b(r.signal),i=new T(()=>n.abort());i.set(this.settings.requestTimeoutMs+we(
e));let o=null;try{o=await this.open(t,e,{...r,signal:n.signal})}catch{if(r.signal?.aborted)throw F(r.signal)}finally{i.
clear(),o?.text!==null&&n.abort()}return o}};function j(s){try{return s?JSON.parse(s):null}catch{return}}var Q={connection:"connecting",transport:null,error:null},E=class{constructor(){this.all=new Set}add(t){let e={listener:t};
return this.all.add(e),()=>{this.all.delete(e)}}tell(t){for(let e of Array.from(this.all))try{this.all.has(e)&&e.listener(
t)}catch(r){setTimeout(()=>{throw r})}}},_=class{constructor(t,e){this.snapshot=t;this.changes=new E;this.life=b(e),x(this.
life.signal,()=>this.isOver||this.change({connection:"closed",transport:null}))}get state(){return this.snapshot}subscribe(t){
return this.changes.add(()=>t(this.snapshot))}until(t){return new Promise((e,r)=>{let n=()=>{try{if(t(this.snapshot))e(this.
snapshot);else if(this.isOver)r(this.whyOver);else return}catch(o){r(o)}i()},i=this.subscribe(n);n()})}close(){this.life.
abort()}get signal(){return this.life.signal}get isOver(){return this.snapshot.connection==="closed"||this.snapshot.connection===
"failed"}get whyOver(){return this.snapshot.error??F(this.signal)}change(t){this.snapshot={...this.snapshot,...t},this.changes.
tell()}connected(t){let e=t?"live":"reconnecting";(e!==this.snapshot.connection||t!==this.snapshot.transport)&&!this.isOver&&
this.change({connection:e,transport:t})}fail(t){this.isOver||(this.change({connection:"failed",transport:null,error:t instanceof
Error?t:new Error(String(t))}),this.close())}};var V=class{constructor(t,e,r,n,i){this.socket=t;this.server=e;this.hear=r;this.isInBackground=n;this.end=()=>{};this.hasEnded=
!1;this.isOpen=!1;this.asked=0;this.unanswered=new Map;this.quiet=new T(()=>this.ping());this.dead=new T(()=>this.end());
this.ended=new Promise((a,u)=>{this.end=d=>{this.letGo(),d?u(d):a()}}),t.onopen=()=>{this.isOpen=!0,this.ping()},t.onmessage=
({data:a})=>this.receive(a),t.onclose=t.onerror=()=>this.end(),this.dead.set(e.settings.linkTimeoutMs);let o=x(i,()=>this.
end());this.ended.then(o,o)}ask(t){if(this.hasEnded||!this.isOpen)return Promise.reject(S());let e=String(++this.asked);
return new Promise((r,n)=>{this.socket.send(JSON.stringify({...t,id:e})),this.unanswered.set(e,{askedAt:Date.now(),resolve:r,
reject:n}),this.dead.isSet||this.dead.set(this.server.settings.linkTimeoutMs)})}ping(){let t={type:"ping",...this.isInBackground()&&
{background:!0}};this.ask(t).catch(()=>{})}receive(t){if(this.hasEnded)return;let e=typeof t=="string"&&j(t);if(!e||typeof e!=
"object")return this.end();let{ack:r,problem:n,server_time:i,...o}=e,a=this.unanswered.get(r??"");this.unanswered.delete(
r??""),this.server.clock.note(i,a?.askedAt),this.quiet.set(this.server.settings.pingAfterMs),this.unanswered.size?this.dead.
set(this.server.settings.linkTimeoutMs):this.dead.clear();try{this.hear("version"in o||"type"in o?[o]:[])}catch(u){return a?.
reject(u),this.end(u)}n?a?.reject(R(n.status,n)):a?.resolve()}letGo(){if(this.hasEnded)return;this.hasEnded=!0,this.quiet.
clear(),this.dead.clear();let t=this.unanswered.size>0;for(let e of this.unanswered.values())e.reject(S());t&&this.socket.
terminate?this.socket.terminate():this.socket.close()}};var Ue=15e3;function be(){return typeof TextDecoder<"u"&&"body"in Response.prototype}async function ke(s,t,e,r,n){let i=b(
n),o=new T(()=>i.abort());o.set(s.settings.linkTimeoutMs);try{let a={token:e,headers:{accept:"text/event-stream"},signal:i.
signal},{response:u,error:d}=await s.open("GET",t,a).catch(()=>null)??{};if(d)throw d;if(!u?.body||!u.headers.get("conte\
nt-type")?.startsWith("text/event-stream"))return;let h=u.body.getReader(),y=new TextDecoder,c="";for(;;){let l=await h.
read().catch(()=>null);if(!l||l.done||n.aborted)return;o.set(Ue+s.settings.linkTimeoutMs);let w=(c+y.decode(l.value,{stream:!0})).
split(`
`);c=w.pop()??"",r(w.filter(C=>C.startsWith("data:")).map(C=>Ne(s,C.slice(5))))}}finally{o.clear(),i.abort()}}function Ne(s,t){
let e=j(t);if(!e||typeof e!="object")throw S();let{server_time:r,...n}=e;return s.clock.note(r),n}var qe=25,Le=1e4,Se=5e3,He=10,I=class{constructor(t,e,r,n){this.server=t;this.token=e;this.feed=r;this.signal=n;this.socket=
null;this.rung=0;this.strikes=0;this.round=new AbortController;this.isShakingHands=!1;this.isUpgrading=!1;let i={socket:!!t.
settings.WebSocket,stream:be(),poll:!0};this.ladder=t.settings.transports.filter(o=>i[o])}async run(){for(let t=0;!this.
signal.aborted;){let{signal:e}=this.round=b(this.signal),r=Date.now(),n=0;try{await this.connect(e)}catch(i){if($(i))n=i.
retryAfterS;else if(!e.aborted)throw i}e.aborted||(this.feed.connected(null),t=Date.now()-r>Se?1:t+1,await v(O(t,n),e)),
this.round.abort()}}wake(){this.socket?this.socket.ping():this.isShakingHands||this.round.abort()}async connect(t){let e=this.
ladder[this.rung]??"poll";if(this.rung>0&&!this.isUpgrading&&this.upgrade(),e==="poll"||e==="stream"&&this.feed.isInBackground())
return this.keepPolling(t);let r=Date.now(),n=!1,i=o=>{n||this.feed.connected(e),n=!0,this.strikes=0,o.length&&this.feed.
receive(o)};if(e==="socket"?await this.useSocket(i,t):await this.useStream(i,t),!(n||t.aborted)){this.strikes+=Date.now()-
r<this.server.settings.linkTimeoutMs?1:2;try{await this.poll(0,t)}catch(o){throw this.strikes=0,o}this.strikes>=2&&this.
rung<this.ladder.length-1&&(this.strikes=0,this.rung+=1,this.round.abort())}}async useSocket(t,e){this.isShakingHands=!0;
try{let r=await this.openSocket(n=>{this.socket=r,t(n)},e);await r?.ended}finally{this.socket=null,this.isShakingHands=!1}}async openSocket(t,e){
let{server:r,token:n}=this,i={token:n,body:JSON.stringify({read_only:!this.feed.mayAct}),signal:e,retryForMs:0},o=n&&(await r.
json("POST","/v1/stream-tickets",i)).ticket,a=k(`${r.url.replace(/^http/,"ws")}${this.feed.path}/socket`,{...this.feed.query(),
ticket:o,lang:r.settings.language});try{let{WebSocket:u}=r.settings;return u?new V(new u(a),r,t,()=>this.feed.isInBackground(),
e):null}catch{return null}}useStream(t,e){return ke(this.server,k(`${this.feed.path}/events`,this.feed.query()),this.token,
t,e)}async keepPolling(t){for(let e=0;!t.aborted;){let r=Date.now(),n=await this.poll(e,t);this.feed.connected("poll"),this.
feed.isInBackground()?(e=0,await v(Le,t)):(e&&!n&&Date.now()-r<Se&&await v(O(2),t),e=qe)}}async poll(t,e){let r=k(`${this.
feed.path}/events`,{...this.feed.query(),wait:t||null}),{items:n}=await this.server.json("GET",r,{token:this.token,signal:e,
retryForMs:0}),i=await this.feed.complete?.(n,e)??n;return i.length&&!e.aborted&&this.feed.receive(i),i.length}async upgrade(){
let{upgradeAfterMs:t}=this.server.settings;this.isUpgrading=!0;for(let e=1;this.rung>0&&!this.signal.aborted;e=Math.min(
He,e*2)){await v(t*e,this.signal);let r=b(this.signal),n=()=>{this.rung=this.strikes=0,r.abort(),this.round.abort()};try{
this.ladder[0]==="socket"?await(await this.openSocket(n,r.signal))?.ended:await this.useStream(n,r.signal)}catch{}r.abort()}
this.isUpgrading=!1}};var Be=["stale_decision","decision_answered","match_finished","seat_has_left"],ze={...Q,match:null,versions:[],isActing:!1},
J=class extends _{constructor(e,r,n,i,o){super({...ze,match:o},i.signal);this.server=e;this.token=r;this.url=n;this.options=
i;this.news=new E;this.commands=new AbortController;this.unanswered=0;this.heardUpTo=i.after??0,this.link=new I(e,r,{path:n,
mayAct:!0,query:()=>({after:this.heardUpTo,seat:i.seat}),receive:a=>this.receive(a),complete:(a,u)=>this.withMatch(a,u),
connected:a=>this.connected(a),isInBackground:()=>i.isInBackground?.()??!1},this.signal),this.run().catch(a=>this.fail(a))}get match(){
return this.state.match}is(e){return xe(this.url,e)}onVersion(e){let r=0,n=()=>{for(let i;i=this.state.versions[r];)r+=1,
e(i)};return n(),this.news.add(n)}async act(e,r=this.current?.decision){if(this.state.error)throw this.state.error;if(!r&&
this.current?.result)throw new g(409,"match_finished","The match has ended.");if(!r)throw new g(409,"stale_decision","Yo\
u are not being asked to act.");this.unanswered+=1,this.change({isActing:!0});try{let n={decision:r,action:e};return await this.
actBySocket(n)||await this.command("actions",n),this.match}finally{this.unanswered-=1,this.change({isActing:this.unanswered>
0})}}resign(){return this.command("resign")}callOff(){return this.command("call-off")}async play(e){for(let r=0;;){await this.
until(()=>this.hasHeardAll||this.current?.decision&&this.current.version>r);let n=this.current;if(this.hasHeardAll)return n;
r=n.version;let i=await e(n);try{i&&await this.act(i,n.decision)}catch(o){let a=o instanceof g?o.code:"";if(!Be.includes(
a)&&!(n.optional&&a==="action_not_on_offer"))throw o}}}wake(){this.link.wake()}close(){this.commands.abort(),super.close()}get current(){
return this.state.match}get hasHeardAll(){return this.current?.status==="finished"&&this.heardUpTo===this.current.version}async run(){
await null;let{game:e}=this.options;if(e&&!xe(this.url,e))throw new g(404,"wrong_game",`${this.url} is no match of ${e}.`);
for(let r=1;!this.current;r++)try{this.take([],await this.fetch(this.signal))}catch(n){if(!$(n))throw n;this.connected(null),
await v(O(r,n.retryAfterS),this.signal)}this.take([],void 0),await this.link.run()}fetch(e){let r=k(this.url,{seat:this.
options.seat});return this.server.json("GET",r,{token:this.token,signal:e,retryForMs:0})}async withMatch(e,r){let n=e[e.
length-1];return!n||n.version<=(this.current?.version??0)?e:[...e.slice(0,-1),{...n,match:await this.fetch(r)}]}receive(e){
let r=[],n;for(let{match:i,...o}of e){let a=this.heardUpTo+r.length+1;if(o.version>a)throw S();o.version===a&&r.push(o),
n=i??n}this.take(r,n)}take(e,r){if(this.isOver)return;let n=r&&r.version>(this.current?.version??0);if(this.heardUpTo+=e.
length,n||e.length){let i=e.length?[...this.state.versions,...e]:this.state.versions;this.change({versions:i,...n&&{match:r}})}
e.forEach(()=>this.news.tell()),this.hasHeardAll&&super.close()}async actBySocket(e){if(!this.link.socket)return!1;try{return await this.
link.socket.ask({type:"act",...e}),!0}catch(r){if(!$(r))throw r;return r.status&&await v(O(1,r.retryAfterS),this.signal),
!1}}async command(e,r){let n=b(this.options.signal),i=x(this.commands.signal,()=>n.abort()),o={token:this.token,body:JSON.
stringify(r),signal:n.signal,retryForMs:1/0};try{let a=await this.server.json("POST",`${this.url}/${e}`,o);return this.take(
[],a),this.match??a}catch(a){throw this.state.error??a}finally{i(),n.abort()}}},xe=(s,t)=>s.startsWith(`/v1/games/${t}/`);function Te(s){return{language:s.language,onTokenRefused:s.onTokenRefused,retryForMs:s.retryForMs??6e4,requestTimeoutMs:s.
requestTimeoutMs??3e4,linkTimeoutMs:s.linkTimeoutMs??1e4,pingAfterMs:s.pingAfterMs??2e4,upgradeAfterMs:s.upgradeAfterMs??
3e4,transports:s.transports??["socket","stream","poll"],fetch:s.fetch,WebSocket:s.WebSocket??(typeof WebSocket>"u"?void 0:
WebSocket)}}var K=class extends _{constructor(e,r,n,{after:i="latest",since:o=Date.now(),signal:a,isInBackground:u}){super(Q,a);this.
server=e;this.news=new E;this.sinceOnServer=1/0;this.since=i==="latest"?o:null,this.resumeAfter=this.newest=i==="latest"?
"0":i,this.news.add(n),this.link=new I(e,r,{path:"/v1/me",mayAct:!1,query:()=>({after:this.resumeAfter}),receive:d=>d.forEach(
h=>this.receive(h)),connected:d=>{d&&this.newFrom(),this.connected(d)},isInBackground:()=>u?.()??!1},this.signal),this.link.
run().catch(d=>this.fail(d))}wake(){this.link.wake()}receive(e){if(this.resumeAfter=e.id,e.type!=="events_missed"){if(!We(
e.id,this.newest)||(this.newest=e.id,Date.parse(e.at)<this.newFrom()))return;this.since=null}this.isOver||this.news.tell(
e)}newFrom(){return this.since===null?-1/0:this.sinceOnServer=Math.min(this.sinceOnServer,this.since+this.server.clock.offsetMs)}};
function We(s,t){let[e=0,r=0]=s.split("-").map(Number),[n=0,i=0]=t.split("-").map(Number);return e>n||e===n&&r>i}var Qe=25,Oe=500,re=class{constructor(t,e={}){this.signedIn=null;this.token=e.token??null,this.server=new W(t,Te(e)),this.
api=ye(this.server,()=>this.token)}now(){return this.server.clock.now()}register(t,e={},r){return this.become(this.call(
"POST","/v1/players",{name:t,...e},r))}signIn(t,e){return this.become(this.call("POST","/v1/tokens",t,e))}async games(t){
return this.all(this.call("GET","/v1/games",void 0,t),t)}createTable(t,e){return this.call("POST","/v1/tables",t,e)}joinTable(t,e){
return typeof t!="string"?this.call("POST","/v1/tables/join",t,e):this.call("POST",`/v1/tables/${encodeURIComponent(t)}/\
join`,void 0,e)}queue(t,e){return this.call("POST","/v1/queue",t,e)}async awaitMatch(t,e){let[r,n]="seats"in t?["table",
"/v1/tables"]:["ticket","/v1/queue"],i=k(`${n}/${t.id}`,{wait:Qe});for(let o=t,a=0;;){if(o.match_url)return{game:t.game,
match_url:o.match_url};if(o.status==="cancelled")throw new g(409,`${r}_cancelled`,`The ${r} was cancelled: ${o.reason}.`);
Date.now()-a<Oe&&await v(Oe,e?.signal),a=Date.now(),o=await this.call("GET",i,void 0,{retryForMs:1/0,...e})}}goAway(t,e){
return this.call("PUT","/v1/me/away",{until:t},e)}comeBack(t){return this.call("DELETE","/v1/me/away",void 0,t)}async setAutoPlay(t,e){
await this.call(t?"PUT":"DELETE","/v1/me/auto-play",void 0,e)}follow(t,e={}){let n=typeof t!="string"&&"latest_version"in
t&&t.version===t.latest_version&&e.seat===void 0?t:null;return new J(this.server,this.token,ce(t),e,n)}followEvents(t,e={}){
return new K(this.server,this.token,t,e)}async catalogue(t,e){let r=k(`/v1/games/${t.game}/components`,{hash:t.components});
return(await this.call("GET",r,void 0,e)).catalogue}async all(t,e){let r=await t,n=[...r.items];for(;r.next;)r=await this.
call("GET",r.next,void 0,e),n.push(...r.items);return n}request(t,e,r,n){return this.call(t.toUpperCase(),e,r,n)}call(t,e,r,n){
return this.server.json(t,e,{...n,token:this.token,body:JSON.stringify(r)})}async become(t){let e=Date.now(),r=await t;return this.
signedIn={token:r.token,at:e},this.token=r.token,r}};export{g as ApiError,re as Client,O as backOffMs,$e as dataOf,v as pause,k as withQuery};
/* Includes openapi-fetch.

MIT License

Copyright (c) 2023 Drew Powers

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
