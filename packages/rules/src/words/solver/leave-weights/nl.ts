/** Points for each of `leaveTerms`. Written by scripts/fit-leaves.ts. */
export const nl = `
?=24.1 ??=-0.2 A=-0.3 AA=-3.7 AAA=-5.1 B=-4.9 BB=-6.6 C=-4.1 CC=-5.5 D=-1.1 DD=-6.3 DDD=-6.8 E=0.4 EE=-0.1 EEE=-4.1
F=-5.8 FF=-5.5 G=0.3 GG=-8.7 GGG=2.1 H=-3.6 HH=-5.2 I=-0.6 II=-8 III=-3.9 J=-5.4 JJ=-7.3 K=-2.5 KK=-4.6 KKK=-1.3 L=3.4
LL=-2.8 LLL=-0.4 M=-3.9 MM=-2.9 MMM=-1 N=-1.5 NN=-7.1 NNN=-17.3 O=-0.9 OO=-3 OOO=-3.9 P=-0.6 PP=-3 Q=-21 R=3.9 RR=-6.8
RRR=-4.9 S=1.8 SS=-5.5 SSS=-2.9 T=4.5 TT=-3.6 TTT=-0.8 U=1.8 UU=-3.1 UUU=-0.1 V=-5.4 VV=-4.9 W=-3.5 WW=-6.8 X=-7.5
Y=-3.5 Z=-6.5 ZZ=-7.3 ?A=2.5 ?B=-0.2 AB=-0.6 ?C=0.1 AC=2.6 BC=-1.5 ?D=1.3 AD=0.2 BD=-1.9 CD=-1.5 ?E=4 AE=0.9 BE=2.5
CE=-3.3 DE=1.4 ?F=-1.4 AF=2.7 BF=-2.9 CF=-0.3 DF=-2.6 EF=-1.1 ?G=2.7 AG=-0.1 BG=-2 CG=-2.6 DG=1.1 EG=0.5 FG=-1.6
?H=-2.2 AH=0.9 BH=0.7 CH=5.6 DH=1.1 EH=-1.4 FH=0.8 GH=-0.7 ?I=0.3 AI=-2.1 BI=-2.3 CI=-0.2 DI=0.7 EI=1.8 FI=-1.2
GI=-0.6 HI=-2.2 ?J=0.3 BJ=-0.7 CJ=-2.2 DJ=-2.2 EJ=-0.7 FJ=0.5 GJ=-0.5 HJ=-0.3 IJ=2.2 ?K=1.3 AK=1 BK=-6.1 CK=-1.6
DK=-1.7 EK=1.2 FK=0.9 GK=-1.9 HK=2.4 JK=1.2 ?L=-2.6 AL=2.2 BL=1.3 CL=-5 DL=0.6 EL=1.7 FL=-1.5 GL=0.2 HL=-0.7 IL=-4.4
JL=-0.9 KL=3.9 ?M=1.7 AM=1.3 BM=2.7 CM=-1.4 DM=0.7 EM=-0.4 FM=-1.5 GM=-0.6 HM=0.7 IM=0.2 JM=0.3 KM=1 LM=-4.8 ?N=2.1
AN=-0.2 BN=1.9 CN=-0.5 DN=-0.6 EN=0.2 FN=-1.5 HN=-1.5 IN=0.9 JN=-1.5 KN=2.4 LN=-0.9 MN=-2.9 AO=-0.8 BO=3.6 CO=1.4
DO=1.1 EO=1.9 FO=1.2 GO=-1.1 HO=1.9 IO=-1.1 JO=1 LO=-1.4 MO=3.6 NO=1.2 ?P=2.1 AP=-1 BP=-7.2 CP=-2.4 DP=-2.4 EP=-0.1
FP=-0.5 GP=-3 HP=0.7 IP=1.2 JP=-2.2 KP=-1.4 LP=0.5 MP=-3.3 NP=-0.9 OP=1.9 ?Q=-3 AQ=1.2 BQ=0.9 CQ=1.6 DQ=0.6 EQ=-6.7
FQ=0.1 GQ=-1.5 HQ=-0.2 IQ=-4.7 JQ=-1.1 KQ=-0.2 LQ=-2.8 MQ=0.3 NQ=-3.3 OQ=-2.7 PQ=0.1 ?R=0.9 AR=0.5 CR=-0.6 DR=0.1
ER=2.3 FR=0.4 GR=-0.3 HR=0.4 IR=0.3 JR=-5 KR=-0.7 LR=-3.2 MR=-3.4 NR=-1.4 OR=0.1 PR=-0.4 QR=-0.5 ?S=1.3 AS=-2 BS=-0.2
CS=1.7 DS=-1.1 ES=-0.4 FS=-1 GS=-0.8 HS=2.4 IS=-0.2 JS=3.6 KS=-1.6 LS=-0.1 MS=2.5 NS=-1.2 OS=0.1 PS=-0.1 QS=0.3 RS=0.5
?T=2.9 BT=-4.5 CT=-1 DT=-4.3 ET=1.5 FT=1.8 GT=-0.2 HT=-1.5 IT=-3.6 JT=-4.3 KT=-1.8 LT=-2.9 MT=-2.5 NT=-2.1 OT=0.5
PT=-2.2 QT=-0.6 RT=-1.1 ST=2.6 ?U=-1.4 AU=1.1 CU=1.4 DU=-2.1 EU=0.7 FU=0.2 GU=-0.1 HU=2.4 IU=-0.7 JU=2.5 KU=1.8
LU=-3.5 NU=0.9 OU=-0.4 PU=-0.7 QU=9.8 RU=0.5 SU=0.2 TU=0.8 ?V=-1 AV=0.5 BV=-1.4 CV=-2.9 DV=-2.3 EV=1.9 FV=-0.7 GV=-3.7
HV=1.4 IV=-0.3 JV=0.2 KV=-0.9 LV=-3.1 MV=-1.5 NV=0.3 OV=0.6 PV=-3.8 QV=0.4 RV=3.3 SV=-0.9 TV=-1.9 UV=-1.8 ?W=0.9
AW=-0.4 BW=-1.6 CW=-2.1 DW=-2.2 FW=2.7 GW=-1.7 HW=-0.3 IW=0.7 JW=-3 KW=0.8 LW=-0.4 MW=-3.6 NW=-1.5 OW=-0.2 PW=-1.1
QW=3.4 RW=0.1 SW=-0.7 TW=-0.3 UW=1.8 VW=0.9 ?X=-5.5 AX=-1.4 BX=0.1 CX=0.5 DX=-1.3 EX=-1.4 FX=3.1 GX=-1.6 HX=-2.1
IX=-0.1 JX=0.3 KX=0.8 LX=0.2 MX=-0.9 NX=-2.9 OX=-1.4 PX=-1.2 QX=0.6 RX=-1.1 SX=-1.3 TX=0.5 UX=-0.3 VX=-1.7 WX=-5.5
?Y=-3 AY=-0.9 BY=0.5 CY=-1.2 DY=-0.7 EY=-3.6 FY=0.7 GY=0.3 HY=3.9 IY=-4.4 JY=0.9 KY=-2.8 LY=-0.2 MY=0.4 NY=1.4 OY=0.1
PY=3.5 QY=2.5 SY=2.2 TY=-1 UY=-0.4 VY=0.5 WY=1.5 XY=2.4 ?Z=-2.6 AZ=-1.5 BZ=-6.2 CZ=-2.8 DZ=0.2 EZ=1.9 FZ=2.2 GZ=-3.6
HZ=-1.1 IZ=4.4 JZ=0.4 KZ=-2.4 LZ=-3 MZ=0.7 NZ=-0.7 OZ=-0.2 PZ=0.6 QZ=1.8 RZ=-4.4 TZ=-1.1 UZ=1.5 VZ=1.1 WZ=4.3 XZ=0.2
YZ=0.5 0v1c=0.2 0v2c=-2.2 0v3c=-5.4 0v4c=-7.9 0v5c=-11.3 0v6c=-13.2 1v0c=3.6 1v1c=2.7 1v2c=0.9 1v3c=-0.3 1v4c=-3.4
1v5c=-5.3 2v0c=3.9 2v1c=3.4 2v2c=2.9 2v3c=2.4 2v4c=1.2 3v0c=0.4 3v1c=1.4 3v2c=2.1 3v3c=-0.3 4v0c=-3.2 4v1c=-0.6
4v2c=0.2 5v0c=-7.5 5v1c=-2.3 6v0c=-1.3
`;
