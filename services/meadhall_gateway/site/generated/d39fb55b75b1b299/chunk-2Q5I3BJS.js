var Q=Object.defineProperty;var ct=(t,e)=>{for(var n in e)Q(t,n,{get:e[n],enumerable:!0})};var H="http://www.w3.org/2000/svg",R=["value","checked"],P=new WeakMap;function x(t,e,...n){let[o,...s]=t.split("."),f=[
...s,e?.class].flat().filter(Boolean).join(" ");return{tag:o,props:{...e,class:f||null},children:n}}function ft(t,e){let n=document.
activeElement;B(t,[e]),n!==document.activeElement&&n?.isConnected&&document.activeElement===document.body&&n.focus({preventScroll:!0})}
function B(t,e){let n=P.get(t)??new Map,o=U(e,"",new Map);for(let[m,{node:c}]of n)o.has(m)||c.remove();let s=new Map,f=t.
firstChild;for(let[m,c]of o){let p=n.get(m),u=p?.node??q(t,c);u===f?f=u.nextSibling:t.insertBefore(u,f),typeof c=="strin\
g"?(u.data!==c&&(u.data=c),s.set(m,{node:u})):(c!==p?.tag&&X(u,c,p?.tag.props),s.set(m,{node:u,tag:c}))}P.set(t,s)}function U(t,e,n){
return t.forEach((o,s)=>{if(Array.isArray(o))U(o,`${e}${s}.`,n);else if(typeof o=="string"||typeof o=="number")n.set(`${e}${s}`,
String(o));else if(o&&typeof o=="object"&&"tag"in o){let f=`${o.tag} ${o.props.key===void 0?e+s:`#${o.props.key}`}`;for(;n.
has(f);)f+="+";n.set(f,o)}}),n}function q(t,e){return typeof e=="string"?document.createTextNode(e):e.tag==="svg"||t.namespaceURI===
H&&t.localName!=="foreignObject"?document.createElementNS(H,e.tag):document.createElement(e.tag)}function X(t,{props:e,children:n},o){
for(let s in{...o,...e})e[s]!==o?.[s]&&Y(t,s,e[s],o?.[s]);B(t,n);for(let s of R)s in e&&e[s]!==o?.[s]&&(t[s]=e[s]);o||e.
mounted?.(t)}function Y(t,e,n,o){if(!(e==="key"||e==="mounted"||R.includes(e)))if(e.startsWith("on"))o&&t.removeEventListener(
e.slice(2),o),n&&t.addEventListener(e.slice(2),n);else if(e==="style")for(let s in{...o,...n})n?.[s]!==o?.[s]&&t.style.setProperty(
s,n?.[s]??"");else n==null||n===!1&&!e.startsWith("aria-")?t.removeAttribute(e):t.setAttribute(e,n===!0&&!e.startsWith("\
aria-")?"":n)}var E={language:"en",locale:null,languages:{en:"English"},plurals:"",messages:{}},w=class{constructor(e,n){this.forms=e,
this.inForm=n}toString(){return this.inForm("")}},_=t=>t.charAt(0).toUpperCase()+t.slice(1);function k({locale:t,plurals:e,
messages:n}){let o=t??"en-GB",s=new Intl.NumberFormat(o),f=new Intl.ListFormat(o),m=new Intl.ListFormat(o,{type:"disjunc\
tion"});function c(r,i,a){let l=Object.hasOwn(n,r)?n[r]:void 0;if(l===void 0)return{"":Z(i)};if(typeof l=="string")return{
"":[l]};if(a===void 0)return l[0];let h=Math.abs(a);return l[Number(e[h<200?h:100+h%100]??l.length-1)]}function p(r,i){return r instanceof
w?r.inForm(i):Array.isArray(r)?f.format(r.map(a=>p(a,i))):typeof r=="number"?s.format(r):String(r)}function u({form:r="",
is_capital:i,choices:a,elision:l},h){let I=K=>String(h instanceof w&&h.forms[K]?.[0]||""),O=a?a[I(r)]??Object.values(a).
at(-1):p(h,r),J=I("elides")&&!a?I("elides")==="yes":tt(O);return(l?.[Number(J)]??"")+(i?_(O):O)}let y=(r,i)=>new w(r,a=>(r[a]??
r[""]).map(l=>typeof l=="string"?l:u(l,i[l.name])).join("")),N=(r,i={})=>y(c(r,r),i),C=(r,i,a)=>y(c(`${r}\0`,Math.abs(a.
count)===1?r:i,a.count),a),F=(r,i,a={})=>y(c(`${r}${i}`,i),a);return{locale:o,term:N,termCount:C,termIn:F,say:(...r)=>String(
N(...r)),sayCount:(...r)=>String(C(...r)),sayIn:(...r)=>String(F(...r)),sayParts:(r,i)=>c(r,r)[""].map(a=>{if(typeof a==
"string")return a;let l=i[a.name];return V(l)?[a.elision?.[0],l]:u(a,l)}),listed:r=>p(r,""),either:r=>new w({},i=>m.format(
r.map(a=>p(a,i)))),number:(r,i)=>i?r.toLocaleString(o,i):s.format(r)}}var Z=t=>t.split(/\{(\w+)\}/).map((e,n)=>n%2?{name:e}:
e),V=t=>Array.isArray(t)?t.some(V):Object.hasOwn(Object(t),"tag"),tt=t=>/^([aeiouæœ]|y[^aeiou])/i.test(t.normalize("NF\
D").replace(/\p{M}/gu,""));import{pause as et}from"/client/generated/meadhall-client.js";var v=history.state??{};history.replaceState(null,"");var $=new Map(v.unsaved),pt=v.kept;function dt(t,e){history.replaceState(
{unsaved:[...$],kept:e},"",t),location.reload()}function G(t){if($.has(t))return $.get(t);try{return JSON.parse(localStorage.
getItem(`meadhall.${t}`)??"null")}catch{return null}}function gt(t,e){try{e===null?localStorage.removeItem(`meadhall.${t}`):
localStorage.setItem(`meadhall.${t}`,JSON.stringify(e))}catch{$.set(t,e)}}var nt=[0,300,1e3];async function W(t,e){for(let n of nt){n&&await et(n);try{let o=await fetch(e?`${t}?lang=${encodeURIComponent(
e)}`:t);if(o.ok)return await o.json()}catch{}}return E}var j=await W("/client/texts.json",new URLSearchParams(location.search).
get("lang")||G("language")),{language:L,languages:St}=j,bt=j===E,{locale:z,say:d,sayCount:Et,sayIn:g,sayParts:$t,listed:Mt,
either:It,number:M}=k(j);document.documentElement.lang=L;var Ot=async t=>k(L==="en"?E:await W(new URL("texts.json",t),L));var jt=t=>_(t.replace(/[_-]/g," ")),zt=t=>M(t,{useGrouping:"min2"}),At=t=>t===null?"–":M(t,{style:"percent"}),ot=g("or\
dinal other","{place}th",{place:""})!=="th",rt=new Intl.PluralRules(ot?z:"en",{type:"ordinal"}),Nt=t=>({zero:g("ordinal \
zero","{place}th",{place:t}),one:g("ordinal one","{place}st",{place:t}),two:g("ordinal two","{place}nd",{place:t}),few:g(
"ordinal few","{place}rd",{place:t}),many:g("ordinal many","{place}th",{place:t}),other:g("ordinal other","{place}th",{place:t})})[rt.
select(t)],D=(t,e)=>M(t,{style:"unit",unit:e,unitDisplay:"long"});function T(t){let e=Math.max(0,Math.floor(t));return[Math.
floor(e/86400),Math.floor(e/3600)%24,Math.floor(e/60)%60,e%60]}function S(t,e=4){let n=T(t),[o,s,f,m]=n,c=[D(o,"day"),D(
s,"hour"),d("{minutes} min",{minutes:f}),d("{seconds} s",{seconds:m})],p=n.findIndex(Boolean);return c.filter((u,y)=>n[y]&&
y<p+e).join(" ")||c[3]}var b=t=>S(t).replace(/(\d) /g,"$1 "),Ct=t=>b(t<3600?t:t-t%60);function Ft(t){let[e,n,o,s]=T(t);
if(e)return d("{days}d {hours}h",{days:e,hours:n});let f=m=>String(m).padStart(2,"0");return`${n?`${n}:${f(o)}`:o}:${f(s)}`}
function Ht({per_decision_s:t,bank_s:e=0,increment_s:n}){return t?d("{time} a decision",{time:S(t)}):n?`${S(e)} + ${S(n)}`:
d("{time} each",{time:S(e)})}function Pt({per_decision_s:t,bank_s:e=0,increment_s:n}){return t?d("Each player has {time}\
 for every decision.",{time:b(t)}):n?d("Each player has {time} for the whole match, and gains {more} with every decision\
.",{time:b(e),more:b(n)}):d("Each player has {time} for the whole match.",{time:b(e)})}var Rt=t=>new Date(t).toLocaleDateString(
z,{day:"numeric",month:"short"});var A=["M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z","M0-10 10 0 0 10-10 0z","M-8-8H8V8H-8z","M0-10 10 8H-10z","M-5-8.7H5L10 0 \
5 8.7H-5L-10 0z","M-4-9h8v5h5v8H4v5h-8V4h-5v-8h5z","M0-10 3.2-4 10-3 5 2 6.2 9 0 5.6-6.2 9-5 2-10-3-3.2-4z","M-8-9H8V1Q8\
 7 0 10-8 7-8 1z"],st=t=>`seat-${t%A.length}`;function at(t,e=0,n=0,o=10){return x("path.seat-shape",{class:st(t),d:A[t%
A.length],transform:`translate(${e} ${n}) scale(${o/10})`})}var it=t=>x("svg.seat-mark",{viewBox:"-11 -11 22 22","aria-h\
idden":!0},at(t)),Vt=(t,e)=>x("span.seat-name",null,it(t),x("bdi",null,e));export{ct as a,x as b,ft as c,pt as d,dt as e,G as f,gt as g,_ as h,L as i,St as j,bt as k,z as l,d as m,Et as n,g as o,
$t as p,Mt as q,It as r,M as s,Ot as t,jt as u,zt as v,At as w,Nt as x,S as y,Ct as z,Ft as A,Ht as B,Pt as C,Rt as D,st as E,
at as F,it as G,Vt as H};
